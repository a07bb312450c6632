// Reports for duel, simulation, balance and chapter queries.

import { BarList, DataTable, StackedBar } from "../../components/charts/bars.js";
import { formatInterval, formatPercent } from "../../components/charts/percent.js";
import { Plot } from "../../components/charts/plot.js";
import { groupBy, html } from "../../lib/html.js";
import {
  Assumptions,
  FallProbabilityList,
  formatSampleSize,
  ResultPanel,
  StatisticList,
  WinProbabilityBar,
} from "./result_components.js";

const MAX_PLOTTED_ROUNDS = 200;

/** @param {{result: import("../../api/protocol.js").DuelView}} props */
export function DuelReport({ result: { a_name: a, b_name: b, duel } }) {
  const undecided = [
    { label: "both fall", probability: duel.both_fall, colorClass: "tone-neutral" },
    { label: "no end", probability: duel.never_ends, colorClass: "tone-neutral" },
  ];
  const segments = [
    { label: `${a} wins`, probability: duel.a_wins, colorClass: "tone-good" },
    ...undecided.filter(({ probability }) => probability > 0),
    { label: `${b} wins`, probability: duel.b_wins, colorClass: "tone-bad" },
  ];
  const description = duel.exact ? "Worked out exactly." : `Sampled: ${formatSampleSize(duel.fights ?? 0, duel.seed ?? 0)}.`;
  return html`<${ResultPanel} title="${a} against ${b}" description=${description}>
      <${StackedBar} segments=${segments} />
      <${StatisticList}
        statistics=${[
          [duel.a_wins > 0 && duel.a_health_left, `health left when ${a} wins`],
          [duel.rounds, "rounds on average"],
          [duel.b_wins > 0 && duel.b_health_left, `health left when ${b} wins`],
        ]}
      />
    <//>
    <${Assumptions} assumptions=${duel.assumptions} />`;
}

/** @param {{result: import("../../api/protocol.js").SimulationView}} props */
export function SimulationReport({ result: { simulation, transcript } }) {
  const { fights, seed, wins, rounds, fighters, lengths } = simulation;
  const [party] = Object.keys(wins);
  return html`<${ResultPanel}
      title="Who wins"
      description="${formatSampleSize(fights, seed)}. Ranges are of 95% confidence."
    >
      <${WinProbabilityBar} simulation=${simulation} party=${party} />
    <//>
    <${ResultPanel} title="Who falls" description="Each fighter’s chance to fall, and their average health at the end.">
      <${FallProbabilityList} fighters=${fighters} party=${party} />
    <//>
    ${rounds !== null &&
    html`<${ResultPanel} title="How long it takes" description="${rounds.toFixed(1)} rounds on average.">
      <${FightLengthPlot} lengths=${lengths} />
    <//>`}
    <details class="panel lab-transcript">
      <summary>Read one sample fight</summary>
      ${groupBy(transcript.lines, ({ round }) => `Round ${round}`).map(
        ([round, lines]) => html`<p class="eyebrow">${round}</p>
          ${lines.map(({ text, tone }) => html`<p class="tone-${tone}" dir="auto">${text}</p>`)}`,
      )}
      ${transcript.omitted_line_count > 0 && html`<p class="help">And ${transcript.omitted_line_count} more lines.</p>`}
      <p><b>${transcript.winner ? `Winner: ${transcript.winner}.` : "It is a draw."}</b></p>
    </details>
    <${Assumptions} assumptions=${simulation.assumptions} />`;
}

/**
 * Omits the rounds at either end whose proportion is below 1/200 of the maximum.
 * @param {{lengths: Record<string, number>}} props
 */
function FightLengthPlot({ lengths }) {
  const maxProportion = Math.max(...Object.values(lengths));
  const plottedRounds = Object.keys(lengths)
    .filter((round) => lengths[round] >= maxProportion / 200)
    .map(Number);
  const count = Math.min(plottedRounds[plottedRounds.length - 1] - plottedRounds[0] + 1, MAX_PLOTTED_ROUNDS);
  const ticks = Array.from({ length: count }, (_, index) => String(plottedRounds[0] + index));
  const values = ticks.map((round) => lengths[round] ?? 0);
  return html`<${Plot}
    title="The share of fights that end in each round"
    ticks=${ticks}
    describePoint=${(/** @type {number} */ index) => `Round ${ticks[index]}`}
    series=${[{ name: "The fight ends", colorIndex: 0, values }]}
    initialIndex=${Math.max(0, values.indexOf(maxProportion))}
  />`;
}

/** @param {{result: import("../../api/protocol.js").BalanceResult}} props */
export function BalanceReport({ result: { verdict, foe, count, chance, curve, seed, assumptions } }) {
  const minFightCount = Math.min(...curve.map(({ fights }) => fights));
  const formatEnemyCount = (/** @type {number} */ index) => `${curve[index].count} × ${foe}`;
  const rows = curve.map(({ wins, fallen }, index) => [
    formatEnemyCount(index),
    html`<b>${formatPercent(wins.value)}</b><small>${formatInterval(wins)}</small>`,
    fallen.toFixed(1),
  ]);
  return html`<div class="panel stack">
      <div class="lab-verdict">
        <b aria-hidden="true">${count}</b>
        <h3 dir="auto">${verdict}</h3>
      </div>
      <${Plot}
        key=${verdict}
        title="The party’s chance against each number of foes"
        ticks=${curve.map((point) => String(point.count))}
        describePoint=${(/** @type {number} */ index) => `Against ${formatEnemyCount(index)}`}
        series=${[{ name: "The party wins", colorIndex: 0, values: curve.map(({ wins }) => wins.value) }]}
        initialIndex=${Math.max(0, curve.findIndex((point) => point.count === count))}
        threshold=${chance}
        linesOnly
      />
      <${DataTable} label="The curve" headers=${["Against", "Party wins", "Party fallen"]} rows=${rows} />
      <p class="help">
        For each count, at least ${formatSampleSize(minFightCount, seed)}. Ranges are of 95% confidence.
      </p>
    </div>
    <${Assumptions} assumptions=${assumptions} />`;
}

/** @param {{result: import("../../api/protocol.js").ChapterOddsView}} props */
export function ChapterReport({ result: odds }) {
  const outcomes = [
    { label: "They get through", probability: odds.through, colorClass: "tone-good", isEmphasized: true },
    { label: "Someone is harmed", probability: odds.harm, colorClass: "tone-warn" },
    { label: "Someone drops out", probability: odds.dropping_out, colorClass: "tone-bad" },
    { label: "Everyone drops out", probability: odds.all_out, colorClass: "tone-bad" },
  ];
  const challenges = odds.challenges.map(({ name, through, cost }) => ({
    label: name,
    note: `${cost.toFixed(1)} ${odds.currency}`,
    probability: through,
    colorClass: "hue-0",
  }));
  const members = odds.members.map((member) => [
    member.name,
    member.cost.toFixed(1),
    formatPercent(member.harm),
    formatPercent(member.dropping_out),
  ]);
  return html`<${ResultPanel} title="How it ends" description=${odds.exact ? "Worked out exactly." : "Within 0.01 percentage points."}>
      <${BarList} rows=${outcomes} />
      <${StatisticList} statistics=${[[odds.cost, `${odds.currency} spent on average`], [odds.mishaps, odds.mishap_name]]} />
    <//>
    <${ResultPanel}
      title="How far they get"
      description="The chance of getting past each challenge, and its average cost."
    >
      <${BarList} rows=${challenges} />
    <//>
    <${ResultPanel} title="What it costs each of them">
      <${DataTable} label="The party" headers=${["Who", odds.currency, "Harmed", "Drops out"]} rows=${members} />
    <//>
    <${Assumptions} assumptions=${odds.assumptions} />`;
}
