// Runs a playtest of an adventure, and shows its progress and its report. Closing the dialog cancels it.

import { useEffect, useState } from "preact/hooks";

import { fetchJobResult } from "../../../api/job_stream.js";
import { Dialog } from "../../../components/dialog.js";
import { html } from "../../../lib/html.js";
import { useTable } from "../../../lib/table_context.js";
import { PlaytestReport } from "./report.js";

/** @typedef {import("../../../api/protocol.js").PlaytestResult} PlaytestResult */
/** @typedef {{runs: number, seed: number | null}} Settings */

const RUN_COUNTS = [20, 100, 200, 1000];

/**
 * The dialog's subject is the adventure's id.
 * @param {{onClose: () => void}} props
 */
export function PlaytestDialog({ onClose }) {
  const { id: tableId, key, dialogSubjectId: adventure } = useTable();
  const [settings, setSettings] = useState(/** @type {Settings} */ ({ runs: 100, seed: null }));
  const [running, setRunning] = useState(/** @type {Settings | null} */ (settings));
  const [progress, setProgress] = useState(0);
  const [result, setResult] = useState(/** @type {PlaytestResult | null} */ (null));
  const [error, setError] = useState("");

  useEffect(() => {
    if (!running) return;
    const abortController = new AbortController();
    const { signal } = abortController;
    const options = { path: { table: tableId }, json: { adventure, ...running }, key, signal };
    setProgress(0);
    setError("");
    fetchJobResult("POST api/tables/{table}/playtest", options, setProgress)
      .then(setResult, (failure) => signal.aborted || setError(failure.message))
      .then(() => signal.aborted || setRunning(null));
    return () => abortController.abort();
  }, [running]);

  const handleSubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    setRunning({ ...settings });
  };
  const readValue = (/** @type {Event} */ event) => /** @type {HTMLInputElement} */ (event.currentTarget).value;

  return html`<${Dialog} title="Playtest" wide onClose=${onClose}>
    <div class="playtest stack">
      ${running
        ? html`<div class="playtest-progress row">
            <label class="grow">
              <span role="status">Bots are playing it ${running.runs.toLocaleString("en")} times…</span>
              <progress value=${progress} />
            </label>
            <button onClick=${() => setRunning(null)}>Cancel</button>
          </div>`
        : html`${error && html`<p class="note tone-bad" role="alert">${error}</p>`}
            ${result && html`<${PlaytestReport} ...${result} />`}
            <form class="playtest-settings row" onSubmit=${handleSubmit}>
              <label>
                Playthroughs
                <select value=${settings.runs} onChange=${(/** @type {Event} */ event) => setSettings({ ...settings, runs: Number(readValue(event)) })}>
                  ${RUN_COUNTS.map((count) => html`<option value=${count}>${count.toLocaleString("en")}</option>`)}
                </select>
              </label>
              <label>
                Seed
                <input
                  type="number"
                  placeholder="Random"
                  value=${settings.seed ?? ""}
                  onInput=${(/** @type {Event} */ event) => setSettings({ ...settings, seed: readValue(event) ? Number(readValue(event)) : null })}
                />
              </label>
              <button class="primary">${result ? "Run again" : "Run"}</button>
            </form>`}
    </div>
  <//>`;
}
