// The form for one homebrew item. The server lays it out, and previews the item as the values change.

import { useState } from "preact/hooks";

import { Dialog, ErrorMessage } from "../../../components/dialog.js";
import { FieldInput, FieldList } from "../../../components/field_input.js";
import { createFormDraftStore } from "../../../components/form_drafts.js";
import { Icon } from "../../../components/icons.js";
import { html, makeSubmitHandler } from "../../../lib/html.js";
import { useTable } from "../../../lib/table_context.js";
import { useAsyncAction } from "../../../lib/use_async_action.js";
import { useResponse } from "../../../lib/use_response.js";
import { makeField } from "./download_helpers.js";

/** @typedef {import("../../../api/protocol.js").FormSection} FormSection */
/** @typedef {import("../../../api/protocol.js").ItemFormView} ItemFormView */
/** @typedef {import("../../../api/protocol.js").OfferView} OfferView */
/** @typedef {import("../../../api/protocol.js").Values} Values */
/** @typedef {{section: FormSection, values: Values, onChange: (values: Values) => void}} SectionProps */

const SOURCE_FIELD = makeField("choice", "Start from", "", "Copy something that exists, and change it.");

/** @param {{offer: OfferView, onClose: () => void}} props `offer` is `new-item:KIND` or `edit-item:KIND:NAME`. */
export function ItemFormDialog({ offer, onClose }) {
  const table = useTable();
  const [offerType, kind] = offer.id.split(":");
  const draft = createFormDraftStore(table.id, offer);
  const [sourceName, setSourceName] = useState("");
  const [values, setValues] = useState(draft.loadValues);
  const offerId = sourceName ? `copy-item:${kind}:${sourceName}` : offer.id;
  const form = useItemForm(offerId, values);
  const { runAction, busy, error, clearError } = useAsyncAction();

  const updateValues = (/** @type {Values} */ newValues) => {
    clearError();
    setValues(newValues);
    draft.saveValues(newValues);
  };
  const selectSource = (/** @type {string} */ name) => {
    setSourceName(name);
    updateValues(values.name ? { name: values.name } : {});
  };
  const saveItem = (/** @type {boolean} */ override) =>
    runAction(async () => {
      await table.submitChoice({ offer: offerId, values, override });
      draft.saveValues({});
      onClose();
    });
  const sourceOptions = ["", ...(form?.source_names ?? [])].map((value) => ({
    value,
    label: value || "Nothing",
    help: "",
  }));

  return html`<${Dialog} title=${offer.label} wide onClose=${onClose}>
    ${form
      ? html`<form class="item-form" onSubmit=${makeSubmitHandler(() => saveItem(false))}>
          <div class="stack">
            ${offerType === "new-item" &&
            sourceOptions.length > 1 &&
            html`<${FieldInput}
              field=${{ ...SOURCE_FIELD, options: sourceOptions }}
              value=${sourceName}
              onChange=${selectSource}
            />`}
            <${SectionBody} section=${form.layout} values=${values} onChange=${updateValues} />
          </div>
          <div class="item-form-side stack">
            <${Preview} form=${form} isUntouched=${Object.keys(values).length === 0} hasAlert=${Boolean(error)} />
            <${ErrorMessage} error=${error} />
            ${error?.isRefusal
              ? html`<button type="button" class="big danger" onClick=${() => saveItem(true)}>Save it anyway</button>`
              : html`<button class="big primary" aria-busy=${busy}>Save</button>`}
          </div>
        </form>`
      : html`<span class="loading" role="status">Loading…</span>`}
  <//>`;
}

/** @param {string} offerId @param {Values} values */
function useItemForm(offerId, values) {
  const { sendRequest } = useTable();
  const fetchForm = () => sendRequest("get_item_form", { choice: { offer: offerId, values } });
  const { value: form, error } = useResponse(fetchForm, [offerId, values]);
  return form && error ? { ...form, preview: null, error: error.message } : form;
}

/** @param {{form: ItemFormView, isUntouched: boolean, hasAlert: boolean}} props */
function Preview({ form: { preview, error, note }, isUntouched, hasAlert }) {
  if (!preview && hasAlert) return null;
  return html`<section class="item-preview" aria-label="Preview" aria-live="polite">
    ${preview
      ? html`<b dir="auto">${preview.name}</b>
          <dl>${preview.rows.map(({ label, value }) => html`<div><dt>${label}</dt><dd>${value}</dd></div>`)}</dl>
          ${preview.about && html`<p class="muted" dir="auto">${preview.about}</p>`}
          ${[...preview.warnings, note].map((text) => text && html`<p class="note tone-warn">${text}</p>`)}`
      : html`<p class="muted">${isUntouched ? "A preview appears here as you type." : error}</p>`}
  </section>`;
}

/** @param {SectionProps} props */
function SectionBody({ section, values, onChange }) {
  const renderFields = (/** @type {boolean} */ isCollapsed) => {
    const fields = section.fields.filter((field) => field.tucked === isCollapsed);
    return fields.length > 0 && html`<${FieldList} fields=${fields} values=${values} onChange=${onChange} />`;
  };
  const [visibleFields, collapsedFields] = [renderFields(false), renderFields(true)];
  const addEntry = () => onChange({ ...values, [section.add_field]: true });
  return html`
    ${visibleFields}
    ${visibleFields && collapsedFields
      ? html`<details><summary>More options</summary>${collapsedFields}</details>`
      : collapsedFields}
    ${section.sections.map(
      (child) => html`<${child.presence_field ? ListEntry : NestedSection}
        key=${child.title}
        section=${child}
        values=${values}
        onChange=${onChange}
      />`,
    )}
    ${section.add_field &&
    html`<div class="row">
      <button type="button" class="small" onClick=${addEntry}>
        <${Icon} name="plus" />Add to ${section.title.toLowerCase()}
      </button>
    </div>`}
  `;
}

/** @param {SectionProps} props */
const NestedSection = (props) =>
  html`<details open=${props.section.is_filled}>
    <summary>${props.section.title}</summary>
    <div class="item-form-section stack" role="group" aria-label=${props.section.title}>
      ${props.section.help && html`<p class="help">${props.section.help}</p>`}
      <${SectionBody} ...${props} />
    </div>
  </details>`;

/** @param {SectionProps} props */
function ListEntry(props) {
  const { section, values, onChange } = props;
  if (values[section.presence_field] === false) return null;
  const removeEntry = () => onChange({ ...values, [section.presence_field]: false });
  return html`<div class="item-form-entry stack" role="group" aria-label=${section.title}>
    <${SectionBody} ...${props} />
    <div class="row"><button type="button" class="small quiet" onClick=${removeEntry}>Remove</button></div>
  </div>`;
}
