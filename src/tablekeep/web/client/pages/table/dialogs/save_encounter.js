import { useState } from "preact/hooks";

import { downloadFile } from "../../../api/http.js";
import { Dialog, ErrorMessage } from "../../../components/dialog.js";
import { FieldInput } from "../../../components/field_input.js";
import { html, makeSubmitHandler } from "../../../lib/html.js";
import { useTable } from "../../../lib/table_context.js";
import { useAsyncAction } from "../../../lib/use_async_action.js";
import { makeField, toFileName } from "./download_helpers.js";

const NAME_FIELD = makeField("text", "Name", "");
const PARTY_FIELD = makeField(
  "toggle",
  "With the party",
  true,
  "Anyone who is at a table already is not loaded twice.",
);

/** @param {{onClose: () => void}} props */
export function SaveEncounterDialog({ onClose }) {
  const { id: tableId, key, view } = useTable();
  const { runAction, busy, error } = useAsyncAction();
  const [name, setName] = useState(view.table.name);
  const [includesParty, setIncludesParty] = useState(true);
  const downloadEncounter = () =>
    runAction(async () => {
      const query = new URLSearchParams({ name, ...(includesParty ? {} : { npcs: "" }) });
      const fileName = toFileName(name || view.table.name, "yaml");
      await downloadFile(`api/tables/${tableId}/encounter?${query}`, fileName, { key });
      onClose();
    });
  return html`<${Dialog} title="Save as an encounter" onClose=${onClose}>
    <form class="stack" onSubmit=${makeSubmitHandler(downloadEncounter)}>
      <p class="muted">The NPCs as they are now, hidden ones too, in one file for any table or the lab.</p>
      <${FieldInput} field=${NAME_FIELD} value=${name} onChange=${setName} />
      <${FieldInput} field=${PARTY_FIELD} value=${includesParty} onChange=${setIncludesParty} />
      <${ErrorMessage} error=${error} />
      <button class="big primary" aria-busy=${busy}>Save the file</button>
    </form>
  <//>`;
}
