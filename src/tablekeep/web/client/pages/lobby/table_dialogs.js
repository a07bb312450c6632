// The dialogs that rename and export a saved table, and report the uploads that a backup has lost.

import { useState } from "preact/hooks";

import { downloadFile, fetchJson } from "../../api/http.js";
import { Dialog, ErrorMessage } from "../../components/dialog.js";
import { html, makeInputHandler, makeSubmitHandler } from "../../lib/html.js";
import { getHostKey } from "../../lib/local_storage.js";
import { useAsyncAction } from "../../lib/use_async_action.js";

/** @typedef {import("../../api/protocol.js").TableSummary} TableSummary */

/** @param {{table: TableSummary, onChange: () => Promise<unknown>, onClose: () => void}} props */
export function RenameDialog({ table, onChange, onClose }) {
  const [name, setName] = useState(table.name);
  const renameTable = async () => {
    await fetchJson("POST api/tables/{table}/name", { path: { table: table.id }, key: getHostKey(), json: { name } });
    await onChange();
  };
  return html`<${FormDialog} title="Rename “${table.name}”" submitLabel="Rename" onSubmit=${renameTable} onClose=${onClose}>
    <label class="field">
      <span class="field-label">The table’s name</span>
      <input dir="auto" autofocus value=${name} onInput=${makeInputHandler(setName)} />
    </label>
  <//>`;
}

/** @param {{table: TableSummary, onClose: () => void}} props */
export function ExportDialog({ table, onClose }) {
  const [omitHistory, setOmitHistory] = useState(false);
  const path = `api/tables/${table.id}/export${omitHistory ? "?no-history" : ""}`;
  const exportTable = () => downloadFile(path, `${table.name}.tablekeep`, { key: getHostKey() });
  return html`<${FormDialog} title="Export “${table.name}”" submitLabel="Download" onSubmit=${exportTable} onClose=${onClose}>
    <p>An export holds pictures and the GM’s secrets, but no keys.</p>
    <label class="field field-toggle">
      <span class="field-label">Leave out the history</span>
      <input type="checkbox" role="switch" checked=${omitHistory} onChange=${() => setOmitHistory(!omitHistory)} />
    </label>
    <p class="help">The file then has no undo or redo, and only the pictures in use. It keeps the log.</p>
  <//>`;
}

/** @param {{warnings: string[], onClose: () => void}} props */
export const LostUploadsDialog = ({ warnings, onClose }) =>
  html`<${Dialog} title="Some uploads are missing" onClose=${onClose}>
    <p>
      The rest of the table is whole. A backup’s pictures are in the <code>uploads</code> directory beside it, where${" "}
      <code>tablekeep tables import</code> finds them. If they are lost, upload them again.
    </p>
    <ul class="upload-warnings">
      ${warnings.map((warning) => html`<li key=${warning}>${warning}</li>`)}
    </ul>
  <//>`;

/**
 * A dialog that closes when `onSubmit` resolves, and shows the error if it rejects.
 * @param {object} props
 * @param {string} props.title
 * @param {string} props.submitLabel
 * @param {() => Promise<unknown>} props.onSubmit
 * @param {() => void} props.onClose
 * @param {import("../../lib/html.js").Children} props.children
 */
function FormDialog({ title, submitLabel, onSubmit, onClose, children }) {
  const { runAction, busy, error } = useAsyncAction();
  const submitForm = () => runAction(() => onSubmit().then(onClose));
  return html`<${Dialog} title=${title} onClose=${onClose}>
    <form class="stack" onSubmit=${makeSubmitHandler(submitForm)}>
      ${children}
      <${ErrorMessage} error=${error} />
      <button class="primary" aria-busy=${busy}>${submitLabel}</button>
    </form>
  <//>`;
}
