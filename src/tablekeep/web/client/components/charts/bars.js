// Horizontal bar charts and data tables. Labels and values are rendered as text.

import { html, joinClasses } from "../../lib/html.js";
import { formatPercent } from "./percent.js";

/** @typedef {{label: string, probability: number, colorClass: string, note?: string}} BarData `colorClass` is a `tone-*` or `hue-*` class. */

/**
 * Mutually exclusive outcomes in one bar.
 * @param {{segments: BarData[], decimalPlaces?: number}} props
 */
export const StackedBar = ({ segments, decimalPlaces = 1 }) =>
  html`<div class="stacked-bar">
    <ul class="plain-list">
      ${segments.map(
        ({ label, probability, colorClass, note }) => html`<li class=${colorClass}>
          <b>${formatPercent(probability, decimalPlaces)}</b> <span dir="auto">${label}</span>
          ${note && html` <small class="fraction">${note}</small>`}
        </li>`,
      )}
    </ul>
    <div class="stacked-bar-track" aria-hidden="true">
      ${segments.map(({ probability, colorClass }) => probability > 0 &&
      html`<span class=${colorClass} style=${{ flexGrow: probability * 1000 }} />`)}
    </div>
  </div>`;

/**
 * One bar for each row. `baseline` is a probability that is marked on every bar.
 * @param {{rows: (BarData & {annotation?: string, isEmphasized?: boolean})[], baseline?: number}} props
 */
export const BarList = ({ rows, baseline }) =>
  html`<ul class="bar-list plain-list">
    ${rows.map(
      ({ label, probability, colorClass, note, annotation, isEmphasized }) => html`<li
        class=${joinClasses(colorClass, isEmphasized && "emphasized")}
      >
        <span class="bar-label"><span dir="auto">${label}</span> ${note && html`<small>· ${note}</small>`}</span>
        <span class="bar-value">
          ${annotation &&
          html`<small>${annotation}</small>`} <b>${formatPercent(probability)}</b>
        </span>
        <span class="bar-track" aria-hidden="true">
          <span style=${{ width: `${probability * 100}%` }} />
          ${baseline !== undefined && html`<i style=${{ left: `${baseline * 100}%` }} />`}
        </span>
      </li>`,
    )}
  </ul>`;

/**
 * A chart's values as a table. The first cell of each row is its header.
 * @param {{label: string, headers: unknown[], rows: unknown[][]}} props
 */
export const DataTable = ({ label, headers, rows }) =>
  html`<div class="data-table" role="group" aria-label=${label} tabindex="0">
    <table>
      <thead>
        <tr>${headers.map((header) => html`<th scope="col">${header}</th>`)}</tr>
      </thead>
      <tbody>
        ${rows.map(
          ([rowHeader, ...cells]) => html`<tr>
            <th scope="row">${rowHeader}</th>
            ${cells.map((cell) => html`<td>${cell}</td>`)}
          </tr>`,
        )}
      </tbody>
    </table>
  </div>`;
