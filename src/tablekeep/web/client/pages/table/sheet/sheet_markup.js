// The interactive sheet's markup. It has the classes of the printed one, from sheets/renderer.py, and shares its CSS.
// All user text is isolated with `bdi`, so that a right-to-left name cannot reorder adjacent numbers.

import { html, joinClasses } from "../../../lib/html.js";

/** @typedef {import("../../../api/protocol.js").SheetView} SheetView */
/** @typedef {import("../../../api/protocol.js").Block} Block */
/** @typedef {import("../../../api/protocol.js").OfferView} OfferView */

const MAX_PIP_COUNT = 10;
const MAX_UNBROKEN_BLOCK_ROWS = 14;
const MAX_SHORT_VALUE_LENGTH = 9;
const MAX_INLINE_NOTE_LENGTH = 16;

/**
 * Buttons name their targets in data attributes: `data-offer` is an offer's id, `data-rule` a reference topic, and
 * `data-row` the block and row indexes of a row to explain, such as `2.0`.
 * @param {SheetView} sheet
 * @param {boolean} canTakeOffers If false, as for a draft, rows show their odds but have no `data-offer`.
 */
export function renderSheet({ card, blocks, offers }, canTakeOffers) {
  const offersById = new Map(offers.map((offer) => [offer.id, offer]));
  // Wide blocks span the page, and each run of other blocks flows in columns.
  /** @type {{isWide: boolean, nodes: unknown[]}[]} */
  const runs = [];
  for (const [blockIndex, block] of blocks.entries()) {
    if (!block.rows.length) continue;
    const rows = block.rows.map((row, rowIndex) =>
      renderRow(row, `${blockIndex}.${rowIndex}`, block.style, offersById.get(row.offer), canTakeOffers),
    );
    if (runs.at(-1)?.isWide !== block.wide) runs.push({ isWide: block.wide, nodes: [] });
    runs.at(-1)?.nodes.push(renderBlock(block, rows));
  }
  return html`<div class="sheet sheet-interactive">
    ${renderHeader(card)}
    ${runs.map(({ isWide, nodes }) => (isWide ? nodes : html`<div class="sheet-columns">${nodes}</div>`))}
  </div>`;
}

/** @param {string} element @param {string} className @param {string} text */
const renderText = (element, className, text) => text && html`<${element} class=${className}><bdi>${text}</bdi><//>`;

/** @param {SheetView["card"]} card */
const renderHeader = ({ name, player, status: { subtitle, tags, bars } }) =>
  html`<div class="sheet-header">
    <div class="sheet-portrait" />
    <div class="sheet-identity">
      ${renderText("h2", "sheet-name", name)}
      ${[subtitle, player && `Played by ${player}`].map((text) => renderText("p", "sheet-subtitle", text))}
      ${tags.length > 0 && html`<p class="sheet-tags">${tags.map(renderTag)}</p>`}
    </div>
    ${bars.length > 0 && html`<div class="sheet-bars">${bars.map(renderBar)}</div>`}
  </div>`;

/** @param {import("../../../api/protocol.js").Tag} tag */
const renderTag = ({ text, tone, rule }) =>
  rule
    ? html`<button type="button" class="sheet-tag sheet-${tone}" data-rule=${rule}><bdi>${text}</bdi></button>`
    : renderText("span", `sheet-tag sheet-${tone}`, text);

/** @param {import("../../../api/protocol.js").ResourceBar} bar */
function renderBar({ label, value, maximum, tone }) {
  const gauge =
    maximum > MAX_PIP_COUNT
      ? html`<progress value=${Math.max(value, 0)} max=${maximum} aria-hidden="true" />`
      : html`<span class="sheet-pips" aria-hidden="true">
          ${Array.from({ length: maximum }, (_, index) => html`<i class=${index < value ? "full" : ""} />`)}
        </span>`;
  return html`<p class="sheet-bar sheet-${tone}">
    ${renderText("span", "sheet-label", label)}<b>${value} / ${maximum}</b>${maximum > 0 && gauge}
  </p>`;
}

/** @param {Block} block @param {unknown[]} rows */
const renderBlock = ({ title, style }, rows) =>
  html`<section class=${joinClasses("sheet-block", style !== "text" && rows.length <= MAX_UNBROKEN_BLOCK_ROWS && "sheet-short")}>
    ${renderText("h3", "sheet-title", title)}
    <ul class="sheet-${style}">${rows}</ul>
  </section>`;

/**
 * The row is a button that takes its `offer` or, without one, explains the row.
 * @param {import("../../../api/protocol.js").Row} row
 * @param {string} rowId
 * @param {Block["style"]} style
 * @param {OfferView | undefined} offer
 * @param {boolean} canTakeOffers
 */
function renderRow({ label, value, note, terms, rule, tone }, rowId, style, offer, canTakeOffers) {
  const isNoteInline = style === "list" && note.length <= MAX_INLINE_NOTE_LENGTH;
  const chance = offer?.forecast?.chances[0];
  const cells = [
    renderText("span", "sheet-label", label),
    isNoteInline && renderText("span", "sheet-inline-note", note),
    html`<bdi class=${joinClasses("sheet-value", value.length > MAX_SHORT_VALUE_LENGTH && "sheet-long")}>${value || null}</bdi>`,
    chance && html`<span class="sheet-odds"><b>${chance.percent}</b> <bdi>${chance.label}</bdi></span>`,
    !isNoteInline && renderText("span", "sheet-note", note),
  ];
  // Without the spaces, a screen reader would concatenate the cells.
  const content = cells.filter(Boolean).flatMap((cell, index) => (index ? [" ", cell] : [cell]));
  const renderItem = (/** @type {unknown} */ children) => html`<li class="sheet-row sheet-${tone}">${children}</li>`;
  if (!offer && !terms.length && !rule) return renderItem(html`<div class="sheet-row-content">${content}</div>`);
  if (!offer || !canTakeOffers) {
    return renderItem(html`<button type="button" class="sheet-row-content" data-row=${rowId}>${content}</button>`);
  }
  return renderItem(html`
    <button
      type="button"
      class=${joinClasses("sheet-row-content sheet-offer", offer.refusal && "sheet-refused")}
      data-offer=${offer.id}
    >
      <span class="visually-hidden">${offer.label}: </span>${content}
    </button>
    <button type="button" class="sheet-details-button" data-row=${rowId} aria-label="About ${label}">?</button>
  `);
}
