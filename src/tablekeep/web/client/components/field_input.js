// One input component for each field kind.

import { useId, useRef, useState } from "preact/hooks";

import { uploadFile } from "../api/http.js";
import { html, joinClasses, makeInputHandler } from "../lib/html.js";
import { useTable } from "../lib/table_context.js";
import { useAsyncAction } from "../lib/use_async_action.js";
import { ErrorMessage } from "./dialog.js";
import { Icon, IconButton } from "./icons.js";
import { RuleLink } from "./rule_link.js";

/** @typedef {import("../api/protocol.js").Field} Field */
/** @typedef {import("../api/protocol.js").Values} Values */
/** @typedef {import("../api/protocol.js").Value} Value */
/** @typedef {{field: Field, value: Value, onChange: (value: Value) => void, game?: string}} FieldProps */
/** @typedef {FieldProps & {id: string, help?: string}} ControlProps */

const MAX_INLINE_OPTIONS = 9;

/** @param {Field[]} fields @returns {Values} */
export const getDefaultValues = (fields) => Object.fromEntries(fields.map((field) => [field.name, field.default]));

/**
 * A field that is missing from `values` shows its default.
 * @param {{fields: Field[], values: Values, onChange: (values: Values) => void, game?: string}} props
 */
export const FieldList = ({ fields, values, onChange, game }) =>
  html`<div class="fields">
    ${fields.map(
      (field) => html`<${FieldInput}
        key=${field.name}
        field=${field}
        game=${game}
        value=${values[field.name] ?? field.default}
        onChange=${(/** @type {Value} */ value) => onChange({ ...values, [field.name]: value })}
      />`,
    )}
  </div>`;

/**
 * For a number field, `onChange` receives a string while the text is not a valid integer, such as "-".
 * @param {FieldProps} props
 */
export function FieldInput(props) {
  const { field, game } = props;
  const id = useId();
  const helpId = field.help ? `${id}-help` : undefined;
  const help = field.help && html`<p class="help" id=${helpId}>${field.help}</p>`;
  const ruleLink = field.rule && html`<${RuleLink} topic=${field.rule} game=${game} iconOnly />`;
  const hasFewOptions = field.options.length <= MAX_INLINE_OPTIONS;
  const isInline = field.kind === "many" || (field.kind === "choice" && hasFewOptions);
  const Control = isInline ? OptionGroup : CONTROLS[field.kind];
  const control = html`<${Control} ...${props} id=${id} help=${helpId} />`;
  const label = isInline ? html`<span id=${id}>${field.label}</span>` : html`<label for=${id}>${field.label}</label>`;
  return html`<div class="field field-${field.kind}">
    <div class="field-label">${label}${ruleLink}</div>
    ${isInline ? [help, control] : [control, help]}
  </div>`;
}

/** @param {ControlProps} props */
function OptionGroup({ field, value, onChange, id }) {
  const isMultiple = field.kind === "many";
  const selectedValues = [value].flat();
  const isSelected = (/** @type {string} */ option) => selectedValues.includes(option);
  const allValues = field.options.map((option) => option.value);
  const selectOption = (/** @type {string} */ option) =>
    onChange(isMultiple ? allValues.filter((candidate) => isSelected(candidate) !== (candidate === option)) : option);
  const hasHelp = field.options.some((option) => option.help);
  return html`<div
    class=${joinClasses("options", hasHelp && "has-help")}
    role=${isMultiple ? "group" : "radiogroup"}
    aria-labelledby=${id}
  >
    ${field.options.map(
      (option) => html`<label class="option" key=${option.value}>
        <input
          type=${isMultiple ? "checkbox" : "radio"}
          name=${id}
          checked=${isSelected(option.value)}
          onChange=${() => selectOption(option.value)}
        />
        <span>${option.label}${option.help && html` <small>${option.help}</small>`}</span>
      </label>`,
    )}
    ${isMultiple &&
    allValues.length > 4 &&
    field.default.toString() === allValues.toString() &&
    html`<button type="button" class="quiet" onClick=${() => onChange(selectedValues.length ? [] : allValues)}>
      ${selectedValues.length ? "None" : "All"}
    </button>`}
  </div>`;
}

/** @param {ControlProps} props */
function SelectInput({ field, value, onChange, id, help }) {
  const optionHelp = field.options.find((option) => option.value === value)?.help;
  return html`
    <select id=${id} aria-describedby=${help} value=${value} onChange=${makeInputHandler(onChange)}>
      ${field.options.map((option) => html`<option value=${option.value}>${option.label}</option>`)}
    </select>
    ${optionHelp && html`<p class="help">${optionHelp}</p>`}
  `;
}

/** @param {ControlProps} props */
function NumberInput({ field, value, onChange, id, help }) {
  const stepValue = (/** @type {number} */ delta) =>
    onChange(Math.min(field.high, Math.max(field.low, (Number(value) || 0) + delta)));
  const parseValue = (/** @type {string} */ text) => (String(parseInt(text)) === text ? +text : text);
  return html`<div class="stepper" data-repeatable>
    <${IconButton} icon="minus" label="${field.label}: less" onClick=${() => stepValue(-1)} />
    <input
      id=${id}
      aria-describedby=${help}
      inputmode=${field.low < 0 ? "text" : "numeric"}
      autocomplete="off"
      value=${value}
      onFocus=${(/** @type {{currentTarget: HTMLInputElement}} */ event) => event.currentTarget.select()}
      onInput=${makeInputHandler((text) => onChange(parseValue(text)))}
    />
    <${IconButton} icon="plus" label="${field.label}: more" onClick=${() => stepValue(1)} />
  </div>`;
}

/** @param {ControlProps} props */
const SwitchInput = ({ value, onChange, id, help }) =>
  html`<input
    id=${id}
    type="checkbox"
    role="switch"
    aria-describedby=${help}
    checked=${value}
    onChange=${() => onChange(!value)}
  />`;

/** @param {ControlProps} props */
const TextInput = ({ field, value, onChange, id, help }) =>
  html`<${field.kind === "prose" ? "textarea" : "input"}
    id=${id}
    dir="auto"
    aria-describedby=${help}
    aria-required=${field.required}
    autocomplete="off"
    autocapitalize=${field.kind === "dice" ? "none" : "sentences"}
    value=${value}
    onInput=${makeInputHandler(onChange)}
  />`;

/**
 * Uploads each file on selection. The field's value is the upload ids.
 * @param {ControlProps} props
 */
function FileInput({ field, value, onChange, id, help }) {
  const table = useTable();
  const { runAction, busy, error } = useAsyncAction();
  const [fileNames, setFileNames] = useState(/** @type {Record<string, string>} */ ({}));
  const isImage = field.kind === "picture";
  const uploadIds = [value].flat().filter(Boolean).map(String);
  // An older `onChange` would restore the values that the other fields had when the upload began.
  const onChangeRef = useRef(onChange);
  onChangeRef.current = onChange;
  const setUploadIds = (/** @type {string[]} */ ids) => onChangeRef.current(isImage ? (ids.at(-1) ?? "") : ids);

  /** @param {{currentTarget: HTMLInputElement}} event */
  function handleFileChange({ currentTarget: input }) {
    const files = [...(input.files ?? [])];
    input.value = "";
    runAction(async () => {
      const kind = isImage ? "pictures" : "files";
      const ids = await Promise.all(files.map((file) => uploadFile(table, file, kind)));
      const addedNames = Object.fromEntries(ids.map((uploadId, index) => [uploadId, files[index].name]));
      const isReplaced = (/** @type {string} */ existingId) =>
        Object.values(addedNames).includes(fileNames[existingId]);
      setFileNames({ ...fileNames, ...addedNames });
      setUploadIds([...uploadIds.filter((existingId) => !isReplaced(existingId)), ...ids]);
    });
  }

  return html`
    <div class="file-drop" aria-busy=${busy}>
      <${Icon} name="upload" />
      ${busy ? "Uploading…" : isImage ? "Choose a picture" : "Choose files"}
      <input
        id=${id}
        type="file"
        aria-describedby=${help}
        accept=${isImage ? "image/*" : undefined}
        multiple=${!isImage}
        ref=${(/** @type {HTMLInputElement | null} */ input) => input?.setCustomValidity(busy ? "Wait for the upload to finish." : "")}
        onChange=${handleFileChange}
      />
    </div>
    <div class="row tight">
      ${uploadIds.map((uploadId) => {
        const name = fileNames[uploadId] ?? (isImage ? "The picture" : "A file");
        const removeUpload = () => setUploadIds(uploadIds.filter((otherId) => otherId !== uploadId));
        return html`<button type="button" class="small" aria-label="Remove ${name}" onClick=${removeUpload}>
          ${name}<${Icon} name="close" />
        </button>`;
      })}
    </div>
    <${ErrorMessage} error=${error} />
  `;
}

/** @type {Record<Field["kind"], import("preact").FunctionComponent<ControlProps>>} */
const CONTROLS = {
  number: NumberInput,
  toggle: SwitchInput,
  choice: SelectInput,
  many: OptionGroup,
  text: TextInput,
  prose: TextInput,
  dice: TextInput,
  files: FileInput,
  picture: FileInput,
};
