// A playtest's report: its outcomes, what cannot be reached, each scene's figures and the costs.

import { BarList, DataTable, StackedBar } from "../../../components/charts/bars.js";
import { formatInterval, formatPercent } from "../../../components/charts/percent.js";
import { html } from "../../../lib/html.js";
import { FallMap } from "./fall_map.js";

/** @typedef {import("../../../api/protocol.js").Finding} Finding */

/** @param {import("../../../api/protocol.js").PlaytestResult} props */
export function PlaytestReport({ report, maps }) {
  const [low, high] = report.completed_interval;
  const findings = [...report.unreachable, ...report.not_reached];
  const costs = [...report.resources_lost, ...report.items_used];
  const formatShare = (/** @type {number} */ share) => (share ? formatPercent(share, 0) : "–");
  return html`
    <div>
      <h3 dir="auto">${report.adventure}</h3>
      <p class="help">${report.runs.toLocaleString("en")} playthroughs, seed ${report.seed}</p>
    </div>
    <${StackedBar}
      decimalPlaces=${0}
      segments=${[
        { label: "completed", probability: report.completed, colorClass: "tone-good", note: formatInterval({ low, high }) },
        { label: "defeated", probability: report.defeated, colorClass: "tone-bad" },
        { label: "stuck", probability: report.stuck, colorClass: "tone-warn" },
      ]}
    />
    <${FindingList} title="No party can reach" findings=${report.unreachable} tone="bad" />
    <${FindingList} title="No bot reached" findings=${report.not_reached} tone="warn" />
    ${!findings.length && html`<p class="help">The bots reached every scene, room and key.</p>`}
    <${DataTable}
      label="Scenes"
      headers=${["Scene", "Reached", "Defeated", "Stuck", "Falls"]}
      rows=${report.scenes.map(({ name, reached, defeated, stuck, falls }) => [
        name,
        ...[reached, defeated, stuck].map(formatShare),
        falls ? falls.toFixed(2) : "–",
      ])}
    />
    <div class="playtest-columns">
      ${report.scenes.map(
        (scene) =>
          maps[scene.id] &&
          html`<${FallMap} scene=${scene} map=${maps[scene.id]} findings=${findings.filter(({ scene_id: id }) => id === scene.id)} />`,
      )}
    </div>
    <div class="playtest-columns">
      <section class="stack" aria-label="Who falls">
        <h4>Who falls</h4>
        <${BarList} rows=${report.party.map(({ name, fell }) => ({ label: name, probability: fell, colorClass: "tone-bad" }))} />
      </section>
      ${costs.length > 0 &&
      html`<${DataTable} label="Costs" headers=${["The party loses", "On average"]} rows=${costs.map(({ name, mean }) => [name, mean.toFixed(2)])} />`}
    </div>
  `;
}

/** @param {{title: string, findings: Finding[], tone: string}} props */
const FindingList = ({ title, findings, tone }) =>
  findings.length > 0 &&
  html`<section class="playtest-findings tone-${tone}" aria-label=${title}>
    <h4>${title}</h4>
    <ul>
      ${findings.map(
        ({ kind, name, scene, reason }) =>
          html`<li dir="auto"><b>${name}</b>${scene && kind !== "scene" && `, in “${scene}”`}. ${reason}</li>`,
      )}
    </ul>
  </section>`;
