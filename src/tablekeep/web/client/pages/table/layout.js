// The table's layout. The roster and the log are collapsible columns on a wide viewport, and tabs on a narrow one.

import { useEffect } from "preact/hooks";

import { Icon, IconButton } from "../../components/icons.js";
import { html, joinClasses } from "../../lib/html.js";
import { useStoredState } from "../../lib/local_storage.js";
import { useTitle } from "../../lib/router.js";
import { useSubscription, useTable } from "../../lib/table_context.js";
import { useWideLayout } from "../../lib/use_wide_layout.js";
import { Banners } from "./banners.js";
import { DIALOGS } from "./dialogs.js";
import { SearchBox } from "./dialogs/tools.js";
import { TableHeader } from "./header.js";
import { LogPanel } from "./log/log.js";
import { LogAnnouncer, RecentLines } from "./log/recent_lines.js";
import { HandoutNotification, RecapCard } from "./journal/notifications.js";
import { Gamebook, PANELS, SceneMap } from "./panels.js";
import { PlayPanel } from "./play/panel.js";
import { QuestionPanel, RetryOffers } from "./play/question.js";
import { ReadiedActionBar } from "./play/readied_action.js";
import { SceneArrival } from "./play/scene_arrival.js";
import { getTurnPrompt, Situation } from "./play/situation.js";
import { useTurnAlerts } from "./play/turn_alerts.js";
import { Roster } from "./roster.js";
import { SharedDisplay } from "./shared_display.js";
import { Speaker, TreasureBar } from "./treasure/lazy.js";

const PLAY_TAB = { id: "play", label: "Play", icon: "swords" };
const SIDE_TABS = [
  { id: "party", label: "Roster", icon: "party" },
  { id: "log", label: "Log", icon: "chat" },
];

export function TableLayout() {
  const table = useTable();
  const { view, dialogId, openDialog } = table;
  useTitle([getTurnPrompt(table), view.table.name].filter(Boolean).join(" · "));
  useSubscription(view.viewer.gm && table.actorId !== view.fight?.turn ? { actor_id: table.actorId } : {});
  return html`
    ${view.viewer.seat_id === "screen" ? html`<${SharedDisplay} />` : html`<${SeatLayout} />`}
    ${dialogId && html`<${DIALOGS[dialogId]} onClose=${() => openDialog("")} />`}
    <${LogAnnouncer} />
  `;
}

function SeatLayout() {
  const table = useTable();
  const { viewer, fight, map, solo, speaker, treasure, scene_editor: sceneEditor } = table.view;
  const isWide = useWideLayout();
  const hasCharacter = viewer.gm || viewer.controlled_ids.length > 0;
  const isSideTab = SIDE_TABS.some((tab) => tab.id === table.panelId);
  const isUnavailable = isSideTab ? isWide : table.panelId === "map" && hasCharacter && !viewer.gm;
  const activePanelId = isUnavailable ? PLAY_TAB.id : table.panelId;
  const isPlayTab = activePanelId === PLAY_TAB.id;
  const PanelComponent = PANELS.find(({ id }) => id === activePanelId)?.Component ?? PlayPanel;

  // On leaving the Scene tab, the GM's view has the scene that was open there until the server replies.
  const isShownScene = sceneEditor?.scene_id === sceneEditor?.shown_scene_id;
  const canShowMap = isPlayTab && hasCharacter && Boolean(map) && isShownScene;
  const [isMapEnabled, setIsMapEnabled] = useStoredState("show-map", true);
  const showsMap = canShowMap && isMapEnabled;
  const isGamebook = isPlayTab && hasCharacter && Boolean(solo);
  const [openSidebars, toggleSidebar] = useSidebars(isGamebook || showsMap || (activePanelId === "map" && (viewer.gm || Boolean(map))));
  const isVisible = (/** @type {string} */ id) => (isWide ? openSidebars[id] : activePanelId === id);

  const turnPrompt = getTurnPrompt(table);
  useEffect(() => {
    if (viewer.gm) Promise.allSettled([SearchBox.preload(), SceneMap.preload()]);
  }, [viewer.gm]);
  useTurnAlerts(turnPrompt && !table.readOnly ? [turnPrompt, fight?.round, fight?.turn].join() : "");

  const mapToggle =
    canShowMap &&
    html`<${IconButton} icon="map" label="Show the map" aria-pressed=${showsMap} onClick=${() => setIsMapEnabled(!showsMap)} />`;
  const situation = html`<${Situation} compact=${showsMap}>${mapToggle}<//>`;
  const tabs = html`<${TabBar} activeId=${activePanelId} openSidebars=${isWide ? openSidebars : null} onToggle=${toggleSidebar} />`;
  // These elements appear and disappear. In the footer, they do not shift a control that the user is about to tap.
  const footer = html`
    ${!isVisible("log") &&
    !isGamebook &&
    html`<${RecentLines}
      key=${activePanelId}
      skipExisting=${!isPlayTab || !hasCharacter || (isWide && !fight)}
      isPrompted=${!isWide && (showsMap || Boolean(turnPrompt))}
    />`}
    <${ReadiedActionBar} />
    ${!isGamebook && html`<${RetryOffers} />`}
    ${turnPrompt &&
    !isPlayTab &&
    html`<button class="turn-prompt" onClick=${() => table.showPanel(PLAY_TAB.id)}>
      ${turnPrompt} <${Icon} name="forward" />
    </button>`}
  `;
  // The GM's scene guide has its own.
  const showsTreasure = isPlayTab && hasCharacter && isShownScene && treasure.length > 0 && !table.view.scene_guide;
  const treasureBar = showsTreasure && html`<${TreasureBar} />`;
  const isMainHidden = isSideTab && !isWide;
  const mainColumns = html`
    ${showsMap && html`<section class="map-column" aria-label="Scene">${situation}<${SceneMap} /></section>`}
    <div class="main-column" hidden=${isMainHidden}>
      <section class="main-panel scrollable" aria-label="Play" key=${activePanelId}>
        <${QuestionPanel} />
        ${isPlayTab && html`<${RecapCard} />${hasCharacter && !showsMap && situation}`}
        ${isPlayTab && !showsMap && speaker && html`<${Speaker} speaker=${speaker} />`}
        ${!fight && treasureBar}
        <${PanelComponent} />
        ${fight && treasureBar}
      </section>
      ${!isMainHidden && footer}
    </div>
  `;

  return html`<div class=${joinClasses("table", isWide ? "wide" : "narrow", showsMap && "has-map", fight && "in-fight")}>
    <${TableHeader}>${isWide && tabs}<//>
    <main class="table-main">
      <${Banners} />
      <${SceneArrival} />
      ${!solo && html`<${HandoutNotification} />`}
      <div class="columns">
        ${isGamebook
          ? html`<${Gamebook} solo=${solo} map=${showsMap && html`<${SceneMap} />`} mapToggle=${mapToggle}>${footer}<//>`
          : mainColumns}
        <section class="roster scrollable" aria-label="Roster" hidden=${!isVisible("party")}>
          <${Roster} />
        </section>
        <section class="log" aria-label="Log and chat" hidden=${!isVisible("log")}>
          <${LogPanel} />
        </section>
      </div>
      ${isMainHidden && footer}
    </main>
    ${!isWide && tabs}
  </div>`;
}

/**
 * Return which sidebars are open, by tab id, and a function that toggles one. The choice beside a map is stored
 * separately, and starts with both closed.
 * @param {boolean} isBesideMap
 * @returns {[Record<string, boolean>, (id: string) => void]}
 */
function useSidebars(isBesideMap) {
  const defaultState = useStoredState("sidebars", { party: true, log: true });
  const mapState = useStoredState("map-sidebars", { party: false, log: false });
  const [sidebars, setSidebars] = isBesideMap ? mapState : defaultState;
  /** @type {Record<string, boolean>} */
  const openSidebars = sidebars;
  return [openSidebars, (id) => setSidebars({ ...sidebars, [id]: !openSidebars[id] })];
}

/**
 * With `openSidebars`, the buttons for `SIDE_TABS` toggle their columns.
 * @param {{activeId: string, openSidebars: Record<string, boolean> | null, onToggle: (id: string) => void}} props
 */
function TabBar({ activeId, openSidebars, onToggle }) {
  const table = useTable();
  const listedPanels = PANELS.filter((panel) => panel.isListed?.(table) ?? true);
  // Preload conditionally listed tabs, such as the sheet: a tab that has just appeared is likely to be opened soon.
  // The map is left out, since it would take a new player's first page over its size budget.
  useEffect(() => {
    const likelyPanels = listedPanels.filter(({ id, isListed }) => isListed && id !== "map");
    Promise.allSettled(likelyPanels.map(({ Component }) => Component.preload()));
  }, [listedPanels.map(({ id }) => id).join()]);
  return html`<nav class="tabs" aria-label="Table">
    ${[PLAY_TAB, ...(openSidebars ? [] : SIDE_TABS), ...listedPanels].map(
      ({ id, label, icon }) => html`<button
        key=${id}
        aria-current=${id === activeId ? "page" : undefined}
        onClick=${() => table.showPanel(id)}
      >
        <${Icon} name=${icon} />${label}
      </button>`,
    )}
    ${openSidebars &&
    html`<span class="sidebar-toggles">
      ${SIDE_TABS.map(
        ({ id, label, icon }) => html`<button key=${id} title=${label} aria-pressed=${openSidebars[id]} onClick=${() => onToggle(id)}>
          <${Icon} name=${icon} /><span>${label}</span>
        </button>`,
      )}
    </span>`}
  </nav>`;
}
