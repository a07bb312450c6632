// Administration of saved tables: renaming, backups, export, import, deletion and undeletion.

import { useEffect, useState } from "preact/hooks";

import { fetchJson } from "../../api/http.js";
import { ConfirmButton, Dialog, ErrorMessage } from "../../components/dialog.js";
import { Icon } from "../../components/icons.js";
import { showErrorToast, showToast } from "../../components/toast.js";
import { html } from "../../lib/html.js";
import { getHostKey } from "../../lib/local_storage.js";
import { useAsyncAction } from "../../lib/use_async_action.js";
import { ExportDialog, LostUploadsDialog, RenameDialog } from "./table_dialogs.js";

/** @typedef {import("../../api/protocol.js").BackupView} Backup */

/**
 * @typedef {import("../../api/protocol.js").TableSummary} TableSummary
 * @typedef {(mutation: () => Promise<object | null>, successMessage: string) => void} MutationRunner
 */

const DATE_TIME_FORMAT = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/**
 * `children` go beside its button.
 * @param {{tables: TableSummary[], onChange: () => Promise<unknown>, children: import("../../lib/html.js").Children}} props
 */
export function TableAdmin({ tables, onChange, children }) {
  const [isOpen, setIsOpen] = useState(false);
  const [warnings, setWarnings] = useState(/** @type {string[]} */ ([]));
  const { runAction, busy, error } = useAsyncAction();
  /** @type {MutationRunner} */
  const runMutation = (mutation, successMessage) =>
    void runAction(async () => {
      const response = await mutation();
      await onChange();
      const responseWarnings = response && "warnings" in response ? /** @type {string[]} */ (response.warnings) : [];
      if (responseWarnings.length) setWarnings(responseWarnings);
      else showToast(successMessage, "good");
    });

  const importTable = (/** @type {Event} */ event) => {
    const input = /** @type {HTMLInputElement} */ (event.target);
    const body = input.files?.[0];
    if (body) {
      runMutation(
        () => fetchJson("POST api/imports", { key: getHostKey(), body }).finally(() => (input.value = "")),
        "The table is imported.",
      );
    }
  };

  return html`<div class="row table-admin">
    <button class="quiet" onClick=${() => setIsOpen(true)}>
      <${Icon} name="download" /> Manage and back up tables
    </button>
    ${children}
    ${isOpen &&
    html`<${Dialog} title="Your saved tables" onClose=${() => setIsOpen(false)}>
      <div class="stack" aria-busy=${busy}>
        <${ErrorMessage} error=${error} />
        ${tables.map(
          (table) =>
            html`<${SavedTable} table=${table} runMutation=${runMutation} onChange=${onChange} key=${table.id} />`,
        )}
        <label class="field">
          <span class="field-label">Import an exported table</span>
          <input type="file" onChange=${importTable} />
        </label>
        <p class="help">After an import or a restore, players scan the new link and pick their seats.</p>
      </div>
      ${warnings.length > 0 && html`<${LostUploadsDialog} warnings=${warnings} onClose=${() => setWarnings([])} />`}
    <//>`}
  </div>`;
}

/** @param {{table: TableSummary, runMutation: MutationRunner, onChange: () => Promise<unknown>}} props */
function SavedTable({ table, runMutation, onChange }) {
  const key = getHostKey();
  const path = { table: table.id };
  const [isExpanded, setIsExpanded] = useState(false);
  const [openDialog, setOpenDialog] = useState(/** @type {"" | "rename" | "export"} */ (""));
  const closeDialog = () => setOpenDialog("");
  const [backups, setBackups] = useState(/** @type {Backup[] | null} */ (null));
  useEffect(() => {
    if (isExpanded && !table.deleted) {
      fetchJson("GET api/tables/{table}/backups", { path, key }).then(setBackups, showErrorToast);
    }
  }, [table, isExpanded]);
  /** @param {string} backupName @param {string} successMessage */
  const restoreTable = (backupName, successMessage) =>
    runMutation(
      () => fetchJson("POST api/tables/{table}/restore", { path, key, json: { backup: backupName } }),
      successMessage,
    );
  const undeleteTable = () => restoreTable("", `“${table.name}” is back, and its players keep their seats.`);
  const backUpTable = () =>
    runMutation(() => fetchJson("POST api/tables/{table}/backups", { path, key }), `“${table.name}” is backed up.`);
  const deleteTable = () =>
    runMutation(() => fetchJson("DELETE api/tables/{table}", { path, key }), `“${table.name}” is deleted.`);

  return html`<div class="panel stack" role="group" aria-label=${table.name}>
    <div class="row">
      <span class="grow">
        <b dir="auto">${table.name}</b><br />
        <small>
          ${table.played ? `Last played ${DATE_TIME_FORMAT.format(table.played * 1000)}` : "Not played yet"}
        </small>
      </span>
      ${table.deleted &&
      html`<small>Deleted</small> <button onClick=${undeleteTable}>Bring back</button>`}
    </div>
    ${!table.deleted &&
    html`<div class="table-actions">
      <button onClick=${backUpTable}>Back up now</button>
      <button onClick=${() => setOpenDialog("rename")}>Rename</button>
      <button onClick=${() => setOpenDialog("export")}>Export</button>
      <${ConfirmButton} label="Delete" title="Delete “${table.name}”?" onConfirm=${deleteTable}>
        Anyone playing is disconnected. You can bring the table back from this list.
      <//>
    </div>`}
    ${openDialog === "rename" && html`<${RenameDialog} table=${table} onChange=${onChange} onClose=${closeDialog} />`}
    ${openDialog === "export" && html`<${ExportDialog} table=${table} onClose=${closeDialog} />`}
    ${table.fault && html`<p class="note tone-bad">${table.fault}</p>`}
    ${!table.deleted &&
    html`<details open=${isExpanded} onToggle=${(/** @type {{target: HTMLDetailsElement}} */ event) => setIsExpanded(event.target.open)}>
      <summary>Go back to a backup</summary>
      <div class="stack">
        ${backups?.length === 0 && html`<p class="help">It has no backups yet.</p>`}
        ${backups?.map(
          ({ name, taken, reason }) => html`<div class="row" key=${name}>
            <span class="grow">
              ${DATE_TIME_FORMAT.format(new Date(taken))} <small>${reason.replace("-", " ")}</small>
            </span>
            <${ConfirmButton}
              label="Restore"
              title="Restore “${table.name}”?"
              onConfirm=${() => restoreTable(name, `“${table.name}” is restored. Give the players its new link.`)}
            >
              It goes back to ${DATE_TIME_FORMAT.format(new Date(taken))}, and what is there now is kept as a backup.
              Every player is signed out, and needs the new link.
            <//>
          </div>`,
        )}
      </div>
    </details>`}
  </div>`;
}
