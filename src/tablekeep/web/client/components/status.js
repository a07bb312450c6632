// Components for a character's status and for the situation's blocks.

import { html } from "../lib/html.js";
import { RuleLink } from "./rule_link.js";

/** @typedef {import("../api/protocol.js").Block} Block */

const MAX_PIP_COUNT = 10;

/** @param {{bar: import("../api/protocol.js").ResourceBar}} props */
export function ResourceMeter({ bar: { label, value, maximum, tone } }) {
  const proportion = Math.max(0, Math.min(1, value / (maximum || 1)));
  const isLow = tone === "good" && proportion <= 0.25;
  const renderPip = (/** @type {unknown} */ _, /** @type {number} */ index) =>
    html`<i class=${index < value ? "full" : ""} />`;
  return html`<span class="meter tone-${isLow ? "bad" : tone}">
    <span class="meter-label">${label} </span>
    ${maximum <= MAX_PIP_COUNT
      ? html`<span class="pips">${Array.from({ length: maximum }, renderPip)}</span>`
      : html`<span class="gauge"><span style=${{ width: `${proportion * 100}%` }} /></span>`}
    <span class="meter-value"><b>${value}</b>/${maximum} </span>
  </span>`;
}

/**
 * Return the exact health of `card` if this seat may see it, and otherwise its wound level. `text` is "" if unhurt.
 * @param {import("../api/protocol.js").CharacterCardView} card
 * @returns {{text: string, tone: import("../api/protocol.js").Tone}}
 */
export function describeHealth({ status: { bars, wound_level: woundLevel } }) {
  const tone = woundLevel ? (woundLevel === "hurt" ? "warn" : "bad") : "good";
  return { text: bars.length ? `${bars[0].value}/${bars[0].maximum}` : woundLevel, tone };
}

/** @param {{tags: import("../api/protocol.js").Tag[], game?: string}} props */
export const TagList = ({ tags, game }) =>
  html`${tags.map(({ text, tone, rule }) =>
    rule
      ? html`<${RuleLink} key=${text} class="tag tone-${tone}" topic=${rule} game=${game}>${text}<//>`
      : html`<span key=${text} class="tag tone-${tone}">${text}</span>`,
  )}`;

/** @param {{stats: Record<string, string>}} props */
export const StatList = ({ stats }) =>
  html`${Object.entries(stats).map(
    ([label, value]) => html`<span class="stat">${label} <b>${value}</b> </span>`,
  )}`;

/**
 * Read-only blocks, such as those of the situation.
 * @param {{blocks: Block[]}} props
 */
export const BlockList = ({ blocks }) =>
  html`${blocks.map(
    (block) => html`<div class="info-block info-block-${block.style}" key=${block.title}>
      ${block.title && html`<h3 class="eyebrow">${block.title}</h3>`}
      <ul>
        ${block.rows.map(
          (row) => html`<li class="tone-${row.tone}">
            <span class="info-block-label">
              ${row.label}${row.rule && html`<${RuleLink} topic=${row.rule} iconOnly />`}
            </span>
            ${row.value && html` <b>${row.value}</b>`}
            ${row.note && html` <small>${row.note}</small>`}
          </li>`,
        )}
      </ul>
    </div>`,
  )}`;
