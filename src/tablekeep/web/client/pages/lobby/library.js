// The lobby's library dialog: uploading, downloading and deleting packs.

import { useState } from "preact/hooks";

import { downloadFile, fetchJson } from "../../api/http.js";
import { ConfirmButton, Dialog, ErrorMessage } from "../../components/dialog.js";
import { Icon } from "../../components/icons.js";
import { LibraryRow, OverridableError } from "../../components/library.js";
import { html } from "../../lib/html.js";
import { getHostKey } from "../../lib/local_storage.js";
import { useAsyncAction } from "../../lib/use_async_action.js";

/**
 * @param {object} props
 * @param {ReturnType<typeof import("../../components/library.js").useLibrary>} props.library
 * @param {import("../../api/protocol.js").GameSummary[]} props.games
 */
export function LibraryButton({ library: { entries, error: listError, loadEntries }, games }) {
  const key = getHostKey();
  const [isOpen, setIsOpen] = useState(false);
  const [lastFile, setLastFile] = useState(/** @type {File | null} */ (null));
  const { runAction, busy, error } = useAsyncAction();
  const runMutation = (/** @type {() => Promise<unknown>} */ mutation) =>
    runAction(async () => {
      await mutation();
      await loadEntries();
    });
  /** @param {File} body @param {Record<string, string>} [flags] */
  const uploadPack = (body, flags = {}) =>
    runMutation(() => fetchJson("POST api/library", { key, body, query: { name: body.name, ...flags } }));
  const handleFileChange = (/** @type {{currentTarget: HTMLInputElement}} */ { currentTarget: input }) => {
    const file = input.files?.[0];
    input.value = "";
    if (!file) return;
    setLastFile(file);
    uploadPack(file);
  };
  const downloadEntry = (/** @type {string} */ id) =>
    runAction(() => downloadFile(`api/library/${encodeURIComponent(id)}`, `${id}.pack`, { key }));
  const deleteEntry = (/** @type {string} */ entry) =>
    runMutation(() => fetchJson("DELETE api/library/{entry}", { key, path: { entry } }));

  return html`
    <button class="quiet" onClick=${() => (setIsOpen(true), loadEntries())}><${Icon} name="book" /> Library</button>
    ${isOpen &&
    html`<${Dialog} title="Library" onClose=${() => setIsOpen(false)}>
      <div class="stack" aria-busy=${busy}>
        <p class="muted">
          Adventures, scenes and creatures that any of your tables can use. Save one here with <b>Export</b> at a table.
        </p>
        <${ErrorMessage} error=${listError} />
        ${entries?.map(
          (entry) => html`<${LibraryRow}
            key=${entry.id}
            entry=${entry}
            gameTitle=${games.find((game) => game.name === entry.game)?.title}
          >
            <button class="small" onClick=${() => downloadEntry(entry.id)}>Download</button>
            <${ConfirmButton}
              class="small"
              label="Delete"
              title="Delete “${entry.name}”?"
              onConfirm=${() => deleteEntry(entry.id)}
            >
              This cannot be undone. Tables that have added it keep their own copy.
            <//>
          <//>`,
        )}
        <label class="field">
          <span class="field-label">Upload a pack</span>
          <input type="file" onChange=${handleFileChange} />
        </label>
        <${OverridableError}
          error=${error}
          label="Replace it"
          onOverride=${() => lastFile && uploadPack(lastFile, { replace: "" })}
        />
      </div>
    <//>`}
  `;
}
