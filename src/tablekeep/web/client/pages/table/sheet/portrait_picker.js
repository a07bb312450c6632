import { fetchJson } from "../../../api/http.js";
import { ErrorMessage } from "../../../components/dialog.js";
import { Icon } from "../../../components/icons.js";
import { html } from "../../../lib/html.js";
import { useTable } from "../../../lib/table_context.js";
import { useAsyncAction } from "../../../lib/use_async_action.js";
import { useImageUrl } from "../../../lib/use_image_url.js";

/**
 * `onChange` receives the uploaded image's id, or "" on removal.
 * @param {{imageId: string, onChange: (imageId: string) => unknown}} props
 */
export function PortraitPicker({ imageId, onChange }) {
  const { id: tableId, key } = useTable();
  const { runAction, busy, error } = useAsyncAction();
  const imageUrl = useImageUrl(imageId);

  /** @param {{currentTarget: HTMLInputElement}} event */
  function handleFileChange({ currentTarget: input }) {
    const body = input.files?.[0];
    input.value = "";
    if (!body) return;
    runAction(async () => {
      const options = { path: { table: tableId }, query: { use: "portrait" }, key, body };
      const upload = await fetchJson("POST api/tables/{table}/pictures", options);
      await onChange(upload.id);
    });
  }

  return html`<div class="stack">
    <div class="row portrait-picker">
      ${imageUrl && html`<img src=${imageUrl} alt="The portrait" />`}
      <label class="file-drop grow" aria-busy=${busy}>
        <${Icon} name="upload" />
        ${busy ? "Uploading…" : imageId ? "Change the portrait" : "Add a portrait"}
        <input type="file" accept="image/*" onChange=${handleFileChange} />
      </label>
      ${imageId &&
      html`<button type="button" class="quiet" onClick=${() => runAction(async () => onChange(""))}>
        Remove it
      </button>`}
    </div>
    <${ErrorMessage} error=${error} />
  </div>`;
}
