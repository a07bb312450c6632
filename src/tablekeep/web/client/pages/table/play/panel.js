// The Play tab's main column: this seat's offers.

import { Icon } from "../../../components/icons.js";
import { OfferGroups } from "../../../components/offer_button.js";
import { BlockList } from "../../../components/status.js";
import { html } from "../../../lib/html.js";
import { lazyComponent } from "../../../lib/lazy.js";
import { useTable } from "../../../lib/table_context.js";
import { useWideLayout } from "../../../lib/use_wide_layout.js";
import { CharacterChooser } from "../dialogs/tools.js";
import { CharacterCard } from "../roster.js";
import { CharacterOffers } from "./character_offers.js";
import { FogWarning } from "./fog_warning.js";
import { isNpcTurnOffer, NpcTurnControls } from "./npc_turns.js";
import { SceneText } from "./scene_text.js";
import { getTurnPrompt } from "./situation.js";

/** @typedef {import("../../../api/protocol.js").OfferView} OfferView */

const WinEstimatePanel = lazyComponent(
  () => import("../../lab/win_estimate.js").then((module) => module.WinEstimatePanel),
  "components/charts/charts.css",
  "pages/lab/win_estimate.css",
);

const SceneGuide = lazyComponent(
  () => import("./scene_guide.js").then((module) => module.SceneGuide),
  "pages/table/play/scene_guide.css",
);

export function PlayPanel() {
  const table = useTable();
  const { view } = table;
  const { viewer, situation } = view;
  if (!situation) return null;
  const blocks =
    situation.blocks.length > 0 && html`<div class="info-blocks"><${BlockList} blocks=${situation.blocks} /></div>`;
  if (viewer.gm) return html`<${GmControls}>${blocks}<//>`;
  if (viewer.controlled_ids.length) {
    const hasOffers = Boolean(view.offers[table.actorId]?.offers.length);
    const isSceneFirst = !view.fight && !(view.map && hasOffers) && !getTurnPrompt(table);
    const sceneText = html`<${SceneText} />`;
    return html`${isSceneFirst && sceneText}<${PlayerControls} />${blocks}${!isSceneFirst && sceneText}`;
  }
  return html`<div class="welcome">
      <p class="eyebrow">Welcome, ${viewer.name}</p>
      <h2>Who will you play?</h2>
    </div>
    <${CharacterChooser} />`;
}

function PlayerControls() {
  const { view, cards, actorId, selectActor } = useTable();
  const controlledCards = cards.filter((card) => card.controlled);
  const card = controlledCards.find(({ id }) => id === actorId);
  return html`
    ${controlledCards.length > 1 &&
    html`<div class="row tight own-characters" role="group" aria-label="Your characters">
      ${controlledCards.map(
        ({ id, name }) =>
          html`<button class="grow" aria-pressed=${id === actorId} onClick=${() => selectActor(id)}>
            ${name}
          </button>`,
      )}
    </div>`}
    ${card && html`<${CharacterCard} card=${card} />`}
    ${card && !view.questions.some((question) => question.character_id === card.id) && html`<${CharacterOffers} card=${card} />`}
  `;
}

/** @param {{children: import("../../../lib/html.js").Children}} props */
function GmControls({ children }) {
  const { view, cards, actorId, selectActor } = useTable();
  const isWide = useWideLayout();
  const allOffers = view.gm_offers;
  const isSceneOffer = (/** @type {OfferView} */ { id, urgent }) =>
    (!urgent && view.scene_guide?.offers.includes(id)) || view.scene_guide?.challenges.includes(id) || view.scene_guide?.events.includes(id);
  const offers = allOffers.filter((offer) => !isSceneOffer(offer) && !isNpcTurnOffer(offer));
  const card = view.cards[actorId];
  const renderOffers = (/** @type {boolean} */ isUrgent) =>
    html`<${OfferGroups} offers=${offers.filter((offer) => offer.urgent === isUrgent)} />`;
  // An adventure's notes are long, so the GM's offers stay docked while the notes scroll.
  const isDocked = isWide && view.scene_guide && !view.fight && cards.length > 0;
  const winEstimate = new Set(cards.map(({ side }) => side).filter((side) => view.fight || side !== "Neutral")).size > 1 && html`<${WinEstimatePanel} />`;
  // On a phone, the estimate would push the actor's offers out of view.
  const isEstimateFirst = view.fight && isWide;
  return html`
    ${!cards.length &&
    html`<${EmptyTablePrompt} />`} ${renderOffers(true)}
    <${NpcTurnControls} key=${view.fight?.turn} offers=${allOffers.filter(isNpcTurnOffer)} />
    ${isEstimateFirst && winEstimate} <${FogWarning} />
    ${card &&
    html`<div class="actor-offers">
      <div class="row space-between">
        <h2>Acting for ${card.name}</h2>
        ${actorId !== view.fight?.turn &&
        html`<button class="small quiet" onClick=${() => selectActor("")}>Done</button>`}
      </div>
      <${CharacterOffers} card=${card} />
    </div>`}
    ${children}
    ${view.scene_guide && html`<${SceneGuide} guide=${view.scene_guide} offers=${allOffers.filter(isSceneOffer)} />`}
    ${!isDocked && renderOffers(false)} ${!isEstimateFirst && winEstimate}
    ${isDocked && html`<div class="offer-dock">${renderOffers(false)}</div>`}
  `;
}

function EmptyTablePrompt() {
  const { openDialog } = useTable();
  return html`<div class="panel stack">
    <h2>Set the table</h2>
    <p>Players join by phone and pick their characters. You bring everyone else.</p>
    <div class="row">
      <button class="big primary" onClick=${() => openDialog("invite")}>
        <${Icon} name="invite" />Invite players
      </button>
      <button class="big" onClick=${() => openDialog("tools")}><${Icon} name="plus" />Add characters</button>
    </div>
  </div>`;
}
