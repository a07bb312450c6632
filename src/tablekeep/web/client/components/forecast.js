// An offer's forecast: a summary for its button, and details for its form.

import { html } from "../lib/html.js";

/** @typedef {import("../api/protocol.js").Forecast} Forecast */
/** @typedef {import("../api/protocol.js").Chance} Chance */

const MAX_SUMMARY_CHANCES = 3;

/** @param {{chance: Chance}} props */
const Gauge = ({ chance }) => html`<span class="gauge"><span style=${{ width: `${chance.share * 100}%` }} /></span>`;

/**
 * The first `MAX_SUMMARY_CHANCES` chances in one row.
 * @param {{forecast: Forecast | null}} props
 */
export function ForecastSummary({ forecast }) {
  if (!forecast?.chances.length) return null;
  return html`<span class="forecast-summary">
    ${forecast.chances.slice(0, MAX_SUMMARY_CHANCES).map(
      (chance) => html`<span class="chance tone-${chance.tone}">
        <span><b>${chance.percent}</b> ${chance.label} </span>
        <${Gauge} chance=${chance} />
      </span>`,
    )}
  </span>`;
}

/**
 * Every chance with its exact fraction, followed by the forecast's lines and warning.
 * @param {{forecast: Forecast | null}} props
 */
export function ForecastDetails({ forecast }) {
  if (!forecast) return null;
  const { chances, lines, warning } = forecast;
  return html`
    ${chances.length + lines.length > 0 &&
    html`<div class="forecast">
      ${chances.map(
        (chance) => html`<div class="chance tone-${chance.tone}">
          <span><b>${chance.percent}</b> ${chance.label} </span>
          <small class="fraction">${chance.probability}</small>
          <${Gauge} chance=${chance} />
        </div>`,
      )}
      ${lines.map((line) => html`<p class="help">${line}</p>`)}
    </div>`}
    ${warning && html`<p class="note tone-warn">${warning}</p>`}
  `;
}
