// Inputs that select fighters: table characters, templates or an NPC line.

import { useId } from "preact/hooks";

import { IconButton } from "../../components/icons.js";
import { getInputValue, html } from "../../lib/html.js";

/** @typedef {import("../../api/protocol.js").FighterReference} FighterReference */
/** @typedef {import("../../api/protocol.js").LabFormData} LabFormData */
/** @template T @typedef {{label: string, formData: LabFormData, value: T, onChange: (value: T) => void}} PickerProps */

const MAX_GROUP_SIZE = 100;

/** @param {FighterReference} fighter */
const toOptionValue = ({ source, name }) => `${source}:${source === "line" ? "" : name}`;

/** @param {string} optionValue @param {LabFormData} formData @returns {FighterReference} */
function parseOptionValue(optionValue, formData) {
  const source = /** @type {FighterReference["source"]} */ (optionValue.slice(0, optionValue.indexOf(":")));
  return { source, name: source === "line" ? formData.npc_example : optionValue.slice(source.length + 1) };
}

/** @param {import("../../api/protocol.js").TableFighter} tableFighter */
const formatFighterName = ({ name, hidden }) => (hidden ? `${name} (hidden)` : name);

/**
 * Describes the state that the lab uses for a table character who is injured or has conditions.
 * @param {{fighter: FighterReference, formData: LabFormData, copiesOnly?: boolean}} props With `copiesOnly`, the character itself does not fight.
 */
function StateNote({ fighter, formData, copiesOnly = false }) {
  const state = fighter.source === "table" && formData.table_fighters.find(({ id }) => id === fighter.name)?.state;
  if (!state) return null;
  const copyCount = (fighter.count ?? 1) - 1;
  const copies = copyCount ? ` Plus ${copyCount} fresh ${copyCount === 1 ? "copy" : "copies"}.` : "";
  const text = copiesOnly
    ? `Counted as fresh copies, not as at the table (${state}).`
    : `As at the table: ${state}.${copies}`;
  return html`<small class="help lab-state">${text}</small>`;
}

/** @param {{formData: LabFormData}} props */
function FighterOptions({ formData }) {
  /** @param {string} label @param {string[][]} choices */
  const renderGroup = (label, choices) =>
    choices.length > 0 &&
    html`<optgroup label=${label}>
      ${choices.map(([optionValue, name]) => html`<option value=${optionValue}>${name}</option>`)}
    </optgroup>`;
  const toTemplateOption = (/** @type {{name: string}} */ { name }) => [`template:${name}`, name];
  return html`
    ${renderGroup("At the table", formData.table_fighters.map((fighter) => [`table:${fighter.id}`, formatFighterName(fighter)]))}
    ${renderGroup("Ready-made", formData.characters.map(toTemplateOption))}
    ${renderGroup("Bestiary", formData.creatures.map(toTemplateOption))}
    ${renderGroup("Your own", formData.npc_example ? [["line:", "An NPC on one line…"]] : [])}
  `;
}

/** @param {{label: string, fighter: FighterReference, onChange: (fighter: FighterReference) => void}} props */
const NpcLineInput = ({ label, fighter, onChange }) =>
  html`<textarea
    class="lab-npc-line"
    aria-label="${label}: an NPC on one line"
    maxlength="300"
    autocapitalize="none"
    spellcheck=${false}
    value=${fighter.name}
    onInput=${(/** @type {Event} */ event) => onChange({ ...fighter, name: getInputValue(event).replaceAll("\n", " ") })}
  />`;

/** @param {PickerProps<FighterReference> & {copiesOnly?: boolean}} props */
export function FighterPicker({ label, formData, value, copiesOnly, onChange }) {
  const id = useId();
  return html`<div class="field">
    <label class="field-label" for=${id}>${label}</label>
    <select
      id=${id}
      value=${toOptionValue(value)}
      onChange=${(/** @type {Event} */ event) => onChange(parseOptionValue(getInputValue(event), formData))}
    >
      <${FighterOptions} formData=${formData} />
    </select>
    <${StateNote} fighter=${value} formData=${formData} copiesOnly=${copiesOnly} />
    ${value.source === "line" && html`<${NpcLineInput} label=${label} fighter=${value} onChange=${onChange} />`}
  </div>`;
}

/** @param {PickerProps<FighterReference[]>} props */
export function FighterListPicker({ label, formData, value, onChange }) {
  const id = useId();
  /**
   * A `count` of 0 removes the fighter.
   * @param {number} index
   * @param {FighterReference} fighter
   */
  const replaceFighter = (index, fighter) =>
    onChange(
      value
        .map((existing, otherIndex) => (otherIndex === index ? fighter : existing))
        .filter(({ count }) => count !== 0),
    );
  /** @param {number} index @param {number} delta */
  const adjustCount = (index, delta) =>
    replaceFighter(index, { ...value[index], count: Math.min(MAX_GROUP_SIZE, (value[index].count ?? 1) + delta) });

  /** @param {{currentTarget: HTMLSelectElement}} event */
  function addFighter({ currentTarget: select }) {
    const fighter = parseOptionValue(select.value, formData);
    const index = value.findIndex((existing) => existing.source !== "line" && toOptionValue(existing) === select.value);
    select.value = "";
    if (index < 0) onChange([...value, fighter]);
    else adjustCount(index, 1);
  }

  return html`<div class="field" role="group" aria-labelledby=${id}>
    <span class="field-label" id=${id}>${label}</span>
    <ul class="plain-list lab-fighters" hidden=${!value.length}>
      ${value.map((fighter, index) => {
        const tableFighter = fighter.source === "table" && formData.table_fighters.find(({ id }) => id === fighter.name);
        const referenceName = fighter.source === "line" ? fighter.name.split(":")[0] : fighter.name;
        const name = tableFighter ? formatFighterName(tableFighter) : referenceName;
        const count = fighter.count ?? 1;
        return html`<li>
          <span class="grow" dir="auto">${name}</span>
          <${IconButton}
            icon=${count > 1 ? "minus" : "close"}
            label="${name}: ${count > 1 ? "one fewer" : "take out"}"
            data-repeatable=${count > 1 || undefined}
            onClick=${() => adjustCount(index, -1)}
          />
          <b aria-live="polite">${count}</b>
          <${IconButton} icon="plus" label="${name}: one more" data-repeatable onClick=${() => adjustCount(index, 1)} />
          <${StateNote} fighter=${fighter} formData=${formData} />
          ${fighter.source === "line" &&
          html`<${NpcLineInput}
            label=${label}
            fighter=${fighter}
            onChange=${(/** @type {FighterReference} */ newFighter) => replaceFighter(index, newFighter)}
          />`}
        </li>`;
      })}
    </ul>
    <select class="lab-add" aria-label="${label}: add someone" onChange=${addFighter}>
      <option value="">Add someone…</option>
      <${FighterOptions} formData=${formData} />
    </select>
  </div>`;
}
