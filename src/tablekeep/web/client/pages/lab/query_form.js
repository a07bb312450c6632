// The form, progress and result of a lab query.

import { useEffect, useRef, useState } from "preact/hooks";

import { fetchJobResult } from "../../api/job_stream.js";
import { ErrorMessage } from "../../components/dialog.js";
import { FieldList, getDefaultValues } from "../../components/field_input.js";
import { Icon } from "../../components/icons.js";
import { html, makeSubmitHandler } from "../../lib/html.js";
import { ChallengeEditor, getInitialChallenges } from "./challenge_editor.js";
import { FighterListPicker, FighterPicker } from "./fighter_picker.js";
import { AddFoesButtons } from "./add_foes.js";
import { QUERY_TYPES, resolveFighters } from "./query_types.js";

/** @typedef {import("../../api/protocol.js").LabFormData} LabFormData */
/** @typedef {import("../../api/protocol.js").Values} Values */
/** @typedef {import("../../api/protocol.js").LabRequest} LabRequest */
/** @typedef {import("./challenge_editor.js").ChallengeSpec} ChallengeSpec */

/**
 * @typedef {object} QueryDraft
 * @property {string} kind
 * @property {Partial<import("./query_types.js").FighterSlots>} fighterOverrides Only the fighter slots that the GM has changed.
 * @property {ChallengeSpec[] | null} challenges
 * @property {Values} values
 * @property {Values} options
 * @property {Record<string, {result: unknown, requestKey: string, query: unknown}>} results
 */

/**
 * By table id or game name. Drafts persist while the GM uses another tab.
 * @type {Map<string, QueryDraft>}
 */
const drafts = new Map();

/**
 * With a `tableId`, that table's options and homebrew apply, and `stateKey` changes with its state.
 * @param {{formData: LabFormData, hostKey: string, tableId?: string, stateKey?: string}} props
 */
export function LabQueryForm({ formData, hostKey, tableId = "", stateKey = "" }) {
  const kinds = Object.keys(formData.query_fields);
  const draftKey = tableId || formData.game;
  const [draft, setDraft] = useState(
    drafts.get(draftKey) ?? {
      kind: kinds[0],
      fighterOverrides: {},
      challenges: null,
      values: {},
      options: {},
      results: {},
    },
  );
  drafts.set(draftKey, draft);
  const updateDraft = (/** @type {Partial<QueryDraft>} */ changes) =>
    setDraft((previous) => ({ ...previous, ...changes }));
  const { progress, error, startJob, cancelJob } = useLabJob(hostKey);
  const resultRef = useRef(/** @type {HTMLElement | null} */ (null));
  const { kind, fighterOverrides, values, options, results } = draft;
  if (!kind) return html`<p class="note">This game has nothing for the lab to work out.</p>`;

  const { title, slots, Report } = QUERY_TYPES[kind];
  const fields = formData.query_fields[kind];
  const fighters = resolveFighters(formData, fighterOverrides);
  const challenges = draft.challenges ?? getInitialChallenges(formData);
  const fieldValues = Object.entries(getDefaultValues(fields)).map(([name, defaultValue]) => [
    name,
    values[name] ?? defaultValue,
  ]);
  // The server's `query_fields` decide the other keys.
  const query = /** @type {LabRequest["query"]} */ ({
    kind,
    ...Object.fromEntries(fieldValues.filter(([, value]) => value !== "")),
    ...Object.fromEntries(slots.map(([slot]) => [slot, fighters[slot]])),
    ...(kind === "chapter" && { challenges }),
  });
  /** @type {LabRequest} */
  const requestBody = { table: tableId, game: formData.game, options, query };
  const requestKey = JSON.stringify([requestBody, stateKey]);
  const lastResult = results[kind];

  const runQuery = () =>
    startJob(requestBody, (result) => {
      updateDraft({ results: { ...results, [kind]: { result, requestKey, query } } });
      requestAnimationFrame(() => {
        resultRef.current?.focus({ preventScroll: true });
        resultRef.current?.scrollIntoView({ block: "start" });
      });
    });
  const switchKind = (/** @type {string} */ newKind) => {
    cancelJob();
    updateDraft({ kind: newKind });
  };
  const collapsedFields = fields.filter((field) => field.tucked);
  const optionFields = tableId ? [] : formData.options;
  /** @param {typeof fields} fieldSubset */
  const renderFields = (fieldSubset) =>
    html`<${FieldList}
      fields=${fieldSubset}
      values=${values}
      onChange=${(/** @type {Values} */ newValues) => updateDraft({ values: newValues })}
    />`;

  return html`<div class="lab">
    <div class="lab-query-types" role="group" aria-label="Question" hidden=${kinds.length < 2}>
      ${kinds.map(
        (queryKind) => html`<button aria-pressed=${queryKind === kind} onClick=${() => switchKind(queryKind)}>
          ${QUERY_TYPES[queryKind].label}
        </button>`,
      )}
    </div>
    <form class="panel stack lab-form" onSubmit=${makeSubmitHandler(runQuery)}>
      <h2>${title}</h2>
      ${slots.map(
        ([slot, label]) => html`<${Array.isArray(fighters[slot]) ? FighterListPicker : FighterPicker}
          key=${slot}
          label=${label}
          formData=${formData}
          value=${fighters[slot]}
          copiesOnly=${slot === "foe"}
          onChange=${(/** @type {unknown} */ value) => updateDraft({ fighterOverrides: { ...fighterOverrides, [slot]: value } })}
        />`,
      )}
      ${kind === "chapter" &&
      html`<${ChallengeEditor}
        formData=${formData}
        value=${challenges}
        onChange=${(/** @type {ChallengeSpec[]} */ newChallenges) => updateDraft({ challenges: newChallenges })}
      />`}
      ${tableId &&
      (draft.challenges || Object.keys(fighterOverrides).length > 0) &&
      html`<button
        type="button"
        class="small quiet"
        onClick=${() => updateDraft({ fighterOverrides: {}, challenges: null })}
      >
        <${Icon} name="undo" />Back to the table as it stands
      </button>`}
      ${renderFields(fields.filter((field) => !field.tucked))}
      ${collapsedFields.length + optionFields.length > 0 &&
      html`<details>
        <summary>${optionFields.length ? "Settings and optional rules" : "Settings"}</summary>
        <div class="stack">
          ${renderFields(collapsedFields)}
          <${FieldList}
            fields=${optionFields}
            game=${formData.game}
            values=${options}
            onChange=${(/** @type {Values} */ newOptions) => updateDraft({ options: newOptions })}
          />
        </div>
      </details>`}
      <div class="stack tight lab-submit">
        <${ErrorMessage} error=${error} />
        ${progress !== null && html`<progress aria-label="Progress" value=${progress || undefined} />`}
        ${progress === null
          ? html`<button class="big primary"><${Icon} name="flask" />Work it out</button>`
          : html`<button type="button" class="big" onClick=${makeSubmitHandler(cancelJob)}>Cancel</button>`}
      </div>
    </form>
    <section class="stack lab-result" aria-label="Answer" tabindex="-1" ref=${resultRef} hidden=${!lastResult}>
      ${lastResult && lastResult.requestKey !== requestKey &&
      html`<p class="note tone-warn">Things have changed since this was worked out.</p>`}
      ${lastResult && tableId && kind === "balance" && html`<${AddFoesButtons} key=${lastResult.requestKey} ...${lastResult} />`}
      ${lastResult && html`<${Report} result=${lastResult.result} />`}
    </section>
    ${!lastResult && html`<p class="lab-placeholder"><${Icon} name="flask" />The answer will appear here.</p>`}
  </div>`;
}

/**
 * Run one lab job at a time. `progress` is from 0 to 1, or null while no job is running.
 * @param {string} key
 */
function useLabJob(key) {
  const [progress, setProgress] = useState(/** @type {number | null} */ (null));
  const [error, setError] = useState(null);
  const abortControllerRef = useRef(new AbortController());
  useEffect(() => () => abortControllerRef.current.abort(), []);

  function cancelJob() {
    abortControllerRef.current.abort();
    setProgress(null);
    setError(null);
  }

  /** @param {LabRequest} json @param {(result: unknown) => void} onResult */
  function startJob(json, onResult) {
    cancelJob();
    const { signal } = (abortControllerRef.current = new AbortController());
    const reportProgress = (/** @type {number} */ proportion) =>
      setProgress((previous) => (previous === null ? previous : Math.max(previous, proportion)));
    setProgress(0);
    fetchJobResult("POST api/lab", { key, json, signal }, reportProgress)
      .then(onResult, (thrownError) => signal.aborted || setError(thrownError))
      .finally(() => signal.aborted || setProgress(null));
  }

  return { progress, error, startJob, cancelJob };
}
