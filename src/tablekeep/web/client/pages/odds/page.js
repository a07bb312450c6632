// The Odds page: charts the distributions of dice expressions as they are typed.

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";

import { downloadFile, fetchJson } from "../../api/http.js";
import { ErrorMessage } from "../../components/dialog.js";
import { Icon } from "../../components/icons.js";
import { PageLayout } from "../../components/page_layout.js";
import { html, joinClasses } from "../../lib/html.js";
import { replaceFragmentThrottled } from "../../lib/router.js";
import { useAsyncAction } from "../../lib/use_async_action.js";
import { DistributionChart, listValidRolls, RollComparisons, SummaryStatistics } from "./results.js";
import { RollInput } from "./roll_input.js";
import { formatUrlState, MAX_ROLL_COUNT, readUrlState, VIEW_LABELS } from "./url_state.js";

/** @typedef {import("./results.js").ChartData} ChartData */

/** A new request cancels the previous job. This delay exceeds the key repeat interval. */
const DEBOUNCE_MS = 40;
const EXPORT_FORMATS = /** @type {const} */ (["csv", "json"]);
const EXAMPLES = [
  { label: "Rolling attributes", texts: ["3d6", "4d6kh3"] },
  { label: "Advantage", texts: ["1d20", "2d20kh1", "2d20kl1"] },
  { label: "Great axe or great sword", texts: ["2d6", "1d10"] },
  { label: "Exploding dice", texts: ["3d6!", "2d10!"] },
  { label: "Counting successes", texts: ["8d6>=5", "5d10>=6"] },
];

/** @param {{route: URLSearchParams}} props */
export function OddsPage({ route }) {
  const [state, setState] = useState(readUrlState);
  const { texts, view, fractions, showsTable } = state;
  const { chart, isStale, error } = useOddsChart(texts, fractions);
  const listRef = useRef(/** @type {HTMLElement | null} */ (null));
  const [focus, setFocus] = useState({ index: -1 });
  useLayoutEffect(() => setState(readUrlState()), [route]);
  useLayoutEffect(() => listRef.current?.querySelectorAll("input")[focus.index]?.focus(), [focus]);

  /** @param {Partial<typeof state>} changes */
  function updateState(changes) {
    setState({ ...state, ...changes });
    replaceFragmentThrottled(formatUrlState({ ...state, ...changes }));
  }
  /** @param {string[]} newTexts @param {number} index The index of the input to focus. */
  function updateTexts(newTexts, index) {
    updateState({ texts: newTexts });
    setFocus({ index });
  }
  const addRoll = () => texts.length < MAX_ROLL_COUNT && updateTexts([...texts, ""], texts.length);
  /** @param {number} index @param {string} newText */
  const replaceRoll = (index, newText) =>
    updateTexts(texts.map((text, otherIndex) => (otherIndex === index ? newText : text)), index);
  const removeRoll = (/** @type {number} */ index) =>
    updateTexts(texts.filter((_, otherIndex) => otherIndex !== index), Math.max(0, index - 1));
  const hasValidRoll = chart && listValidRolls(chart).length > 0;

  return html`<${PageLayout} title="Odds">
    <h1>Odds</h1>
    <div class="odds-page">
      <section class="panel stack odds-rolls" aria-label="Rolls" ref=${listRef}>
        ${texts.map(
          (text, index) => html`<${RollInput}
            index=${index}
            text=${text}
            roll=${chart?.rolls.find(({ colorIndex }) => colorIndex === index)}
            onChange=${(/** @type {string} */ newText) => replaceRoll(index, newText)}
            onRemove=${texts.length > 1 && (() => removeRoll(index))}
            onEnter=${() => (index + 1 < texts.length ? setFocus({ index: index + 1 }) : text.trim() && addRoll())}
          />`,
        )}
        ${texts.length < MAX_ROLL_COUNT &&
        html`<button class="quiet" onClick=${addRoll}><${Icon} name="plus" />Compare another roll</button>`}
      </section>
      <div class=${joinClasses("stack odds-results", isStale && "stale")} aria-busy=${isStale}>
        <${ErrorMessage} error=${error} />
        ${chart && hasValidRoll
          ? html`<section class="panel stack" aria-label="Chart">
                <div class="row space-between">
                  <div class="row tight" role="group" aria-label="The chance of">
                    ${Object.entries(VIEW_LABELS).map(
                      ([name, label]) =>
                        html`<button aria-pressed=${name === view} onClick=${() => updateState({ view: /** @type {typeof view} */ (name) })}>
                          ${label}
                        </button>`,
                    )}
                  </div>
                  <label class="row">
                    <input
                      type="checkbox"
                      role="switch"
                      checked=${fractions}
                      onChange=${() => updateState({ fractions: !fractions })}
                    />
                    Exact fractions
                  </label>
                </div>
                <${DistributionChart}
                  chart=${chart}
                  view=${view}
                  showsTable=${showsTable}
                  onToggleTable=${(/** @type {boolean} */ isOpen) => updateState({ showsTable: isOpen })}
                />
              </section>
              <${RollComparisons} chart=${chart} />
              <${SummaryStatistics} chart=${chart}><${ExportButtons} chart=${chart} /><//>`
          : html`<p class="panel odds-empty">
              ${isStale ? "Working it out…" : "Type a roll, and its exact odds appear here."}
            </p>`}
      </div>
      <section class="stack odds-help" aria-label="Examples">
        <div class="row tight">
          ${EXAMPLES.map(
            ({ label, texts }) => html`<a class="button small" href=${formatUrlState({ ...state, texts })}>
              ${label}
            </a>`,
          )}
        </div>
        <${NotationHelp} />
      </section>
    </div>
  <//>`;
}

/**
 * Fetch the chart for `texts`. The previous chart is returned with `isStale` until the response arrives. A superseded
 * request is aborted.
 * @param {string[]} texts
 * @param {boolean} fractions
 */
function useOddsChart(texts, fractions) {
  const requestKey = JSON.stringify([texts.map((text) => (text.trim() ? text : "")), fractions]);
  const [response, setResponse] = useState({
    requestKey: "",
    chart: /** @type {ChartData | null} */ (null),
    error: /** @type {Error | null} */ (null),
  });
  useEffect(() => {
    const inputIndexes = [...texts.keys()].filter((index) => texts[index].trim());
    if (!inputIndexes.length) return setResponse({ requestKey, chart: null, error: null });
    const abortController = new AbortController();
    const fetchChart = async () => {
      const json = { rolls: inputIndexes.map((inputIndex) => texts[inputIndex]), fractions };
      const chart = await fetchJson("POST api/odds", { json, signal: abortController.signal });
      const rolls = chart.rolls.map((roll, index) => ({
        ...roll,
        colorIndex: inputIndexes[index],
        text: json.rolls[index],
      }));
      setResponse({ requestKey, chart: { ...chart, rolls, fractions }, error: null });
    };
    const handleError = (/** @type {Error} */ error) =>
      abortController.signal.aborted || setResponse({ requestKey, chart: null, error });
    const timer = setTimeout(() => fetchChart().catch(handleError), response.requestKey ? DEBOUNCE_MS : 0);
    return () => {
      clearTimeout(timer);
      abortController.abort();
    };
  }, [requestKey]);
  return { ...response, isStale: response.requestKey !== requestKey };
}

/** @param {{chart: ChartData}} props */
function ExportButtons({ chart }) {
  const { runAction, busy, error } = useAsyncAction();
  const rolls = listValidRolls(chart).map((roll) => roll.text);
  /** @param {import("../../api/protocol.js").OddsRequest} json */
  const downloadExport = (json) => runAction(() => downloadFile("api/odds/export", `odds.${json.format}`, { json }));
  return html`<div class="row">
      ${EXPORT_FORMATS.map(
        (format) => html`<button class="small" aria-busy=${busy} onClick=${() => downloadExport({ rolls, format })}>
          <${Icon} name="download" />Export ${format.toUpperCase()}
        </button>`,
      )}
      <p class="help">To share these odds, send this page’s address.</p>
    </div>
    <${ErrorMessage} error=${error} />`;
}

const NOTATION_EXAMPLES = [
  ["2d6+3", "Add, subtract, multiply and divide"],
  ["4d6kh3", "Keep the highest three; kl keeps the lowest"],
  ["3d6!", "Roll another die for each 6"],
  ["2d6ro1", "Reroll 1s, once"],
  ["8d6>=5", "Count the dice that show 5 or more"],
  ["1d20+5 >= 15", "1 for a pass, 0 for a failure"],
  ["4dF", "Fate dice"],
];

const NotationHelp = () =>
  html`<details>
    <summary>How to write a roll</summary>
    <dl class="odds-notation">
      ${NOTATION_EXAMPLES.map(([example, meaning]) => html`<dt><code>${example}</code></dt><dd>${meaning}</dd>`)}
    </dl>
  </details>`;
