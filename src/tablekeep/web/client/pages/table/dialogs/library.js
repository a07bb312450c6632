// Adds an adventure, a scene or creatures to the table, from the library or from a file.

import { useState } from "preact/hooks";

import { fetchJson, uploadFile } from "../../../api/http.js";
import { Dialog, ErrorMessage } from "../../../components/dialog.js";
import { LibraryRow, OverridableError, useLibrary } from "../../../components/library.js";
import { showToast } from "../../../components/toast.js";
import { html } from "../../../lib/html.js";
import { useTable } from "../../../lib/table_context.js";
import { useAsyncAction } from "../../../lib/use_async_action.js";

/** @param {{onClose: () => void}} props */
export function LibraryDialog({ onClose }) {
  const table = useTable();
  const { entries, error: listError } = useLibrary(table.key);
  const { runAction, busy, error } = useAsyncAction();
  const [lastImport, setLastImport] = useState({ name: "", files: /** @type {string[]} */ ([]) });
  const gameEntries = entries?.filter((entry) => entry.game === table.view.table.game);

  /** @param {string} name @param {string[]} files @param {boolean} override */
  async function importPack(name, files, override) {
    setLastImport({ name, files });
    await table.submitChoice({ offer: "import-pack", values: { files }, override });
    onClose();
    // The toast outlet of this dialog is removed in the next render.
    setTimeout(() => showToast(`“${name}” is added.`, "good"));
  }
  const addEntry = (/** @type {import("../../../api/protocol.js").LibraryEntry} */ entry) =>
    runAction(async () => {
      const path = { table: table.id, entry: entry.id };
      const { id } = await fetchJson("POST api/tables/{table}/library/{entry}", { key: table.key, path });
      await importPack(entry.name, [id], false);
    });
  const addFiles = (/** @type {{currentTarget: HTMLInputElement}} */ { currentTarget: input }) => {
    const files = [...(input.files ?? [])];
    input.value = "";
    if (!files.length) return;
    const { name } = files.find((file) => !file.type.startsWith("image/")) ?? files[0];
    runAction(async () => importPack(name, await Promise.all(files.map((file) => uploadFile(table, file))), false));
  };

  return html`<${Dialog} title="Add from the library" onClose=${onClose}>
    <div class="stack" aria-busy=${busy}>
      <${ErrorMessage} error=${listError} />
      <${OverridableError}
        error=${error}
        label="Add it anyway"
        onOverride=${() => runAction(() => importPack(lastImport.name, lastImport.files, true))}
      />
      ${gameEntries?.length === 0 &&
      html`<p class="muted">The library has nothing for this game yet. <b>Export</b> saves things to it.</p>`}
      ${gameEntries?.map(
        (entry) => html`<${LibraryRow} key=${entry.id} entry=${entry}>
          <button aria-label="Add ${entry.name}" onClick=${() => addEntry(entry)}>Add</button>
        <//>`,
      )}
      <label class="field">
        <span class="field-label">Or add a file</span>
        <input type="file" multiple onChange=${addFiles} />
      </label>
      <p class="help">A .pack file, or YAML with the pictures that it names. Players see nothing until you show it.</p>
    </div>
  <//>`;
}
