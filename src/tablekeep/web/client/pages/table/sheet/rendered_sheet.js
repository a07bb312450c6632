// An interactive sheet, with the dialogs that its buttons open.

import { useMemo, useState } from "preact/hooks";

import { Dialog } from "../../../components/dialog.js";
import { ForecastDetails } from "../../../components/forecast.js";
import { Icon } from "../../../components/icons.js";
import { needsForm } from "../../../components/offer_button.js";
import { html } from "../../../lib/html.js";
import { useTable } from "../../../lib/table_context.js";
import { useAsyncAction } from "../../../lib/use_async_action.js";
import { useImageUrl } from "../../../lib/use_image_url.js";
import { TopicContent, TopicDialog } from "../../reference/topic.js";
import { renderSheet } from "./sheet_markup.js";

/** @typedef {import("../../../api/protocol.js").OfferView} OfferView */
/** @typedef {import("../../../api/protocol.js").Row} Row */

/**
 * With `isDraft`, a row's dialog has no button to take its offer.
 * @param {{sheet: import("../../../api/protocol.js").SheetView, portraitId: string, isDraft?: boolean}} props
 */
export function RenderedSheet({ sheet, portraitId, isDraft = false }) {
  const table = useTable();
  const { runAction } = useAsyncAction();
  const [detail, setDetail] = useState(/** @type {{row?: Row, rule?: string}} */ ({}));
  const nodes = useMemo(() => renderSheet(sheet, !isDraft), [sheet, isDraft]);
  const portraitUrl = useImageUrl(portraitId);
  const findOffer = (/** @type {string | undefined} */ id) => sheet.offers.find((candidate) => candidate.id === id);
  const closeDetail = () => setDetail({});

  /** @param {{target: HTMLElement}} event */
  function handleClick({ target }) {
    const { offer: offerId, row, rule } = target.closest("button")?.dataset ?? {};
    const offer = findOffer(offerId);
    const [blockIndex, rowIndex] = row?.split(".").map(Number) ?? [];
    if (offer) runAction(() => table.takeOffer(offer));
    else if (row) setDetail({ row: sheet.blocks[blockIndex].rows[rowIndex] });
    else if (rule) setDetail({ rule });
  }

  const style = portraitUrl ? { "--sheet-portrait": `url(${portraitUrl})`, "--sheet-portrait-display": "block" } : {};
  const { row, rule } = detail;
  return html`
    <div class="rendered-sheet panel" style=${style} onClick=${handleClick}>${nodes}</div>
    ${row &&
    html`<${RowDetailsDialog}
      row=${row}
      offer=${findOffer(row.offer)}
      isDraft=${isDraft}
      onClose=${closeDetail}
    />`}
    ${rule && html`<${TopicDialog} game=${table.view.table.game} topic=${rule} onClose=${closeDetail} />`}
  `;
}

/**
 * A row's breakdown, exact odds and rule.
 * @param {{row: Row, offer?: OfferView, isDraft: boolean, onClose: () => void}} props
 */
function RowDetailsDialog({ row, offer, isDraft, onClose }) {
  const table = useTable();
  const topic = row.rule || offer?.rules[0];
  const makeClickHandler = (/** @type {() => unknown} */ action) => () => {
    onClose();
    action();
  };
  return html`<${Dialog} title=${row.label} onClose=${onClose}>
    ${(row.value || row.note) &&
    html`<p class="row-value"><bdi>${row.value}</bdi> <bdi class="muted">${row.note}</bdi></p>`}
    ${row.terms.length > 0 && html`<${Breakdown} terms=${row.terms} />`}
    <${ForecastDetails} forecast=${offer?.forecast} />
    ${offer &&
    !isDraft &&
    html`<div class="row">
      <button class="primary grow" onClick=${makeClickHandler(() => table.takeOffer(offer))}>
        ${needsForm(offer) ? offer.label.replace(/…?$/, "…") : offer.label}
      </button>
      ${offer.fields.length > 0 &&
      !needsForm(offer) &&
      html`<button onClick=${makeClickHandler(() => table.openOfferForm(offer))}>
        <${Icon} name="sliders" />Adjust
      </button>`}
    </div>`}
    ${topic &&
    html`<h3 class="eyebrow">The rule: ${topic}</h3>
      <${TopicContent} game=${table.view.table.game} topic=${topic} />`}
  <//>`;
}

/** @param {{terms: Row["terms"]}} props */
function Breakdown({ terms }) {
  const formatAmount = (/** @type {number | string} */ amount) =>
    typeof amount === "string" ? amount : `${amount < 0 ? "−" : "+"}${Math.abs(amount)}`;
  return html`<dl class="breakdown">
    ${terms.map((term) => html`<div><dt>${term.label}</dt><dd>${formatAmount(term.amount)}</dd></div>`)}
  </dl>`;
}
