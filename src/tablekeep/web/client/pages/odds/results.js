// The Odds page's chart, comparisons and statistics. Values that can exceed a safe integer arrive as strings.

import { DataTable, StackedBar } from "../../components/charts/bars.js";
import { formatPercent } from "../../components/charts/percent.js";
import { Plot, Swatch } from "../../components/charts/plot.js";
import { html } from "../../lib/html.js";
import { VIEW_LABELS } from "./url_state.js";

/** @typedef {import("../../api/protocol.js").OddsChart} OddsChart */
/** @typedef {{colorIndex: number, text: string}} RollSource */
/** @typedef {import("../../api/protocol.js").RollOdds & RollSource} ChartRoll */
/** @typedef {OddsChart["rolls"][number] & RollSource} RollOutcome */
/** @typedef {Omit<OddsChart, "rolls"> & {rolls: RollOutcome[], fractions: boolean}} ChartData */

const MAX_NAME_LENGTH = 28;

/** @param {RollSource} roll */
const formatRollName = ({ text }) =>
  text.length > MAX_NAME_LENGTH ? `${text.slice(0, MAX_NAME_LENGTH - 1)}…` : text.trim();
/** @param {ChartRoll} roll */
const renderColumnHeader = (roll) =>
  html`<span class="series"><${Swatch} colorIndex=${roll.colorIndex} /> ${formatRollName(roll)}</span>`;
/** @param {ChartData} chart */
export const listValidRolls = (chart) => chart.rolls.flatMap((roll) => ("error" in roll ? [] : roll));

/** @param {{chart: ChartData, view: import("./url_state.js").ChartView, showsTable: boolean, onToggleTable: (open: boolean) => void}} props */
export function DistributionChart({ chart, view, showsTable, onToggleTable }) {
  const { bins } = chart;
  const rolls = listValidRolls(chart);
  const isBinned = bins[0][0] !== bins[0][1];
  const ticks = bins.map(([low, high]) => (view === "at_most" ? high : low));
  const describeBin = (/** @type {number} */ index) =>
    view === "exactly" && isBinned ? `From ${bins[index].join(" to ")}` : `${VIEW_LABELS[view]} ${ticks[index]}`;
  const series = rolls.map((roll) => ({
    name: formatRollName(roll),
    colorIndex: roll.colorIndex,
    values: roll.probabilities[view],
    notes: roll.fractions?.[view],
  }));
  const medianIndex = Math.max(
    0,
    rolls[0].probabilities.at_most.findIndex((chance) => chance >= 0.5),
  );
  const buildRows = () =>
    bins.map((_, index) => [
      describeBin(index),
      ...series.map(
        ({ values, notes }) =>
          html`${formatPercent(values[index], 2)}<small class="fraction">${notes?.[index]}</small>`,
      ),
    ]);
  return html`
    <${Plot}
      title="The chance of rolling ${VIEW_LABELS[view].toLowerCase()} each total on ${rolls.map(formatRollName).join(", ")}"
      ticks=${ticks}
      describePoint=${describeBin}
      series=${series}
      initialIndex=${medianIndex}
      linesOnly=${view !== "exactly" && rolls.length > 1}
      decimalPlaces=${2}
    />
    ${listCaveats(chart, isBinned).map((caveat) => html`<p class="help">${caveat}</p>`)}
    <details
      open=${showsTable}
      onToggle=${(/** @type {{currentTarget: HTMLDetailsElement}} */ event) =>
        event.currentTarget.open === showsTable || onToggleTable(!showsTable)}
    >
      <summary>The chart as a table</summary>
      ${showsTable &&
      html`<${DataTable}
        label="Chances"
        headers=${["Total", ...rolls.map(renderColumnHeader)]}
        rows=${buildRows()}
      />`}
    </details>
  `;
}

/** @param {ChartData} chart @param {boolean} isBinned */
function listCaveats(chart, isBinned) {
  const rollCaveats = listValidRolls(chart).flatMap((roll) => [
    roll.sample_count &&
      `${formatRollName(roll)} is estimated from ${roll.sample_count.toLocaleString("en")} rolls, as exact odds ` +
        `would cost too much. Give or take ${formatPercent(roll.error_bound)} on each chance, with 95% confidence.`,
    roll.remainder && `${formatRollName(roll)} has no end. A chance of ${roll.remainder.toExponential(1)} is left out.`,
    chart.fractions &&
      !(roll.sample_count || roll.fractions) &&
      `The fractions of ${formatRollName(roll)} are too long to show. ` +
        "An export has them, or decimals if they are huge.",
  ]);
  const chartCaveats = [
    isBinned && "There are too many totals to draw, so they are in bands.",
    chart.is_trimmed && "Totals off the ends of the chart come to under 0.01%.",
  ];
  return [...rollCaveats, ...chartCaveats].filter(Boolean);
}

/** @param {{chart: ChartData}} props */
export function RollComparisons({ chart: { contests, rolls } }) {
  if (!contests.length) return null;
  return html`<section class="panel stack">
    <h2>Which rolls higher?</h2>
    <div class="odds-contests">
      ${contests.map(({ a, b, probabilities, fractions, error_bound: errorBound }) => {
        const segments = [rolls[a], null, rolls[b]].map((roll, index) => ({
          label: roll ? formatRollName(roll) : "a tie",
          colorClass: roll ? `hue-${roll.colorIndex}` : "tone-neutral",
          probability: probabilities[index],
          note: errorBound ? `± ${formatPercent(errorBound)}` : fractions?.[index],
        }));
        return html`<${StackedBar} segments=${segments} decimalPlaces=${2} />`;
      })}
    </div>
  </section>`;
}

/** @param {{chart: ChartData, children: import("../../lib/html.js").Children}} props */
export function SummaryStatistics({ chart, children }) {
  const rolls = listValidRolls(chart);
  /** @param {string} label @param {(roll: ChartRoll) => unknown} renderCell */
  const buildRow = (label, renderCell) => [label, ...rolls.map(renderCell)];
  /** @param {ChartRoll} roll @param {number} level */
  const findQuantile = (roll, level) => roll.quantiles.find(([candidate]) => candidate === level)?.[1];
  const rows = [
    buildRow("Mean", (roll) => html`<b>${roll.mean}</b><small class="fraction">${roll.mean_fraction}</small>`),
    buildRow("Deviation", (roll) => roll.deviation),
    buildRow("Median", (roll) => findQuantile(roll, 0.5)),
    buildRow("Middle 50%", (roll) => `${findQuantile(roll, 0.25)} to ${findQuantile(roll, 0.75)}`),
    buildRow("Middle 90%", (roll) => `${findQuantile(roll, 0.05)} to ${findQuantile(roll, 0.95)}`),
    buildRow("Range", ({ lowest, highest, is_unbounded: isUnbounded, sample_count: sampleCount }) =>
      isUnbounded ? "open-ended" : `${lowest} to ${highest}${sampleCount ? ", as sampled" : ""}`,
    ),
  ];
  return html`<section class="panel stack">
    <h2>What to expect</h2>
    <${DataTable} label="Averages" headers=${["Roll", ...rolls.map(renderColumnHeader)]} rows=${rows} />
    ${children}
  </section>`;
}
