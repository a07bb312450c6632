// The form for one event. It shows only the fields that its trigger and its chosen outcomes need.

import { useState } from "preact/hooks";

import { ErrorMessage } from "../../../components/dialog.js";
import { FieldInput, getDefaultValues } from "../../../components/field_input.js";
import { IconButton } from "../../../components/icons.js";
import { html, makeInputHandler, makeSubmitHandler } from "../../../lib/html.js";
import { useSubscription, useTable } from "../../../lib/table_context.js";
import { useAsyncAction } from "../../../lib/use_async_action.js";
import { AreaInput } from "./area_picker.js";
import { CheckInput, FlagsInput, ItemsInput, SelectField } from "./event_inputs.js";

/** @typedef {import("../../../api/protocol.js").EventFormView} EventFormView */
/** @typedef {import("../../../api/protocol.js").Field} Field */
/** @typedef {import("../../../api/protocol.js").Value} Value */
/** @typedef {import("../../../api/protocol.js").Values} Values */
/** @typedef {{form: EventFormView, fields: Record<string, Field>, values: Values, setValues: (changes: Values) => void}} FormState */

const FLAG_FIELD_PATTERN = /^(requires|unless|\w+-(set|clear)-flags)$/;

/** By table and offer id, the changes in a form that was closed without being saved. @type {Map<string, Values>} */
const drafts = new Map();

/** @param {{eventId: string, onDone: () => void}} props `eventId` is "" for a new event. */
export function EventForm({ eventId, onDone }) {
  const { view } = useTable();
  const [discardCount, setDiscardCount] = useState(0);
  useSubscription({ event_id: eventId });
  const form = view.event_form;
  const isCurrent = form && (form.offer.id.split(":")[2] ?? "") === eventId;
  if (!isCurrent) return html`<span class="loading" role="status">Loading…</span>`;
  return html`<${LoadedForm} key=${discardCount} form=${form} onDone=${onDone} onDiscard=${() => setDiscardCount(discardCount + 1)} />`;
}

/** @param {{form: EventFormView, onDone: () => void, onDiscard: () => void}} props */
function LoadedForm({ form, onDone, onDiscard }) {
  const table = useTable();
  const { offer } = form;
  const draftKey = `${table.id}/${offer.id}`;
  const [changes, setChanges] = useState(drafts.get(draftKey) ?? {});
  const [isRestored] = useState(drafts.has(draftKey));
  const discardDraft = () => {
    drafts.delete(draftKey);
    onDiscard();
  };
  const { runAction, busy, error, clearError } = useAsyncAction();
  const values = { ...getDefaultValues(offer.fields), ...changes };
  const fields = Object.fromEntries(offer.fields.map((field) => [field.name, field]));
  /** @type {FormState} */
  const state = {
    form,
    fields,
    values,
    setValues(newValues) {
      clearError();
      setChanges({ ...changes, ...newValues });
      drafts.set(draftKey, { ...changes, ...newValues });
    },
  };
  const saveEvent = () =>
    runAction(async () => {
      await table.submitChoice({ offer: offer.id, values: changes });
      drafts.delete(draftKey);
      onDone();
    });
  const renderInput = (/** @type {string} */ name) => html`<${EventInput} key=${name} state=${state} name=${name} />`;
  const triggerNames = (form.trigger_field_names[String(values.when)] ?? []).filter((name) =>
    name === "at" ? table.view.map || values.at : fields[name].options.length > 1,
  );
  const [hasConditions] = useState(Boolean(values.requires || values.unless || values.repeats));
  return html`<form class="stack event-form" onSubmit=${makeSubmitHandler(saveEvent)}>
    ${isRestored &&
    html`<p class="note row space-between">
      What you changed before is still here.
      <button type="button" class="small" onClick=${discardDraft}>Discard it</button>
    </p>`}
    ${["name", "when", ...triggerNames].map(renderInput)}
    <details open=${hasConditions || values.when === "flag"}>
      <summary>Conditions</summary>
      <div class="stack">${["requires", "unless", "repeats", "position"].map(renderInput)}</div>
    </details>
    <${OutcomeSection} state=${state} prefix="then" title="What happens" />
    ${Object.keys(form.checks).length > 0 && renderInput("check")}
    ${values.check &&
    html`${renderInput("who")}
      <${OutcomeSection} state=${state} prefix="success" title="On a success" />
      <${OutcomeSection} state=${state} prefix="failure" title="On a failure" />`}
    <div class="form-footer stack">
      <${ErrorMessage} error=${error} />
      <button class="big primary" aria-busy=${busy} disabled=${table.readOnly}>${offer.label}</button>
    </div>
  </form>`;
}

/** @param {{state: FormState, name: string}} props */
function EventInput({ state: { form, fields, values, setValues }, name }) {
  const field = fields[name];
  const props = { field, value: values[name], onChange: (/** @type {Value} */ value) => setValues({ [name]: value }) };
  if (name === "check") return html`<${CheckInput} ...${props} checks=${form.checks} />`;
  if (name === "at") return html`<${AreaInput} ...${props} picksDoor=${values.when === "door"} isOptional=${values.when === "choice"} />`;
  if (/^\w+-open$/.test(name)) return html`<${AreaInput} ...${props} picksDoor />`;
  if (/^\w+-(give|take)$/.test(name)) return html`<${ItemsInput} ...${props} names=${form.items} />`;
  if (FLAG_FIELD_PATTERN.test(name)) {
    const typedFlags = Object.keys(values).flatMap((key) => (FLAG_FIELD_PATTERN.test(key) ? String(values[key]).split("\n") : []));
    return html`<${FlagsInput} ...${props} names=${[...form.flags, ...typedFlags]} />`;
  }
  return html`<${field.kind === "choice" ? SelectField : FieldInput} ...${props} />`;
}

/** @param {{state: FormState, prefix: string, title: string}} props */
function OutcomeSection({ state, prefix, title }) {
  const { form, fields, values, setValues } = state;
  const parts = form.parts.filter((part) => `${prefix}-${part.field_names[0]}` in fields);
  const isFilled = (/** @type {string} */ name) => String(values[`${prefix}-${name}`]) !== String(form.blank_values[name]);
  const [shownLabels, setShownLabels] = useState(() => parts.filter((part) => part.field_names.some(isFilled)).map((part) => part.label));

  /** Show the part, and start its only field at the first value that does something. @param {string} label */
  function addPart(label) {
    const [name, ...otherNames] = parts.find((part) => part.label === label)?.field_names ?? [];
    const field = fields[`${prefix}-${name}`];
    setShownLabels([...shownLabels, label]);
    if (!field || otherNames.length) return;
    if (field.kind === "toggle") setValues({ [field.name]: true });
    else if (field.kind === "choice" && field.options[1]) setValues({ [field.name]: field.options[1].value });
    else if (field.kind === "many" && field.options.length === 1) setValues({ [field.name]: [field.options[0].value] });
  }

  /** @param {import("../../../api/protocol.js").OutcomePart} part */
  function renderPart({ label, field_names: names }) {
    const removePart = () => {
      setShownLabels(shownLabels.filter((other) => other !== label));
      setValues(Object.fromEntries(names.map((name) => [`${prefix}-${name}`, form.blank_values[name]])));
    };
    const renderInputs = (/** @type {boolean} */ isTucked) =>
      names
        .map((name) => `${prefix}-${name}`)
        .filter((name) => fields[name]?.tucked === isTucked)
        .map((name) => html`<${EventInput} key=${name} state=${state} name=${name} />`);
    const tuckedInputs = renderInputs(true);
    return html`<div key=${label} class="event-part">
      <div class="stack">
        ${renderInputs(false)}
        ${tuckedInputs.length > 0 && html`<details><summary>More</summary><div class="stack">${tuckedInputs}</div></details>`}
      </div>
      <${IconButton} icon="close" label="Remove: ${label}" class="quiet" onClick=${removePart} />
    </div>`;
  }

  return html`<fieldset class="event-outcome outcome-${prefix}">
    <legend>${title}</legend>
    ${parts.filter((part) => shownLabels.includes(part.label)).map(renderPart)}
    <select key=${shownLabels.length} aria-label="Add to: ${title}" onChange=${makeInputHandler(addPart)}>
      <option value="">Add something…</option>
      ${parts.map(({ label }) => !shownLabels.includes(label) && html`<option value=${label}>${label}</option>`)}
    </select>
  </fieldset>`;
}
