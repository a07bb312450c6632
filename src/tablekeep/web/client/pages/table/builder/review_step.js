// The builder's last step: errors, warnings, the portrait and the submit button.

import { ErrorMessage } from "../../../components/dialog.js";
import { showErrorToast, showToast } from "../../../components/toast.js";
import { html } from "../../../lib/html.js";
import { useTable } from "../../../lib/table_context.js";
import { useAsyncAction } from "../../../lib/use_async_action.js";
import { PortraitPicker } from "../sheet/portrait_picker.js";
import { EMPTY_DRAFT, getDisplayedValues } from "./draft.js";
import { listErrors } from "./sheet_diff.js";

/** @typedef {import("./draft.js").BuilderDraft} BuilderDraft */
/** @typedef {{draft: BuilderDraft, builderView: import("../../../api/protocol.js").BuilderView, updateDraft: (changes: Partial<BuilderDraft>) => void}} DraftProps */

/** @param {DraftProps} props */
export function ReviewStep({ draft, builderView, updateDraft }) {
  const { subjectId } = useTable();
  const warnings = builderView.problems
    .filter((diagnostic) => diagnostic.notice)
    .map((diagnostic) => diagnostic.message);
  const errors = listErrors(builderView);
  return html`
    <${DiagnosticList} title="To mend first" tone="bad" messages=${errors} />
    ${!errors.length && html`<p class="note tone-good"><bdi>${builderView.values.name}</bdi> is ready to play.</p>`}
    <${DiagnosticList} title="Worth a thought" tone="warn" messages=${warnings} />
    ${!subjectId &&
    html`<${PortraitPicker}
      imageId=${draft.portrait}
      onChange=${(/** @type {string} */ portrait) => updateDraft({ portrait })}
    />`}
  `;
}

/** @param {{title: string, tone: string, messages: string[]}} props */
const DiagnosticList = ({ title, tone, messages }) =>
  messages.length
    ? html`<div class="note builder-diagnostics tone-${tone}" role="group" aria-label=${title}>
        <strong>${title}</strong>
        <ul>${messages.map((message) => html`<li>${message}</li>`)}</ul>
      </div>`
    : null;

/**
 * Only the GM can submit a character that has errors.
 * @param {DraftProps} props
 */
export function SubmitButton({ draft, builderView, updateDraft }) {
  const { view, connection, submitChoice, selectActor, showPanel, subjectId } = useTable();
  const { runAction, busy, error } = useAsyncAction();
  const hasErrors = listErrors(builderView).length > 0;
  const override = hasErrors && view.viewer.gm && Boolean(builderView.values.name);

  async function createCharacter() {
    const previousIds = connection.seatedView?.roster ?? [];
    await submitChoice({ offer: "make-character", values: getDisplayedValues(draft.answers, builderView), override });
    const createdId = connection.seatedView?.roster.filter((id) => !previousIds.includes(id)).at(-1) ?? "";
    const imageId = draft.portrait;
    updateDraft(EMPTY_DRAFT);
    if (createdId && imageId) {
      submitChoice({ offer: "portrait", actor: createdId, values: { picture: imageId } }).catch(showErrorToast);
    }
    if (view.viewer.gm) return showPanel("sheet", createdId);
    selectActor(createdId);
    showPanel("play");
  }

  async function saveChanges() {
    await submitChoice({
      offer: "edit-character",
      actor: subjectId,
      values: getDisplayedValues(draft.answers, builderView),
      override,
    });
    updateDraft(EMPTY_DRAFT);
    showPanel("sheet", subjectId);
    if (!view.viewer.gm && !view.solo) showToast("Your changes take effect when the GM approves them.", "good");
  }
  const [gmLabel, playerLabel] = subjectId
    ? ["Save the changes", view.solo ? "Save the changes" : "Send to the GM"]
    : ["Add to the table", "Join the table"];
  return html`
    <button
      class="big grow ${override ? "danger" : "primary"}"
      disabled=${hasErrors && !override}
      aria-busy=${busy}
      onClick=${() => runAction(subjectId ? saveChanges : createCharacter)}
    >
      ${override ? `${subjectId ? "Save" : "Add"} them anyway` : view.viewer.gm ? gmLabel : playerLabel}
    </button>
    <${ErrorMessage} error=${error} />
  `;
}
