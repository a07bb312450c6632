// The GM's live estimate of win probabilities, for the current fight or the one being prepared.

import { useEffect, useState } from "preact/hooks";

import { fetchJobResult } from "../../api/job_stream.js";
import { Icon } from "../../components/icons.js";
import { html, joinClasses } from "../../lib/html.js";
import { useStoredState } from "../../lib/local_storage.js";
import { getStateKey, useTable } from "../../lib/table_context.js";
import { FallProbabilityList, WinProbabilityBar } from "./result_components.js";

/** @typedef {{stateKey: string, estimate: import("../../api/protocol.js").WinEstimate | null, error?: Error}} EstimateResponse */

const DEBOUNCE_MS = 400;

/**
 * The last response by table id, displayed immediately when the GM returns to the tab.
 * @type {Map<string, EstimateResponse>}
 */
const cachedResponses = new Map();

export function WinEstimatePanel() {
  const table = useTable();
  const [isOpen, setIsOpen] = useStoredState("prospects", true);
  const stateKey = getStateKey(table);
  const isConnected = table.connection.status !== "offline";
  const { estimate, error, stateKey: estimateKey } = useWinEstimate(table, stateKey, isOpen && isConnected);
  if (isOpen && !estimate && !error && estimateKey) return null;
  const title = table.view.fight ? "Who is winning" : "If they fight now";
  return html`<div
    class=${joinClasses("win-estimate", estimateKey !== stateKey && "stale")}
    role="group"
    aria-label=${title}
    aria-busy=${isOpen && estimateKey !== stateKey}
  >
    <div class="win-estimate-header">
      <h3>${title}</h3>
      <small class="grow"><${Icon} name="lock" /> Only you see this</small>
      <button class="small quiet" aria-expanded=${isOpen} onClick=${() => setIsOpen(!isOpen)}>
        ${isOpen ? "Hide" : "Show"}
      </button>
    </div>
    ${isOpen &&
    (estimate
      ? html`<${EstimateDetails} estimate=${estimate} />`
      : html`<p class="help win-estimate-placeholder">${error?.message ?? "Working it out…"}</p>`)}
  </div>`;
}

/** @param {{estimate: import("../../api/protocol.js").WinEstimate}} props */
function EstimateDetails({ estimate: { simulation, party, hidden_count: hiddenCount, is_fight_running: isRunning } }) {
  const { showPanel } = useTable();
  const { fights, rounds, fighters } = simulation;
  const summaryParts = [
    rounds !== null &&
      `About ${Math.round(rounds)} ${isRunning ? "more " : ""}${Math.round(rounds) === 1 ? "round" : "rounds"}`,
    hiddenCount > 0 && `${isRunning ? "not " : ""}counting ${hiddenCount} hidden`,
  ];
  return html`<${WinProbabilityBar} simulation=${simulation} party=${party} decimalPlaces=${0} />
    <details>
      <summary>${summaryParts.filter(Boolean).join(", ") || "It may never end"}</summary>
      <div class="stack">
        <p class="eyebrow">The chance to fall</p>
        <${FallProbabilityList} fighters=${fighters.filter(({ side }) => side === party)} party=${party} />
        <p class="help">From ${fights.toLocaleString("en")} simulated fights. ${simulation.assumptions.join(" ")}</p>
        <button onClick=${() => showPanel("lab")}><${Icon} name="flask" />Try changes in the lab</button>
      </div>
    </details>`;
}

/**
 * Fetch the estimate once `stateKey` has been unchanged for `DEBOUNCE_MS`. A change cancels the request.
 * @param {import("../../lib/table_context.js").TableContextValue} table
 * @param {string} stateKey
 * @param {boolean} isEnabled
 */
function useWinEstimate({ id: tableId, key }, stateKey, isEnabled) {
  const [response, setResponse] = useState(cachedResponses.get(tableId) ?? { stateKey: "", estimate: null });
  cachedResponses.set(tableId, response);
  useEffect(() => {
    if (!isEnabled || (response.stateKey === stateKey && !response.error)) return;
    const abortController = new AbortController();
    const { signal } = abortController;
    const fetchEstimate = () =>
      fetchJobResult("GET api/tables/{table}/win-estimate", { path: { table: tableId }, key, signal }).then(
        (estimate) => setResponse({ stateKey, estimate }),
        (error) => signal.aborted || setResponse({ stateKey, estimate: null, error }),
      );
    const timer = setTimeout(fetchEstimate, DEBOUNCE_MS);
    return () => {
      clearTimeout(timer);
      abortController.abort();
    };
  }, [stateKey, isEnabled]);
  return response;
}
