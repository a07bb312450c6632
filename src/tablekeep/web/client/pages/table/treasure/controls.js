// The rows and buttons that the inventory, container and shop dialogs share.

import { showErrorToast } from "../../../components/toast.js";
import { html } from "../../../lib/html.js";
import { useTable } from "../../../lib/table_context.js";
import { useAsyncAction } from "../../../lib/use_async_action.js";
import { containerPlacement } from "./placement.js";

/** @typedef {import("../../../api/protocol.js").OfferView} OfferView */
/** @typedef {import("../../../api/protocol.js").Values} Values */
/** @typedef {import("../../../lib/html.js").Children} Children */

/** @param {OfferView[]} offers @param {string} kind The part of the offer's id before any colon. */
export const findOffer = (offers, kind) => offers.find(({ id }) => id.split(":")[0] === kind);

/**
 * Submits `offer` with `values` in one tap, or opens its form if `opensForm` is set or the offer is refused. It renders
 * nothing without an `offer`. Other props are forwarded to the button element.
 * @param {{offer?: OfferView, values?: Values, opensForm?: boolean, children?: Children}} props
 */
export function TradeButton({ offer, values = {}, opensForm = false, children, ...buttonProps }) {
  const { submitChoice, openOfferForm } = useTable();
  const { runAction, busy } = useAsyncAction();
  if (!offer) return null;
  const showError = (/** @type {import("../../../api/http.js").ServerError} */ error) =>
    error.isRefusal ? openOfferForm(offer, values) : showErrorToast(error);
  const handleClick = () =>
    opensForm || offer.refusal
      ? openOfferForm(offer, values)
      : runAction(() => submitChoice({ offer: offer.id, actor: offer.actor, values }).catch(showError));
  return html`<button aria-busy=${busy} onClick=${handleClick} ...${buttonProps}>${children ?? offer.label}</button>`;
}

/**
 * `renderActions` returns a row's buttons. With `isStacked` they are below its name.
 * @param {object} props
 * @param {import("../../../api/protocol.js").ItemRowView[]} props.items
 * @param {(item: import("../../../api/protocol.js").ItemRowView) => Children} props.renderActions
 * @param {boolean} [props.isStacked]
 * @param {boolean} [props.showsEveryCount] Whether a count of 1 is shown.
 */
export function ItemList({ items, renderActions, isStacked = false, showsEveryCount = false }) {
  return html`<ul class="plain-list item-list ${isStacked ? "stacked" : ""}">
    ${items.map(
      (item) => html`<li key=${item.name} data-item=${item.name}>
        <div class="item-text">
          <b dir="auto">${item.name}</b>
          ${item.count !== null && (item.count > 1 || showsEveryCount) && html` <span class="tag">×${item.count}</span>`}
          ${item.description && html`<small>${item.description}</small>`}
        </div>
        <div class="item-actions">${renderActions(item)}</div>
      </li>`,
    )}
  </ul>`;
}

/**
 * The GM's buttons for the container or shop called `name`.
 * @param {{offers: OfferView[], name: string}} props
 */
export function EditingButtons({ offers, name }) {
  const { openDialog, showPanel } = useTable();
  const startPlacing = (/** @type {OfferView} */ offer) => {
    containerPlacement.pending = { offerId: offer.id, name };
    openDialog("");
    showPanel("map", offer.id.split(":")[1]);
  };
  return html`<div class="row tight">
    ${offers.map((offer) =>
      offer.id.startsWith("place-container:")
        ? html`<button key=${offer.id} class="small" onClick=${() => startPlacing(offer)}>${offer.label}</button>`
        : html`<${TradeButton}
            key=${offer.id}
            offer=${offer}
            opensForm=${offer.fields.length > 0}
            class=${offer.id.startsWith("reveal") ? "small primary" : "small"}
          />`,
    )}
  </div>`;
}
