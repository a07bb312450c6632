// Choosing the adventure that the table runs, on the Play now page and at a table.

import { FieldInput, FieldList } from "../../components/field_input.js";
import { html } from "../../lib/html.js";
import { readStorage, writeStorage } from "../../lib/local_storage.js";

/** @typedef {import("../../api/protocol.js").AdventureChoices} AdventureChoices */
/** @typedef {Required<import("../../api/protocol.js").StartAdventureRequest>} AdventureSelection */

/**
 * @param {string} label
 * @param {import("../../api/protocol.js").Option[]} options
 * @returns {import("../../api/protocol.js").Field}
 */
export const makeChoiceField = (label, options) => ({
  ...{ kind: "choice", name: label, label, default: options[0]?.value ?? "", help: "", rule: "" },
  ...{ low: 0, high: 0, tucked: false, required: false, options },
});

/** @param {AdventureChoices} choices @returns {AdventureSelection} */
export const getDefaultSelection = (choices) => ({ adventure: choices.default_id, values: {} });

/**
 * Store the adventure that the table starts as soon as its player has a character.
 * @param {string} tableId
 * @param {AdventureSelection | null} selection
 */
export const storePendingSelection = (tableId, selection) =>
  writeStorage(`pending-adventure.${tableId}`, selection, sessionStorage);

/** @param {string} tableId @returns {AdventureSelection | null} */
export const readPendingSelection = (tableId) => readStorage(`pending-adventure.${tableId}`, null, sessionStorage);

/** @param {{choices: AdventureChoices, selection: AdventureSelection, onChange: (selection: AdventureSelection) => void}} props */
export function AdventurePicker({ choices, selection, onChange }) {
  const selected = choices.adventures.find(({ id }) => id === selection.adventure);
  const options = choices.adventures.map(({ id, name, kind, about }) => ({
    value: id,
    label: name,
    help: id === selected?.id ? [kind, about].filter(Boolean).join(". ") : kind,
  }));
  const fields = selected?.fields ?? [];
  /** @param {boolean} isTucked */
  const renderFields = (isTucked) =>
    html`<${FieldList}
      fields=${fields.filter((field) => field.tucked === isTucked)}
      values=${selection.values}
      onChange=${(/** @type {AdventureSelection["values"]} */ values) => onChange({ ...selection, values })}
    />`;
  return html`<div class="stack option-cards">
    <${FieldInput}
      field=${makeChoiceField("Adventure", options)}
      value=${selection.adventure}
      onChange=${(/** @type {string} */ adventure) => onChange({ adventure, values: {} })}
    />
    ${fields.length > 0 && renderFields(false)}
    ${fields.some((field) => field.tucked) && html`<details><summary>More options</summary>${renderFields(true)}</details>`}
  </div>`;
}
