// The event form's pickers for checks, flags and items.

import { useId, useState } from "preact/hooks";

import { Icon } from "../../../components/icons.js";
import { html, makeInputHandler } from "../../../lib/html.js";

/** @typedef {{field: import("../../../api/protocol.js").Field, value: string, onChange: (value: string) => void}} InputProps */

const splitLines = (/** @type {string} */ text) => text.split("\n").filter(Boolean);

/** A choice as a menu, however few its options. @param {InputProps} props */
export function SelectField({ field, value, onChange }) {
  const id = useId();
  return html`<div class="field">
    <div class="field-label"><label for=${id}>${field.label}</label></div>
    <select id=${id} value=${value} onChange=${makeInputHandler(onChange)}>
      ${field.options.map((option) => html`<option value=${option.value}>${option.label}</option>`)}
    </select>
  </div>`;
}

/** A skill or attribute, and then its difficulty. @param {InputProps & {checks: Record<string, string[]>}} props */
export function CheckInput({ field, value, onChange, checks }) {
  const id = useId();
  const listedName = Object.keys(checks).find((name) => checks[name].includes(value));
  /** @type {Record<string, string[]>} */
  const options = { "": [""], ...(value && !listedName && { [value]: [value] }), ...checks };
  const name = listedName ?? value;
  const selectName = (/** @type {string} */ newName) => onChange(options[newName][Math.floor((options[newName].length - 1) / 2)]);
  return html`<div class="field">
    <div class="field-label"><label for=${id}>${field.label}</label></div>
    <div class="event-check">
      <select id=${id} value=${name} onChange=${makeInputHandler(selectName)}>
        ${Object.keys(options).map((option) => html`<option value=${option}>${option || "No check"}</option>`)}
      </select>
      ${listedName &&
      html`<select aria-label="Difficulty" value=${value} onChange=${makeInputHandler(onChange)}>
        ${checks[listedName].map((text) => html`<option value=${text}>${text.match(/\((.*)\)$/)?.[1] ?? "No modifier"}</option>`)}
      </select>`}
    </div>
  </div>`;
}

/** Every known flag as a checkbox, and a box for a new one. @param {InputProps & {names: string[]}} props */
export function FlagsInput({ field, value, onChange, names }) {
  const id = useId();
  const chosen = splitLines(value);
  const toggleFlag = (/** @type {string} */ flag) =>
    onChange((chosen.includes(flag) ? chosen.filter((other) => other !== flag) : [...chosen, flag]).join("\n"));
  const addFlag = (/** @type {string} */ flag) => chosen.includes(flag.toLowerCase()) || toggleFlag(flag.toLowerCase());
  return html`<div class="field" role="group" aria-labelledby=${id}>
    <div class="field-label"><span id=${id}>${field.label}</span></div>
    <div class="options">
      ${[...new Set(names)].filter(Boolean).map(
        (flag) => html`<label class="option" key=${flag}>
          <input type="checkbox" checked=${chosen.includes(flag)} onChange=${() => toggleFlag(flag)} /><span dir="auto">${flag}</span>
        </label>`,
      )}
    </div>
    <${NameEntry} label="A new flag" onAdd=${addFlag} />
  </div>`;
}

/** @param {InputProps & {names: string[]}} props */
export function ItemsInput({ field, value, onChange, names }) {
  const id = useId();
  const lines = splitLines(value);
  return html`<div class="field" role="group" aria-labelledby=${id}>
    <div class="field-label"><span id=${id}>${field.label}</span></div>
    <div class="row tight">
      ${lines.map(
        (line, index) => html`<button type="button" class="small" aria-label="Remove ${line}" onClick=${() => onChange(lines.filter((_, i) => i !== index).join("\n"))}>
          ${line}<${Icon} name="close" />
        </button>`,
      )}
    </div>
    <${NameEntry} label="An item, such as Torch x3" names=${names} onAdd=${(/** @type {string} */ line) => onChange([...lines, line].join("\n"))} />
  </div>`;
}

/**
 * A text box whose text is added on Enter or on leaving it, so that saving the form loses nothing.
 * @param {{label: string, names?: string[], onAdd: (text: string) => unknown}} props
 */
function NameEntry({ label, names = [], onAdd }) {
  const id = useId();
  const [text, setText] = useState("");
  const addText = () => {
    if (text.trim()) onAdd(text.trim());
    setText("");
  };
  const handleKeyDown = (/** @type {KeyboardEvent} */ event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    addText();
  };
  return html`
    <input aria-label=${label} placeholder=${label} dir="auto" autocomplete="off" enterkeyhint="done" list=${names.length ? id : undefined}
      value=${text} onInput=${makeInputHandler(setText)} onKeyDown=${handleKeyDown} onBlur=${addText} />
    ${names.length > 0 && html`<datalist id=${id}>${names.map((name) => html`<option value=${name} />`)}</datalist>`}
  `;
}
