// The body of one reference topic, with the source of each paragraph.

import { html, joinClasses } from "../../lib/html.js";

/** @typedef {import("../../api/protocol.js").TopicView} TopicView */
/** @typedef {import("../../api/protocol.js").Reference["source_labels"]} RuleSourceLabels */
/** @typedef {import("../../api/protocol.js").RuleSource} RuleSource */

const SOURCE_TONES = { book: "plain", ruling: "warn", house: "magic" };
const MAX_NOWRAP_CELL_LENGTH = 10;
const MAX_NARROW_CELL_LENGTH = 30;

/** @param {{source: RuleSource, sourceLabels: RuleSourceLabels}} props */
const RuleSourceTag = ({ source, sourceLabels }) =>
  html`<span class="tag tone-${SOURCE_TONES[source]}">${sourceLabels[source].label}</span>`;

/** @param {{topic: TopicView, sourceLabels: RuleSourceLabels}} props */
export const TopicBody = ({ topic, sourceLabels }) =>
  html`
    ${topic.pack && html`<p class="note">Homebrew, from the pack “${topic.pack}”.</p>`}
    <ul class="rule-paragraphs plain-list">
      ${topic.paragraphs.map(
        ({ source, text }) =>
          html`<li><${RuleSourceTag} source=${source} sourceLabels=${sourceLabels} /> <p dir="auto">${text}</p></li>`,
      )}
    </ul>
    ${topic.table && html`<${RuleTable} table=${topic.table} name=${topic.name} />`}
  `;

/**
 * Explains each source label, or only those in `usedSources`.
 * @param {{sourceLabels: RuleSourceLabels, usedSources?: RuleSource[]}} props
 */
export function RuleSourceLegend({ sourceLabels, usedSources }) {
  const sources = /** @type {RuleSource[]} */ (Object.keys(sourceLabels));
  return html`<ul class="rule-paragraphs legend plain-list">
    ${sources
      .filter((source) => usedSources?.includes(source) ?? true)
      .map(
        (source) =>
          html`<li>
            <${RuleSourceTag} source=${source} sourceLabels=${sourceLabels} /> <p>${sourceLabels[source].meaning}</p>
          </li>`,
      )}
  </ul>`;
}

/**
 * A wide table scrolls horizontally on a phone, so its container is focusable.
 * @param {{table: import("../../api/protocol.js").ReferenceTable, name: string}} props
 */
function RuleTable({ table, name }) {
  const renderCell = (/** @type {string} */ text) =>
    html`<td
      class=${joinClasses(
        text.length <= MAX_NOWRAP_CELL_LENGTH && "nowrap",
        text.length > MAX_NARROW_CELL_LENGTH && "long-text",
      )}
    >
      ${text}
    </td>`;
  return html`<div class="rule-table" role="group" aria-label="Table: ${name}" tabindex="0">
    <table>
      <thead>
        <tr>${table.columns.map((column) => (column ? html`<th scope="col">${column}</th>` : html`<td />`))}</tr>
      </thead>
      <tbody>
        ${table.rows.map(
          ([rowHeader, ...cells]) => html`<tr><th scope="row">${rowHeader}</th>${cells.map(renderCell)}</tr>`,
        )}
      </tbody>
    </table>
  </div>`;
}
