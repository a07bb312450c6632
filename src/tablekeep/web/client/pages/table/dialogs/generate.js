// Generates an adventure for the table's party, and adds it to the scenes.

import { useEffect, useState } from "preact/hooks";

import { fetchJson } from "../../../api/http.js";
import { Dialog, ErrorMessage } from "../../../components/dialog.js";
import { FieldList } from "../../../components/field_input.js";
import { showToast } from "../../../components/toast.js";
import { html, makeSubmitHandler } from "../../../lib/html.js";
import { useTable } from "../../../lib/table_context.js";
import { useAsyncAction } from "../../../lib/use_async_action.js";

/** @param {{onClose: () => void}} props */
export function GenerateDialog({ onClose }) {
  const table = useTable();
  const { game } = table.view.table;
  const [fields, setFields] = useState(/** @type {import("../../../api/protocol.js").Field[] | null} */ (null));
  const [values, setValues] = useState({});
  const [controller] = useState(() => new AbortController());
  const { runAction, busy, error } = useAsyncAction();
  const requestOptions = { key: table.key, signal: controller.signal };

  useEffect(() => {
    runAction(async () => {
      setFields((await fetchJson("GET api/generator", { ...requestOptions, query: { game } })).fields);
    });
    return () => controller.abort();
  }, []);

  const generateAdventure = () =>
    runAction(async () => {
      const request = { ...requestOptions, path: { table: table.id }, json: { values } };
      const { id, name } = await fetchJson("POST api/tables/{table}/generate", request);
      await table.submitChoice({ offer: "import-pack", values: { files: [id] } });
      onClose();
      // The toast outlet of this dialog is removed in the next render.
      setTimeout(() => showToast(`“${name}” is added.`, "good"));
    });

  return html`<${Dialog} title="Generate an adventure" onClose=${onClose}>
    <form class="stack" onSubmit=${makeSubmitHandler(generateAdventure)}>
      ${fields?.length === 0 && html`<p class="muted">This game has no story content to generate one from.</p>`}
      <${ErrorMessage} error=${error} />
      ${fields?.length
        ? html`<${FieldList} fields=${fields} values=${values} onChange=${setValues} game=${game} />
            <p class="help">
              It is tuned for the party at this table, or for the ready-made one if there is none. Players see nothing
              until you run it.
            </p>
            <button class="primary" aria-busy=${busy}>${busy ? "Generating…" : "Generate"}</button>`
        : null}
    </form>
  <//>`;
}
