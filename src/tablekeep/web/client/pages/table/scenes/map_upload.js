// The control that uploads a scene's map.

import { fetchJson } from "../../../api/http.js";
import { ErrorMessage } from "../../../components/dialog.js";
import { Icon } from "../../../components/icons.js";
import { showToast } from "../../../components/toast.js";
import { html } from "../../../lib/html.js";
import { useTable } from "../../../lib/table_context.js";
import { useAsyncAction } from "../../../lib/use_async_action.js";

const GRID_FOUND_MESSAGE = "A grid was found. If the blue lines match the picture, you are done.";
const NO_GRID_MESSAGE = "No grid was found in this picture. Mark one, set the squares across, or turn the grid off.";

/** @param {import("../../../api/protocol.js").MapGridView} grid @param {import("../../../api/protocol.js").UploadedMap} upload */
function describeImport({ width, height }, upload) {
  const counts = Object.entries({ wall: upload.wall_count, door: upload.door_count, light: upload.light_count })
    .filter(([, count]) => count)
    .map(([noun, count]) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`);
  const contents = counts.length ? `, with ${new Intl.ListFormat("en-GB").format(counts)}` : "";
  return `The map is ${width} squares by ${height}${contents}.${upload.missing_image_name && " The file has no picture."}`;
}

/** @param {{label: string}} props */
export function MapUpload({ label }) {
  const { id: tableId, key, submitChoice, openDialog, view, connection } = useTable();
  const { runAction, busy, error } = useAsyncAction();

  /** @param {File} file */
  async function uploadMap(file) {
    const options = { path: { table: tableId }, query: { name: file.name }, key, body: file };
    const upload = await fetchJson("POST api/tables/{table}/maps", options);
    await submitChoice({ offer: `backdrop:${view.scene_editor?.scene_id}`, values: upload.values });
    const grid = connection.seatedView?.map?.grid;
    if (!grid) return;
    // A Universal VTT file states its grid, even if its picture comes separately.
    const isGridExact = !file.type.startsWith("image/") || view.map?.grid.missing_image_name;
    if (isGridExact) showToast(describeImport(grid, upload));
    else openDialog("grid", upload.is_grid_guessed ? NO_GRID_MESSAGE : GRID_FOUND_MESSAGE);
  }

  /** @param {{currentTarget: HTMLInputElement}} event */
  function handleFileChange({ currentTarget: input }) {
    const [file] = input.files ?? [];
    input.value = "";
    if (file) runAction(() => uploadMap(file));
  }

  return html`
    <label class="file-drop" aria-busy=${busy}>
      <${Icon} name="upload" /><span>${busy ? "Reading the map…" : label}</span>
      <input type="file" onChange=${handleFileChange} />
    </label>
    <${ErrorMessage} error=${error} />
  `;
}
