// One character's offers: the target picker, the offers on the selected target, and the offers without a target.

import { Icon } from "../../../components/icons.js";
import { OfferButton, OfferGroups } from "../../../components/offer_button.js";
import { resolveTargetId, TargetPicker } from "../../../components/target_picker.js";
import { html } from "../../../lib/html.js";
import { useTable } from "../../../lib/table_context.js";
import { isReadiable, ReadyOfferButton } from "./readied_action.js";

/** @typedef {import("../../../api/protocol.js").OfferView} OfferView */

/** @param {{card: import("../../../api/protocol.js").CharacterCardView, isOmitted?: (offer: OfferView) => boolean}} props */
export function CharacterOffers({ card, isOmitted = () => false }) {
  const { view, showPanel, targetId: preferredTargetId, selectTarget } = useTable();
  const offerList = view.offers[card.id];
  if (!offerList) return null;
  if (!offerList.offers.length) {
    return html`<div class="no-offers">
      <p>${card.inactive ? `${card.name} is sitting out.` : `Nothing calls for ${card.name} just now.`}</p>
      <button onClick=${() => showPanel("sheet", card.id)}><${Icon} name="person" />Open the sheet</button>
    </div>`;
  }
  const targetId = resolveTargetId(offerList, preferredTargetId);
  // The GM can override the turn order, so the GM's refused offers stay.
  const turnRefusal = view.viewer.gm ? "" : offerList.turn_refusal;
  const offers = offerList.offers.filter(
    (offer) => !isOmitted(offer) && (!turnRefusal || offer.refusal !== turnRefusal || isReadiable(offer)),
  );
  const untargetedOffers = offers.filter((offer) => !offer.target);
  const renderOffer = (/** @type {OfferView} */ offer) =>
    html`<${turnRefusal && offer.refusal === turnRefusal ? ReadyOfferButton : OfferButton} key=${offer.id} offer=${offer} />`;
  if (!view.fight && !targetId) return html`<${OfferGroups} offers=${offers} />`;
  const urgentOffers = untargetedOffers.filter((offer) => offer.urgent);
  return html`
    <${OfferGroups} offers=${urgentOffers} />
    <${TargetPicker} offerList=${offerList} selectedId=${targetId} onSelect=${selectTarget} />
    <div class="offers target-offers">${offers.filter(({ target }) => target && target === targetId).map(renderOffer)}</div>
    <div class="offers other-offers">${untargetedOffers.filter((offer) => !offer.urgent).map(renderOffer)}</div>
  `;
}
