// The party's chance to win a scene's fight, which the lab's worker process estimates.

import { useEffect, useState } from "preact/hooks";

import { fetchJobResult } from "../../../api/job_stream.js";
import { Icon } from "../../../components/icons.js";
import { html } from "../../../lib/html.js";
import { getStateKey, useTable } from "../../../lib/table_context.js";

const DEBOUNCE_MS = 400;
const SAFE_CHANCE = 0.85;
const EVEN_CHANCE = 0.5;

/** Estimates run one at a time, since a browser opens few connections to one host. */
let previousRequest = Promise.resolve();

/** @param {{sceneId: string}} props */
export function WinChance({ sceneId }) {
  const table = useTable();
  const [result, setResult] = useState({ text: "Working out the odds…", tone: "plain", title: "" });
  const stateKey = getStateKey(table);
  const hasParty = table.cards.some((card) => !card.npc);
  useEffect(() => {
    const abortController = new AbortController();
    const { signal } = abortController;
    const options = { path: { table: table.id }, query: { scene: sceneId }, key: table.key, signal };
    const fetchEstimate = () =>
      fetchJobResult("GET api/tables/{table}/win-estimate", options).then(
        (estimate) => setResult(describeEstimate(estimate, hasParty)),
        (error) => void (signal.aborted || setResult({ text: "No odds", tone: "plain", title: error.message })),
      );
    const timer = setTimeout(() => (previousRequest = previousRequest.then(fetchEstimate)), DEBOUNCE_MS);
    return () => {
      clearTimeout(timer);
      abortController.abort();
    };
  }, [sceneId, stateKey]);
  return html`<span class="tag win-chance tone-${result.tone}" title=${result.title}><${Icon} name="swords" />${result.text}</span>`;
}

/** @param {import("../../../api/protocol.js").WinEstimate | null} estimate @param {boolean} hasParty */
function describeEstimate(estimate, hasParty) {
  const chance = estimate?.simulation.wins[estimate.party]?.value;
  if (!estimate || chance === undefined) return { text: "Odds need a party", tone: "plain", title: "" };
  const { fights, assumptions } = estimate.simulation;
  return {
    text: `${hasParty ? "Party" : "Ready-made party"} wins ${chance > 0.99 ? "over 99" : chance < 0.01 ? "under 1" : Math.round(chance * 100)}%`,
    tone: chance >= SAFE_CHANCE ? "good" : chance >= EVEN_CHANCE ? "warn" : "bad",
    title: `From ${fights.toLocaleString("en")} simulated fights. ${assumptions.join(" ")}`,
  };
}
