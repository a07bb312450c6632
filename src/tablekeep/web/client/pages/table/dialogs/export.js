// Exports an adventure, a scene or chosen creatures, to a file or to the library.

import { useEffect, useState } from "preact/hooks";

import { fetchJson, fetchRoute, saveBlob } from "../../../api/http.js";
import { Dialog } from "../../../components/dialog.js";
import { FieldInput } from "../../../components/field_input.js";
import { Icon } from "../../../components/icons.js";
import { OverridableError } from "../../../components/library.js";
import { showErrorToast, showToast } from "../../../components/toast.js";
import { html } from "../../../lib/html.js";
import { useTable } from "../../../lib/table_context.js";
import { useAsyncAction } from "../../../lib/use_async_action.js";
import { makeField, toFileName } from "./download_helpers.js";

/** @typedef {import("../../../api/protocol.js").ExportRequest} ExportRequest */

const NAME_FIELD = makeField("text", "Name of the pack", "");
const CREATURES_FIELD = makeField("many", "Creatures and people", []);
const DESCRIPTIONS = {
  adventure: "Every scene as you prepared it, with its maps, pictures, journal pages and the homebrew that it needs.",
  scene: "The scene as you prepared it, with its map, pictures, handouts and the homebrew that it needs.",
  creatures: "Those that you choose, with their portraits and the homebrew that they need.",
};

/**
 * The dialog's subject is `adventure:ID`, `scene:ID` or `creatures`.
 * @param {{onClose: () => void}} props
 */
export function ExportDialog({ onClose }) {
  const { id: tableId, key, view, dialogSubjectId } = useTable();
  const [kind, id] = /** @type {[ExportRequest["kind"], string]} */ (dialogSubjectId.split(":"));
  const [name, setName] = useState(`${view.table.name} creatures`);
  const [creatures, setCreatures] = useState(/** @type {string[]} */ ([]));
  const { runAction, busy, error } = useAsyncAction();
  const subject = kind === "creatures" ? name : id;
  const options = { key, path: { table: tableId }, json: { kind, subject, creatures } };

  const downloadPack = () =>
    runAction(async () => {
      const response = await fetchRoute("POST api/tables/{table}/pack-export", options);
      saveBlob(await response.blob(), toFileName(subject, "pack"));
      onClose();
    });
  const saveToLibrary = (/** @type {Record<string, string>} */ query) =>
    runAction(async () => {
      const entry = await fetchJson("POST api/tables/{table}/library", { ...options, query });
      onClose();
      // The toast outlet of this dialog is removed in the next render.
      setTimeout(() => showToast(`“${entry.name}” is in the library.`, "good"));
    });

  return html`<${Dialog} title="Export ${kind}" onClose=${onClose}>
    <div class="stack" aria-busy=${busy}>
      <p class="muted">${DESCRIPTIONS[kind]} It holds your secrets, so keep it from players.</p>
      ${kind === "creatures" &&
      html`<${FieldInput} field=${NAME_FIELD} value=${name} onChange=${setName} />
        <${CreaturePicker} value=${creatures} onChange=${setCreatures} />`}
      <${OverridableError} error=${error} label="Replace it" onOverride=${() => saveToLibrary({ replace: "" })} />
      <div class="row">
        <button class="primary grow" onClick=${() => saveToLibrary({})}>Save to library</button>
        <button class="grow" onClick=${downloadPack}><${Icon} name="download" />Download</button>
      </div>
    </div>
  <//>`;
}

/** @param {{value: string[], onChange: (names: string[]) => void}} props */
function CreaturePicker({ value, onChange }) {
  const { sendRequest } = useTable();
  const [names, setNames] = useState(/** @type {string[] | null} */ (null));
  useEffect(() => {
    sendRequest("search_homebrew", {}).then((homebrew) => setNames(homebrew.exportable_creatures), showErrorToast);
  }, []);
  if (!names) return html`<span class="loading" role="status">Loading…</span>`;
  if (!names.length) return html`<p class="note">This table has no homebrew creature, and nobody in a scene’s cast.</p>`;
  const options = names.map((name) => ({ value: name, label: name, help: "" }));
  const field = { ...CREATURES_FIELD, options, default: names };
  return html`<${FieldInput} field=${field} value=${value} onChange=${onChange} />`;
}
