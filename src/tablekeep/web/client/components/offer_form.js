import { useEffect, useRef, useState } from "preact/hooks";

import { html, makeSubmitHandler } from "../lib/html.js";
import { useTable } from "../lib/table_context.js";
import { useAsyncAction } from "../lib/use_async_action.js";
import { useResponse } from "../lib/use_response.js";
import { ErrorMessage } from "./dialog.js";
import { FieldList } from "./field_input.js";
import { ForecastDetails } from "./forecast.js";
import { createFormDraftStore } from "./form_drafts.js";
import { RuleLinks } from "./rule_link.js";

/** @typedef {import("../api/protocol.js").OfferView} OfferView */
/** @typedef {import("../api/protocol.js").Values} Values */
/** @typedef {import("../api/http.js").ServerError} ServerError */

/**
 * The form for any offer. Only changed values are sent, so the others use the server's current defaults.
 * @param {object} props
 * @param {OfferView} props.offer
 * @param {() => void} props.onDone
 * @param {Values} [props.values] Initial values.
 * @param {ServerError} [props.error] The error from submitting the offer without its form.
 * @param {number} [props.amendedId] The id of the action that the choice replaces, if any.
 */
export function OfferForm({ offer, onDone, values: initialValues = {}, error: initialError, amendedId }) {
  const table = useTable();
  const amending = amendedId !== undefined;
  const draft = createFormDraftStore(table.id, offer);
  const [restoredValues, setRestoredValues] = useState(() => (amending ? {} : draft.loadValues()));
  const [values, setValues] = useState({ ...restoredValues, ...initialValues });
  const { runAction, busy, error, clearError } = useAsyncAction(initialError);
  const choice = { offer: offer.id, actor: offer.actor, values };
  const { forecast, validationError } = useForecast(offer, choice, amendedId);
  const refusal = offer.wait_reason || offer.refusal || forecast?.refusal || (error?.isRefusal ? error.message : "");
  const formRef = useRef(/** @type {HTMLFormElement | null} */ (null));
  useEffect(() => {
    const firstInput = formRef.current?.querySelector("input, select, textarea");
    if (firstInput?.matches("[aria-required=true]")) /** @type {HTMLElement} */ (firstInput).focus();
  }, []);

  /** @param {boolean} override */
  const submitForm = (override) =>
    runAction(async () => {
      const submittedChoice = { ...choice, override };
      await (amending
        ? table.sendRequest("amend_action", { action_id: amendedId, choice: submittedChoice })
        : table.submitChoice(submittedChoice));
      draft.saveValues({});
      onDone();
    });
  const updateValues = (/** @type {Values} */ newValues) => {
    clearError();
    setValues(newValues);
    if (!amending) draft.saveValues(newValues);
  };
  const discardDraft = () => {
    setRestoredValues({});
    updateValues(initialValues);
  };
  const renderFields = (/** @type {boolean} */ isCollapsed) => {
    const matchingFields = offer.fields.filter((field) => field.tucked === isCollapsed);
    return (
      matchingFields.length > 0 &&
      html`<${FieldList} fields=${matchingFields} values=${values} onChange=${updateValues} />`
    );
  };
  const [visibleFields, collapsedFields] = [renderFields(false), renderFields(true)];
  const canOverride = Boolean(refusal) && !offer.wait_reason && table.view.viewer.gm;

  return html`<form class="stack" ref=${formRef} onSubmit=${makeSubmitHandler(() => submitForm(false))}>
    ${offer.detail && html`<p class="muted">${offer.detail}</p>`}
    ${offer.confirmation && html`<p class="note tone-warn">${offer.confirmation}</p>`}
    ${Object.keys(restoredValues).length > 0 &&
    html`<p class="note row space-between">
      What you typed before is still here.
      <button type="button" class="small" onClick=${discardDraft}>Discard it</button>
    </p>`}
    ${visibleFields}
    ${visibleFields && collapsedFields
      ? html`<details open=${amending}><summary>More</summary>${collapsedFields}</details>`
      : collapsedFields}
    <${RuleLinks} topics=${offer.rules} />
    <div class="form-footer stack">
      <div class="stack" aria-live="polite">
        ${validationError && !refusal
          ? html`<p class="help">${validationError}</p>`
          : html`<${ForecastDetails} forecast=${forecast} />`}
        ${refusal && html`<p class="note tone-warn">${refusal}</p>`}
      </div>
      <${ErrorMessage} error=${error?.isRefusal ? null : error} />
      ${canOverride
        ? html`<button type="button" class="big danger" onClick=${() => submitForm(true)}>
            Do it anyway
          </button>`
        : html`<button
            class="big primary"
            aria-busy=${busy}
            disabled=${Boolean(offer.wait_reason || offer.refusal) || table.readOnly}
          >
            ${amending ? "Amend, on the same dice" : offer.label.replace(/^Edit\b.*/, "Save").replace(/…$/, "")}
          </button>`}
    </div>
  </form>`;
}

/**
 * Return the `forecast` for the current values of `choice`, or a `validationError` if they are invalid.
 * @param {OfferView} offer
 * @param {import("../api/protocol.js").ChoiceInput & {values: Values}} choice
 * @param {number} [amendedId]
 */
function useForecast(offer, choice, amendedId) {
  const { sendRequest } = useTable();
  const hasChanges = offer.forecast !== null && Object.keys(choice.values).length > 0;
  const { value: forecast = offer.forecast, error } = useResponse(
    (hasChanges || offer.is_preview) && (() => sendRequest("get_forecast", { choice, amended_id: amendedId })),
    [offer, choice.values],
  );
  return { forecast: error ? null : forecast, validationError: error?.message ?? "" };
}
