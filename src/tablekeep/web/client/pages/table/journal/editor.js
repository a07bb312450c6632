// The form that writes a page. Its draft stays in `localStorage` until it is saved or discarded.

import { useId, useRef, useState } from "preact/hooks";

import { uploadFile } from "../../../api/http.js";
import { ConfirmButton, ErrorMessage } from "../../../components/dialog.js";
import { FieldInput } from "../../../components/field_input.js";
import { Icon } from "../../../components/icons.js";
import { showToast } from "../../../components/toast.js";
import { html, makeInputHandler, makeSubmitHandler } from "../../../lib/html.js";
import { useTable } from "../../../lib/table_context.js";
import { useAsyncAction } from "../../../lib/use_async_action.js";
import { findNewPageId } from "./section.js";
import { ServerRenderedText } from "./text_nodes.js";

/** @typedef {import("../../../api/protocol.js").PageSource} PageSource */
/** @typedef {{base: PageSource, values: PageSource & {shared?: boolean}}} PageDraft `base` is what the edit began from. */

/** @type {PageSource} */
export const EMPTY_SOURCE = { title: "", text: "", picture: "", folder: "", is_markdown: true, is_editable: false };
const TOGGLE_FIELDS = {
  shared: { kind: "toggle", label: "Share with everyone", help: "They can edit it too. Otherwise not even the GM reads it.", options: [] },
  is_editable: { kind: "toggle", label: "Players can edit it", help: "Once you have shown it to them.", options: [] },
  is_markdown: { kind: "toggle", label: "Format it as Markdown", options: [] },
};

/**
 * @param {object} props
 * @param {import("../../../api/protocol.js").PageView | null} props.page Null for a new page.
 * @param {PageDraft} props.draft
 * @param {(draft: PageDraft | null) => void} props.setDraft
 */
export function PageEditor({ page, draft, setDraft }) {
  const table = useTable();
  const { view, submitChoice, showPanel } = table;
  const { base, values } = draft;
  const { runAction, busy, error } = useAsyncAction();
  const [isPreviewing, setIsPreviewing] = useState(false);
  const textareaRef = useRef(/** @type {HTMLTextAreaElement | null} */ (null));
  const latestDraft = useRef(draft);
  latestDraft.current = draft;
  const [formId, folderListId] = [useId(), useId()];

  const isGm = view.viewer.gm;
  const source = page?.source;
  const hasChangedSince = Boolean(source && source.text !== base.text);
  const isGmPage = isGm && (!source || page.offers.some(({ id }) => id.startsWith("set-quest:")));
  const updateValues = (/** @type {Partial<PageDraft["values"]>} */ changes) =>
    setDraft({ base, values: { ...latestDraft.current.values, ...changes } });

  async function savePage() {
    if (source) {
      // Fields that this edit left alone keep another editor's changes.
      const changes = Object.entries(values).filter(([name, value]) => value !== base[/** @type {keyof PageSource} */ (name)]);
      await submitChoice({ offer: `edit-note:${page.id}`, values: { ...Object.fromEntries(changes), text: values.text, base: base.text } });
      if (hasChangedSince) showToast("Your changes were merged with the other edit. Where both changed a line, both are kept.", "warn");
      return setDraft(null);
    }
    const { title, text, folder } = values;
    const access = isGm ? { is_editable: values.is_editable } : { shared: values.shared ?? false };
    await submitChoice({ offer: "new-note", values: { title, text, folder, ...access } });
    setDraft(null);
    showPanel("journal", findNewPageId(view, table.connection));
  }

  function discardDraft() {
    setDraft(null);
    if (!source) showPanel("journal");
  }

  /** Put `before` and `after` around the selected text. @param {string} before @param {string} after */
  function wrapSelection(before, after) {
    const textarea = textareaRef.current;
    if (!textarea) return;
    const { selectionStart: start, selectionEnd: end } = textarea;
    textarea.setRangeText(before + textarea.value.slice(start, end) + after);
    textarea.focus();
    textarea.setSelectionRange(start + before.length, end + before.length);
    updateValues({ text: textarea.value });
  }

  /** @param {{currentTarget: HTMLInputElement}} event */
  function addPicture({ currentTarget: input }) {
    const [file] = input.files ?? [];
    input.value = "";
    if (file) runAction(async () => wrapSelection(`\n![](picture:${await uploadFile(table, file, "pictures")})\n`, ""));
  }

  /** @param {keyof typeof TOGGLE_FIELDS} name */
  const renderToggle = (name) =>
    html`<${FieldInput} field=${TOGGLE_FIELDS[name]} value=${values[name] ?? false} onChange=${(/** @type {boolean} */ value) => updateValues({ [name]: value })} />`;
  const folders = new Set(Object.values(view.journal?.pages ?? {}).map(({ folder }) => folder));

  return html`<form id=${formId} class="stack page-editor" onSubmit=${makeSubmitHandler(() => runAction(savePage))}>
    ${page && !source && html`<p class="note tone-warn">You can no longer edit this page. Saving makes a new one from your draft.</p>`}
    <div class="row">
      <label class="field page-title-field">
        <span class="field-label">Title</span>
        <input required dir="auto" maxlength="200" value=${values.title} onInput=${makeInputHandler((title) => updateValues({ title }))} />
      </label>
      <label class="field page-folder-field">
        <span class="field-label">Folder</span>
        <input dir="auto" maxlength="200" list=${folderListId} placeholder="Optional" value=${values.folder} onInput=${makeInputHandler((folder) => updateValues({ folder }))} />
      </label>
      <datalist id=${folderListId}>${[...folders].sort().map((folder) => folder && html`<option value=${folder} />`)}</datalist>
    </div>
    <div class="row tight" role="group" aria-label="Formatting">
      ${values.is_markdown &&
      !isPreviewing &&
      html`<button type="button" class="small" onClick=${() => wrapSelection("**", "**")}>Bold</button>
        <label class="button small picture-button">Picture<input type="file" accept="image/*" onChange=${addPicture} /></label>`}
      ${isGmPage &&
      !isPreviewing &&
      html`<button type="button" class="small" onClick=${() => wrapSelection("\n:::secret\n", "\n:::\n")}><${Icon} name="lock" />Secret</button>`}
      <span class="grow" />
      <button type="button" class="small quiet" aria-pressed=${isPreviewing} onClick=${() => setIsPreviewing(!isPreviewing)}>Preview</button>
    </div>
    ${isPreviewing && html`<div class="page-text"><${ServerRenderedText} text=${values.text} isMarkdown=${values.is_markdown} isPrivate /></div>`}
    <textarea ref=${textareaRef} aria-label="Text" dir="auto" hidden=${isPreviewing} value=${values.text} onInput=${makeInputHandler((text) => updateValues({ text }))} />
    <p class="help"># Heading, - list, *italic*. Names link themselves, and 2d6+1 ${isGm ? "or a check becomes" : "becomes"} a button.</p>
    ${values.picture && html`<div class="row"><button type="button" class="small" onClick=${() => updateValues({ picture: "" })}>Remove the picture above the text</button></div>`}
    ${!base.is_markdown && renderToggle("is_markdown")}
    ${isGmPage && renderToggle("is_editable")}
    ${!isGm && !source && renderToggle("shared")}
    ${hasChangedSince && html`<p class="note tone-warn" role="status">Someone has changed this page since you began. Saving keeps their text and yours.</p>`}
    <${ErrorMessage} error=${error} />
  </form>
  <div class="row">
    <button class="primary" form=${formId} aria-busy=${busy}>Save</button>
    ${values.text === base.text
      ? html`<button class="quiet" onClick=${discardDraft}>Cancel</button>`
      : html`<${ConfirmButton} class="quiet" label="Discard" title="Discard your changes?" onConfirm=${discardDraft}>
          What you have written since you last saved is lost.
        <//>`}
  </div>`;
}
