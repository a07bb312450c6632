// The result of an advice query: the best upgrades for each budget, and equipment comparisons.

import { useState } from "preact/hooks";

import { BarList } from "../../components/charts/bars.js";
import { formatChange, formatPercent } from "../../components/charts/percent.js";
import { html } from "../../lib/html.js";
import { Assumptions, formatSampleSize, ResultPanel } from "./result_components.js";

/** @typedef {import("../../api/protocol.js").EvaluatedUpgrade} EvaluatedUpgrade */

const MAX_COLLAPSED_ROWS = 6;

/** @param {{result: import("../../api/protocol.js").Advice}} props */
export function AdviceReport({ result: { name, chance, margin, fights, seed, spending, categories, assumptions } }) {
  const methodText = fights
    ? `Each thing was tried in ${formatSampleSize(fights, seed)}. ` +
      `A gain may be out by ${formatPercent(margin)}, so smaller ones are not ranked.`
    : "Each thing was tried in an exact duel.";
  const isLopsided = chance > 0.98 || chance < 0.02;
  return html`<div class="panel stack">
      <div class="lab-verdict">
        <b>${formatPercent(chance)}</b>
        <h3 dir="auto">is the chance to win as ${name} now stands.</h3>
      </div>
      <p class="help">${methodText} The tick on each bar is that chance.</p>
      ${isLopsided &&
      html`<p class="note tone-warn">This fight is lopsided. A closer one would tell the choices apart better.</p>`}
    </div>
    ${spending.map(
      ({ title, best, ranked }) => html`<${ResultPanel} title="The next ${title}">
        ${best
          ? html`<p class="note tone-good">
                Best found: <b>${best.label}</b>, for ${best.price}. That makes it ${formatPercent(best.chance)}.
              </p>
              <${UpgradeList} upgrades=${ranked} baseline=${chance} />`
          : html`<p class="muted">Nothing within this would clearly help.</p>`}
      <//>`,
    )}
    ${Object.entries(categories).map(
      ([category, upgrades]) => html`<${ResultPanel} title=${category} description="Side by side, at any price.">
        <${UpgradeList} upgrades=${upgrades} baseline=${chance} />
      <//>`,
    )}
    <${Assumptions} assumptions=${assumptions} />`;
}

/** @param {{upgrades: EvaluatedUpgrade[], baseline: number}} props */
function UpgradeList({ upgrades, baseline }) {
  const [isExpanded, setIsExpanded] = useState(false);
  const collapsedUpgrades = upgrades.filter((upgrade, index) => index < MAX_COLLAPSED_ROWS || upgrade.in_use);
  const rows = (isExpanded ? upgrades : collapsedUpgrades).map((upgrade) => ({
    label: upgrade.label,
    note: upgrade.in_use ? "in use" : upgrade.cost ? upgrade.price : "owned",
    annotation: upgrade.in_use ? "" : formatChange(upgrade.gain),
    probability: upgrade.chance,
    colorClass: upgrade.in_use ? "hue-0" : upgrade.gain > 0 ? "tone-good" : "tone-neutral",
    isEmphasized: upgrade.in_use,
  }));
  return html`<${BarList} rows=${rows} baseline=${baseline} />
    ${collapsedUpgrades.length < upgrades.length &&
    html`<button class="small quiet" onClick=${() => setIsExpanded(!isExpanded)}>
      ${isExpanded ? "Show fewer" : `Show all ${upgrades.length}`}
    </button>`}`;
}
