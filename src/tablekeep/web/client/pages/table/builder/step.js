// The fields of one builder step.

import { useState } from "preact/hooks";

import { FieldInput } from "../../../components/field_input.js";
import { RuleLink } from "../../../components/rule_link.js";
import { getInputValue, html, joinClasses } from "../../../lib/html.js";

/** @typedef {import("../../../api/protocol.js").Field} Field */
/** @typedef {import("../../../api/protocol.js").Value} Value */
/** @typedef {import("../../../api/protocol.js").Values} Values */

const MAX_FIELDS_WITHOUT_SEARCH = 14;

/**
 * `onChange` receives only the changed answers.
 * @param {{step: import("../../../api/protocol.js").BuilderStep, getValue: (field: Field) => Value, onChange: (values: Values) => void}} props
 */
export function StepFields({ step, getValue, onChange }) {
  const [search, setSearch] = useState("");
  const { fields, presets } = step;
  const sharedRule = fields.length > 1 && fields.every((field) => field.rule === fields[0].rule) && fields[0].rule;
  const matchingFields = fields.filter((field) =>
    `${field.label} ${field.help}`.toLowerCase().includes(search.trim().toLowerCase()),
  );
  const isPresetActive = (/** @type {Values} */ values) =>
    fields.every((field) => !(field.name in values) || String(values[field.name]) === String(getValue(field)));

  /** @param {Field} field @param {Value} value */
  function setAnswer(field, value) {
    const swapField = step.is_permutation && fields.find((candidate) => candidate !== field && getValue(candidate) === value);
    onChange({ ...(swapField && { [swapField.name]: getValue(field) }), [field.name]: value });
  }

  return html`
    ${(step.help || sharedRule) &&
    html`<p class="muted">${step.help} ${sharedRule && html`<${RuleLink} topic=${sharedRule} />`}</p>`}
    ${presets.length > 0 &&
    html`<div class="row tight builder-presets" role="group" aria-label="Presets">
      ${presets.map(
        ({ label, values }) =>
          html`<button key=${label} aria-pressed=${isPresetActive(values)} onClick=${() => onChange(values)}>
            ${label}
          </button>`,
      )}
    </div>`}
    ${fields.length > MAX_FIELDS_WITHOUT_SEARCH &&
    html`<input
      type="search"
      aria-label="Find in this step"
      placeholder="Find among these ${fields.length}"
      value=${search}
      onInput=${(/** @type {Event} */ event) => setSearch(getInputValue(event))}
    />`}
    <div class=${joinClasses("builder-fields", step.is_permutation && "swappable")}>
      ${matchingFields.map((field) => {
        const isPurchased = field.kind === "number" && field.default === 0 && Number(getValue(field)) > 0;
        return html`<div
          key=${field.name}
          class=${joinClasses("builder-field", `builder-field-${field.kind}`, isPurchased && "purchased")}
        >
          <${FieldInput}
            field=${sharedRule ? { ...field, rule: "" } : field}
            value=${getValue(field)}
            onChange=${(/** @type {Value} */ value) => setAnswer(field, value)}
          />
        </div>`;
      })}
    </div>
    ${search && !matchingFields.length && html`<p class="muted" role="status">Nothing here has those words.</p>`}
  `;
}
