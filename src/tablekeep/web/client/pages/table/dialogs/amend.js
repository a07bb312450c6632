// Undoes the action of a log line, or replaces it with another choice on the same dice.

import { useRef, useState } from "preact/hooks";

import { Dialog, ErrorMessage } from "../../../components/dialog.js";
import { Icon } from "../../../components/icons.js";
import { OfferForm } from "../../../components/offer_form.js";
import { groupBy, html, makeInputHandler } from "../../../lib/html.js";
import { useSubscription, useTable } from "../../../lib/table_context.js";
import { useAsyncAction } from "../../../lib/use_async_action.js";

/** @typedef {import("../../../api/protocol.js").AmendView} AmendView */

/** @param {{onClose: () => void}} props */
export function AmendDialog({ onClose }) {
  const { view, dialogSubjectId: lineId } = useTable();
  const { amend } = view;
  useSubscription({ amended_line_id: lineId });
  const actionId = amend?.action.id;
  const initialActionId = useRef(actionId);
  initialActionId.current ??= actionId;
  return html`<${Dialog} title=${lineId ? "Undo or amend" : "Amend the last action"} onClose=${onClose}>
    ${amend &&
    actionId !== initialActionId.current &&
    html`<p class="note tone-warn" role="alert">Someone has just acted, so this is now the last action.</p>`}
    ${amend && lineId && !amend.refusal
      ? html`<${UndoControls} action=${amend.action} lineId=${lineId} onDone=${onClose} />`
      : html`<p class="muted">${amend?.action.label ?? "There is no action to amend."}</p>`}
    ${amend &&
    (amend.refusal
      ? html`<p class="note tone-warn">${amend.refusal}</p>`
      : html`<${AmendForm} key=${actionId} ...${amend} onDone=${onClose} />`)}
  <//>`;
}

/** @param {{action: AmendView["action"], lineId: string, onDone: () => void}} props */
function UndoControls({ action, lineId, onDone }) {
  const { sendRequest } = useTable();
  const { runAction, busy, error } = useAsyncAction();
  const undoAction = () =>
    runAction(() => sendRequest("undo_action", { action_id: action.id, line_id: lineId }).then(onDone));
  return html`
    <div class="row space-between">
      <b>${action.label}</b>
      <button aria-busy=${busy} onClick=${undoAction}><${Icon} name="undo" />Undo this</button>
    </div>
    <${ErrorMessage} error=${error} />
  `;
}

/** @param {AmendView & {onDone: () => void}} props */
function AmendForm({ action, choice, offers, onDone }) {
  const [offerId, setOfferId] = useState(choice.offer);
  const offer = offers.find((candidate) => candidate.id === offerId);
  const applicableValues = Object.entries(choice.values).filter(([name, value]) => {
    const field = offer?.fields.find((candidate) => candidate.name === name);
    const options = field?.options.map((option) => option.value) ?? [];
    return field && (!options.length || [value].flat().every((item) => options.includes(String(item))));
  });
  const renderOption = (/** @type {{id: string, label: string}} */ { id, label }) =>
    html`<option value=${id}>${label}</option>`;
  return html`
    <label class="field">
      <span class="field-label">It should have been</span>
      <select value=${offerId} onChange=${makeInputHandler(setOfferId)}>
        ${!offer && renderOption({ id: offerId, label: "Choose…" })}
        ${groupBy(offers, (candidate) => candidate.group).map(([group, groupOffers]) =>
          group
            ? html`<optgroup label=${group}>${groupOffers.map(renderOption)}</optgroup>`
            : groupOffers.map(renderOption),
        )}
      </select>
    </label>
    ${offer &&
    html`<${OfferForm}
      key=${offerId}
      offer=${offer}
      values=${Object.fromEntries(applicableValues)}
      onDone=${onDone}
      amendedId=${action.id}
    />`}
  `;
}
