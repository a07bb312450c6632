// The offers of the character in hand: the story's choices first, and the game's other actions on request.

import { getRefusal, OfferButton, OfferGroups } from "../../../components/offer_button.js";
import { BlockList } from "../../../components/status.js";
import { html } from "../../../lib/html.js";
import { useTable } from "../../../lib/table_context.js";
import { CharacterOffers } from "../play/character_offers.js";
import { TreasureBar } from "../treasure/lazy.js";
import { useAutoPlayToggle } from "./party.js";

/** @typedef {import("../../../api/protocol.js").OfferView} OfferView */

const CHOICE_GROUPS = ["Story", "Explore", "Adventure"];

/** @param {OfferView} offer */
const isStoryChoice = ({ group, urgent }) => urgent || CHOICE_GROUPS.includes(group);

/** @param {OfferView} offer */
const canSucceed = (offer) => !getRefusal(offer) && offer.forecast?.chances[0]?.share !== 0;

/** In a fight, these follow the character's own actions. @param {OfferView} offer */
const isLastResort = ({ id }) => id === "flee" || id === "auto-play";

/** @param {OfferView} offer */
const renderOffer = (offer) => html`<${OfferButton} key=${offer.id} offer=${offer} />`;

/** The party bar has the oracle's button. @param {OfferView} offer */
const hasOwnControl = ({ id }) => id === "oracle";

/** @param {{solo: import("../../../api/protocol.js").SoloView}} props */
export function Choices({ solo }) {
  const { view, cards, actorId, selectActor } = useTable();
  const toggleAutoPlay = useAutoPlayToggle();
  if (view.questions.length) return null;
  const manualCards = cards.filter(({ id, controlled }) => controlled && (id === actorId || !solo.auto_ids.includes(id)));
  const card = view.cards[actorId];
  const offers = (view.offers[actorId]?.offers ?? []).filter((offer) => !hasOwnControl(offer));
  const isChoice = offers.some(isStoryChoice) ? isStoryChoice : canSucceed;
  const otherOffers = offers.filter((offer) => !isChoice(offer));
  const blocks = view.situation?.blocks ?? [];
  if (view.fight) {
    const isOmitted = (/** @type {OfferView} */ offer) => hasOwnControl(offer) || isLastResort(offer);
    return html`${card && html`<${CharacterOffers} card=${card} isOmitted=${isOmitted} />`}
      <div class="offers">${offers.filter(isLastResort).map(renderOffer)}</div>`;
  }
  const companions = cards
    .filter(({ id, controlled }) => controlled && !manualCards.some((other) => other.id === id))
    .map(({ id, name }) => ({ id, name, usableOffers: view.offers[id]?.offers.filter(canSucceed) ?? [] }))
    .filter(({ usableOffers }) => usableOffers.length);
  return html`
    ${manualCards.length > 1 &&
    html`<div class="row tight own-characters" role="group" aria-label="Who acts">
      ${manualCards.map(
        ({ id, name }) => html`<button class="small grow" aria-pressed=${id === actorId} onClick=${() => selectActor(id)}>${name}</button>`,
      )}
    </div>`}
    <div class="offers story-choices">
      ${offers.filter(isChoice).map(renderOffer)}
    </div>
    ${card &&
    solo.auto_ids.includes(card.id) &&
    html`<button class="small quiet" onClick=${() => toggleAutoPlay(card.id)}>${card.name} is on auto-play. Play by hand</button>`}
    ${view.treasure.length > 0 && html`<${TreasureBar} />`}
    ${otherOffers.length + companions.length + blocks.length > 0 &&
    html`<details class="more-actions" open=${!offers.some(isChoice)}>
      <summary>More actions</summary>
      <${OfferGroups} offers=${otherOffers} />
      ${companions.map(
        ({ id, name, usableOffers }) => html`<details key=${id}>
          <summary>${name}</summary>
          <${OfferGroups} offers=${usableOffers} />
        </details>`,
      )}
      <div class="info-blocks"><${BlockList} blocks=${blocks} /></div>
    </details>`}
  `;
}
