// The GM's controls that play the next NPC, its group or all of them, with a preview of what each will do.

import { IconButton } from "../../../components/icons.js";
import { getRefusal } from "../../../components/offer_button.js";
import { html, joinClasses } from "../../../lib/html.js";
import { useTable } from "../../../lib/table_context.js";
import { useAsyncAction } from "../../../lib/use_async_action.js";

/** @typedef {import("../../../api/protocol.js").OfferView} OfferView */

/** @param {OfferView} offer */
export const isNpcTurnOffer = ({ id }) => id.startsWith("run-npc");

/** @param {{offers: OfferView[]}} props The first offer plays the most NPCs. */
export function NpcTurnControls({ offers }) {
  const { takeOffer, openOfferForm } = useTable();
  const { runAction, busy } = useAsyncAction();
  const [mainOffer, ...otherOffers] = offers;
  if (!mainOffer) return null;
  const refusal = getRefusal(mainOffer);
  /** @param {OfferView} offer @param {string} className */
  const renderButton = (offer, className) => html`<button
    key=${offer.id}
    class=${className}
    data-offer=${offer.id}
    aria-busy=${busy}
    onClick=${() => runAction(() => takeOffer(offer))}
  >
    ${offer.label.replace(/ (\d+)/g, "\u00a0$1")}
  </button>`;
  return html`<div class="npc-turns" role="group" aria-label="The NPCs’ turns">
    <div class="npc-turns-main">
      ${renderButton(mainOffer, joinClasses("big grow", !refusal && "primary"))}
      <${IconButton} icon="sliders" label="Adjust: ${mainOffer.label}" onClick=${() => openOfferForm(mainOffer)} />
    </div>
    ${refusal && html`<p class="offer-warning">${refusal}</p>`}
    ${Boolean(mainOffer.forecast?.lines.length) &&
    html`<ol class="npc-preview scrollable" aria-label="Preview" tabindex="0">
      ${mainOffer.forecast?.lines.map((line) => html`<li dir="auto">${line}</li>`)}
    </ol>`}
    <div class="row tight">${otherOffers.map((offer) => renderButton(offer, "small grow"))}</div>
  </div>`;
}
