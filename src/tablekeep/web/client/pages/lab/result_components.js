// Components that several lab reports share.

import { BarList, StackedBar } from "../../components/charts/bars.js";
import { formatInterval } from "../../components/charts/percent.js";
import { html } from "../../lib/html.js";

/** @typedef {import("../../api/protocol.js").SimulationResult} SimulationResult */

const SAMPLED_MARGIN = 1e-6;

/** @param {{title: string, description?: string, children: import("../../lib/html.js").Children}} props */
export const ResultPanel = ({ title, description, children }) =>
  html`<div class="panel stack">
    <div>
      <h3 dir="auto">${title}</h3>
      ${description && html`<p class="help">${description}</p>`}
    </div>
    ${children}
  </div>`;

/**
 * `[value, label]` pairs. A pair whose value is not a number is omitted.
 * @param {{statistics: [number | null | false, string][]}} props
 */
export const StatisticList = ({ statistics }) =>
  html`<ul class="plain-list lab-statistics">
    ${statistics.map(([value, label]) => typeof value === "number" &&
    html`<li><b>${value.toFixed(1)}</b> ${label}</li>`)}
  </ul>`;

/** @param {{assumptions: string[]}} props */
export const Assumptions = ({ assumptions }) =>
  html`<div class="help lab-assumptions">
    <p class="eyebrow">This assumes</p>
    <ul>${assumptions.map((sentence) => html`<li>${sentence}</li>`)}</ul>
  </div>`;

/** @param {number} fights @param {number | null} seed */
export const formatSampleSize = (fights, seed) => `${fights.toLocaleString("en")} fights, seed ${seed}`;

/**
 * Each side's win probability. The first side is the party.
 * @param {{simulation: SimulationResult, party: string, decimalPlaces?: number}} props
 */
export function WinProbabilityBar({ simulation: { wins, draws }, party, decimalPlaces = 1 }) {
  const segments = Object.entries(wins).map(([side, { value, low, high }], index) => ({
    label: side,
    // A sample never shows that an outcome is certain or impossible.
    probability: Math.min(Math.max(value, SAMPLED_MARGIN), 1 - SAMPLED_MARGIN),
    colorClass: side === party ? "tone-good" : index === 1 ? "tone-bad" : `hue-${index % 6}`,
    note: decimalPlaces ? formatInterval({ low, high }) : "",
  }));
  const drawSegments =
    draws >= 0.5 / 10 ** (decimalPlaces + 2)
      ? [{ label: "a draw", probability: draws, colorClass: "tone-neutral" }]
      : [];
  return html`<${StackedBar}
    segments=${[segments[0], ...drawSegments, ...segments.slice(1)]}
    decimalPlaces=${decimalPlaces}
  />`;
}

/** @param {{fighters: SimulationResult["fighters"], party: string}} props */
export const FallProbabilityList = ({ fighters, party }) =>
  html`<${BarList}
    rows=${fighters.map(({ name, side, fall_probability: probability, health, health_left: healthLeft }) => ({
      label: name,
      note: `${healthLeft.toFixed(1)} of ${health} left`,
      probability,
      colorClass: side === party ? "tone-warn" : "tone-neutral",
    }))}
  />`;
