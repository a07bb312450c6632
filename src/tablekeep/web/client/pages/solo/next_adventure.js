// Starts an adventure at a table that has none running.

import { useEffect, useState } from "preact/hooks";

import { fetchJson } from "../../api/http.js";
import { ErrorMessage } from "../../components/dialog.js";
import { html, makeSubmitHandler } from "../../lib/html.js";
import { useTable } from "../../lib/table_context.js";
import { useAsyncAction } from "../../lib/use_async_action.js";
import { AdventurePicker, getDefaultSelection, readPendingSelection, storePendingSelection } from "./adventure_picker.js";

/** @typedef {import("./adventure_picker.js").AdventureSelection} AdventureSelection */

/** Starts the adventure that was chosen on the Play now page at once, if there is one. */
export function NextAdventure() {
  const { id, key } = useTable();
  const [choices, setChoices] = useState(/** @type {import("../../api/protocol.js").AdventureChoices | null} */ (null));
  const [selection, setSelection] = useState(() => readPendingSelection(id));
  const { runAction, busy, error } = useAsyncAction();
  const routeOptions = { path: { table: id }, key };
  const loadChoices = async () => setChoices(await fetchJson("GET api/tables/{table}/adventures", routeOptions));
  const startAdventure = (/** @type {AdventureSelection} */ json) =>
    runAction(async () => {
      storePendingSelection(id, null);
      await fetchJson("POST api/tables/{table}/adventures", { ...routeOptions, json }).catch(async (thrownError) => {
        await loadChoices();
        throw thrownError;
      });
    });
  useEffect(() => void (selection ? startAdventure(selection) : runAction(loadChoices)), []);

  if (!choices) {
    return error ? html`<${ErrorMessage} error=${error} />` : html`<span class="loading" role="status">Setting the scene…</span>`;
  }
  const current = selection ?? getDefaultSelection(choices);
  return html`<form
    class="stack next-adventure"
    onSubmit=${makeSubmitHandler(() => startAdventure(current))}
  >
    <${AdventurePicker} choices=${choices} selection=${current} onChange=${setSelection} />
    <div class="stack start-bar">
      <${ErrorMessage} error=${error} />
      <button class="big primary" aria-busy=${busy}>${busy ? "Setting the scene…" : "Start"}</button>
    </div>
  </form>`;
}
