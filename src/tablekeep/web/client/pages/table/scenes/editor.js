// The GM's Scene tab: the outline beside an adventure's page, a scene's details or its map.

import { useEffect, useState } from "preact/hooks";

import { Dialog } from "../../../components/dialog.js";
import { Icon, IconButton } from "../../../components/icons.js";
import { html } from "../../../lib/html.js";
import { TableContext, useSubscription, useTable } from "../../../lib/table_context.js";
import { useWideLayout } from "../../../lib/use_wide_layout.js";
import { pinPlacement } from "../journal/pin_placement.js";
import { SceneMap } from "../map/panel.js";
import { containerPlacement } from "../treasure/placement.js";
import { MoreActions, PreparationButton } from "./controls.js";
import { SceneDetails } from "./details.js";
import { MapUpload } from "./map_upload.js";
import { LOOSE_GROUP_NAME, Outline } from "./outline.js";
import { Overview } from "./overview.js";

/** @typedef {import("../../../api/protocol.js").PreparationView} PreparationView */
/** @typedef {import("../../../api/protocol.js").SceneDetailsView} SceneDetailsView */
/** @typedef {import("../../../lib/html.js").Children} Children */
/** @typedef {import("./outline.js").Navigation} Navigation */

const STATUS_LABELS = { prepared: "Adventure", started: "Paused", finished: "Finished" };

export function SceneEditor() {
  const { view, showPanel } = useTable();
  const isWide = useWideLayout();
  const [groupId, setGroupId] = useState(/** @type {string | null} */ (null));
  const [search, setSearch] = useState("");
  const [isOutlineOpen, setIsOutlineOpen] = useState(false);
  useSubscription({ outline: { group_id: groupId, search } });
  const shownId = view.scene_editor?.shown_scene_id;
  useEffect(() => void (shownId && setGroupId(null)), [shownId]);
  const { preparation } = view;
  if (!preparation) return html`<span class="loading" role="status">Loading…</span>`;

  const details = groupId === null ? preparation.details : null;
  /** @type {Navigation} */
  const navigation = {
    isOverview: !details,
    search,
    setSearch,
    openGroup(id) {
      setGroupId(id);
      setIsOutlineOpen(false);
    },
    openScene(id) {
      showPanel("map", id);
      setGroupId(null);
      setSearch("");
      setIsOutlineOpen(false);
    },
  };
  const outline = html`<${Outline} preparation=${preparation} navigation=${navigation} />`;
  const outlineButton = !isWide && html`<${IconButton} icon="menu" label="Adventures and scenes" class="quiet" onClick=${() => setIsOutlineOpen(true)} />`;
  return html`<div class="scene-editor">
    ${isWide ? outline : isOutlineOpen && html`<${Dialog} title="Adventures and scenes" onClose=${() => setIsOutlineOpen(false)}>${outline}<//>`}
    <div class="scene-main">
      ${details
        ? html`<${ScenePage} key=${details.id} ...${{ preparation, details, navigation }}>${outlineButton}<//>`
        : html`<${GroupPage} ...${{ preparation, navigation }}>${outlineButton}<//>`}
    </div>
  </div>`;
}

/** @param {{preparation: PreparationView, navigation: Navigation, children: Children}} props */
function GroupPage({ preparation, navigation, children }) {
  const { openDialog } = useTable();
  const { adventure, adventures, running_id: runningId } = preparation;
  return html`
    <header class="scene-header">
      ${children}
      <div class="scene-title">
        ${adventure && html`<span class="eyebrow">${adventure.id === runningId ? "Running" : STATUS_LABELS[adventure.status]}</span>`}
        <h2 dir="auto">${adventure?.name ?? (adventures.length ? LOOSE_GROUP_NAME : "Adventures and scenes")}</h2>
      </div>
      ${adventure &&
      html`<${MoreActions} title=${adventure.name}>
          <button onClick=${() => openDialog("export", `adventure:${adventure.id}`)}><${Icon} name="download" />Export</button>
          <${PreparationButton} id="reset-adventure:${adventure.id}" icon="undo" class="" />
          <${PreparationButton} id="delete-adventure:${adventure.id}" icon="trash" class="danger" />
        <//>
        ${preparation.scenes.length > 0 && html`<button class="small" onClick=${() => openDialog("playtest", adventure.id)}>Playtest</button>`}
        <${PreparationButton} id="run-adventure:${adventure.id}" class="small primary" />
        <${PreparationButton} id="finish-adventure:${adventure.id}" />`}
    </header>
    <div class="scene-page overview"><div class="scene-column"><${Overview} ...${{ preparation, navigation }} /></div></div>
  `;
}

/** @param {{preparation: PreparationView, details: SceneDetailsView, navigation: Navigation, children: Children}} props */
function ScenePage({ preparation, details, navigation, children }) {
  const { view, openDialog } = useTable();
  const [prefersMap, setPrefersMap] = useState(true);
  const { id } = details;
  const { map, scene } = view;
  useEffect(() => setPrefersMap(true), [JSON.stringify(map?.grid)]);
  useEffect(() => void ((containerPlacement.pending || pinPlacement.page) && setPrefersMap(true)));
  const adventure = preparation.adventures.find((row) => row.id === details.adventure_id);
  const isShown = id === view.scene_editor?.shown_scene_id;
  return html`
    <header class="scene-header">
      ${children}
      <div class="scene-title">
        ${adventure && html`<button class="scene-link eyebrow" dir="auto" onClick=${() => navigation.openGroup(adventure.id)}>${adventure.name}</button>`}
        <h2 dir="auto">${scene?.name}</h2>
      </div>
      ${map &&
      html`<div class="scene-switch" role="group" aria-label="View">
        <button class="small" aria-pressed=${prefersMap} onClick=${() => setPrefersMap(true)}>Map</button>
        <button class="small" aria-pressed=${!prefersMap} onClick=${() => setPrefersMap(false)}>Details</button>
      </div>`}
      <${MoreActions} title=${scene?.name}>
        <${PreparationButton} id="close-scene:${id}" icon="hidden" class="" />
        <${PreparationButton} id="reset-scene:${id}" icon="undo" class="" />
        <${PreparationButton} id="save-scene:${id}" icon="check" class="" />
        <${PreparationButton} id="duplicate-scene:${id}" icon="copy" class="" />
        <${PreparationButton} id="regroup-scene:${id}" icon="move" class="" />
        <button onClick=${() => openDialog("export", `scene:${id}`)}><${Icon} name="download" />Export</button>
        <${PreparationButton} id="delete-scene:${id}" icon="trash" class="danger" />
      <//>
      ${!isShown &&
      html`<div class="scene-secret">
        <span><${Icon} name="hidden" /> Only you see it.</span>
        <${PreparationButton} id="show-scene:${id}" class="small primary" />
      </div>`}
      ${map?.grid.missing_image_name &&
      html`<div class="scene-missing-picture"><${MapUpload} label="Add its picture: ${map.grid.missing_image_name}" /></div>`}
    </header>
    ${map && prefersMap
      ? html`<${PreparedMap} details=${details} />`
      : html`<div class="scene-page"><${SceneDetails} details=${details} navigation=${navigation} /></div>`}
  `;
}

/**
 * The map, whose cards are those of this scene's NPCs instead of the active scene's.
 * @param {{details: SceneDetailsView}} props
 */
function PreparedMap({ details }) {
  const table = useTable();
  const cards = [...table.cards, ...Object.values(details.cards)];
  return html`<${TableContext.Provider} value=${{ ...table, cards }}><${SceneMap} /><//>`;
}
