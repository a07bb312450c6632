// The builder's state: the draft in `localStorage`, and the server's preview of it.

import { useRef } from "preact/hooks";

import { useStoredState } from "../../../lib/local_storage.js";
import { useSubscription, useTable } from "../../../lib/table_context.js";
import { diffSheets } from "./sheet_diff.js";

/** @typedef {import("../../../api/protocol.js").Values} Values */
/** @typedef {import("../../../api/protocol.js").BuilderView} BuilderView */

/**
 * @typedef {object} BuilderDraft
 * @property {Values} answers Only the fields that the user has set.
 * @property {string} step The open step's title.
 * @property {string} portrait
 * @property {Values | null} lucky The last randomly generated answers.
 */

/** @type {BuilderDraft} */
export const EMPTY_DRAFT = { answers: {}, step: "", portrait: "", lucky: null };

/** @returns {[BuilderDraft, (changes: Partial<BuilderDraft>) => void]} */
export function useBuilderDraft() {
  const { id: tableId, view, subjectId } = useTable();
  const [draft, storeDraft] = useStoredState(
    ["draft", tableId, view.viewer.seat_id, subjectId].filter(Boolean).join("."),
    EMPTY_DRAFT,
  );
  // An upload or a roll can complete after later edits, so changes merge into the latest draft.
  const draftRef = useRef(draft);
  return [draft, (changes) => storeDraft((draftRef.current = { ...draftRef.current, ...changes }))];
}

/**
 * Subscribe to the server's preview of `answers`. After an `error`, `builderView` is the last valid preview.
 * @param {Values} answers
 */
export function useBuilderPreview(answers) {
  const { view, connection, subjectId } = useTable();
  useSubscription({ builder: { values: answers, character_id: subjectId } });
  const previewRef = useRef(
    /** @type {{builderView?: BuilderView, sheetDiff?: import("./sheet_diff.js").SheetDiff}} */ ({}),
  );
  const section = view.builder;
  if (section && "steps" in section && section.character_id === subjectId) {
    const { builderView, sheetDiff } = previewRef.current;
    const hasSameValues = section.values === builderView?.values;
    previewRef.current = {
      builderView: section,
      sheetDiff: hasSameValues ? sheetDiff : diffSheets(builderView, section, sheetDiff),
    };
  }
  const error = connection.subscriptionError ?? (section && "message" in section ? section : null);
  return { ...previewRef.current, error };
}

/**
 * Return the user's answer for `field`, or the server's value if the answer is missing or no longer an option.
 * @param {import("../../../api/protocol.js").Field} field
 * @param {Values} answers
 * @param {BuilderView} builderView
 */
export function getDisplayedValue(field, answers, builderView) {
  const answer = answers[field.name];
  const isOption = (/** @type {unknown} */ value) => field.options.some((option) => option.value === value);
  const isValid = answer !== undefined && (!field.options.length || [answer].flat().every(isOption));
  return isValid ? answer : builderView.values[field.name];
}

/**
 * Return `answers` with each value as displayed. The server refuses values that are no longer options.
 * @param {Values} answers
 * @param {BuilderView} builderView
 */
export function getDisplayedValues(answers, builderView) {
  const fields = builderView.steps.flatMap((step) => step.fields).filter(({ name }) => name in answers);
  return {
    ...answers,
    ...Object.fromEntries(fields.map((field) => [field.name, getDisplayedValue(field, answers, builderView)])),
  };
}
