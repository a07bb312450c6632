import { groupBy, html, joinClasses } from "../lib/html.js";
import { useTable } from "../lib/table_context.js";
import { useAsyncAction } from "../lib/use_async_action.js";
import { ForecastSummary } from "./forecast.js";
import { IconButton } from "./icons.js";

/** @typedef {import("../api/protocol.js").OfferView} OfferView */

/** @param {OfferView} offer */
export const getRefusal = (offer) => offer.wait_reason || offer.refusal || offer.forecast?.refusal || "";

/** @param {OfferView} offer */
export const needsForm = (offer) => Boolean(offer.confirmation) || offer.fields.some((field) => !field.tucked);

const MAX_COMPACT_TEXT_LENGTH = 24;

/**
 * Return whether the offers in `group` are short enough to fit two in a row on a phone.
 * @param {OfferView[]} group
 */
const isCompactGroup = (group) =>
  group.length > 2 &&
  group.every(
    ({ label, detail, forecast, target }) =>
      !target &&
      (forecast?.chances.length ?? 0) < 2 &&
      Math.max(label.length, detail.length) <= MAX_COMPACT_TEXT_LENGTH,
  );

/**
 * An offer with its forecast. A secondary button opens the form, with the collapsed fields and exact odds.
 * @param {{offer: OfferView, onTake?: (offer: OfferView) => unknown, isPressed?: boolean}} props
 */
export function OfferButton({ offer, onTake, isPressed }) {
  const table = useTable();
  const { runAction, busy } = useAsyncAction();
  const { label, forecast, fields, urgent } = offer;
  const targetCard = table.view.cards[offer.target];
  const health = targetCard?.status.bars[0];
  const healthText = health ? `${health.label}\u00a0${health.value}/${health.maximum}` : targetCard?.status.wound_level;
  const details = [[offer.detail, healthText].filter(Boolean).join(" · ")].filter(Boolean);
  const refusal = getRefusal(offer);
  const isAdjustable = !onTake && !needsForm(offer) && (fields.length || forecast?.chances.length);
  const warning = !refusal && forecast?.warning;
  // The forecast is not meaningful until the GM has chosen the character and the difficulty.
  const hidesForecast = !offer.actor && needsForm(offer);
  const handleClick = () => runAction(async () => (onTake ?? table.takeOffer)(offer));
  return html`<div
    class=${joinClasses("offer", urgent && !refusal && "urgent", refusal && "refused")}
  >
    <button
      type="button"
      class="offer-main"
      data-offer=${offer.id}
      aria-busy=${busy}
      aria-pressed=${isPressed}
      onClick=${handleClick}
    >
      <span class="offer-label">${label.replace(/ (\d+)$/, "\u00a0$1")}${needsForm(offer) && !label.endsWith("…") && "…"} </span>
      ${(refusal ? [refusal] : details).map((text) => html`<span class="offer-detail">${text} </span>`)}
      <${ForecastSummary} forecast=${hidesForecast ? null : forecast} />
      ${warning && html`<span class="offer-warning">${warning}</span>`}
    </button>
    ${Boolean(isAdjustable) &&
    html`<${IconButton}
      icon="sliders"
      label="Adjust: ${label}"
      class="offer-adjust"
      onClick=${() => table.openOfferForm(offer)}
    />`}
  </div>`;
}

/**
 * Offers under group headings. Groups that contain an urgent offer come first.
 * @param {{offers: OfferView[], onTake?: (offer: OfferView) => unknown}} props
 */
export function OfferGroups({ offers, onTake }) {
  const groups = groupBy(offers, (offer) => offer.group)
    .map(([name, group]) => ({ name, group, hasUrgent: group.some((offer) => offer.urgent) }))
    .sort((first, second) => Number(second.hasUrgent) - Number(first.hasUrgent));
  return html`<div class="offer-groups">
    ${groups.map(
      ({ name, group, hasUrgent }) => html`<div
        key=${name}
        class=${joinClasses(
          "offer-group",
          group.length > 1 && "multiple-offers",
          hasUrgent && "has-urgent",
          isCompactGroup(group) && "compact-group",
        )}
      >
        ${name && html`<h3 class="eyebrow">${name}</h3>`}
        <div class="offers">
          ${group.map((offer) => html`<${OfferButton} key=${offer.id} offer=${offer} onTake=${onTake} />`)}
        </div>
      </div>`,
    )}
  </div>`;
}
