import { useEffect, useRef, useState } from "preact/hooks";

import { Dialog, ErrorMessage } from "../../../components/dialog.js";
import { html, makeInputHandler, makeSubmitHandler } from "../../../lib/html.js";
import { useTable } from "../../../lib/table_context.js";
import { useAsyncAction } from "../../../lib/use_async_action.js";

/** @param {{onClose: () => void}} props */
export function NewNpcDialog({ onClose }) {
  const { submitChoice } = useTable();
  const [line, setLine] = useState("");
  const { runAction, busy, error } = useAsyncAction();
  const inputRef = useRef(/** @type {HTMLInputElement | null} */ (null));
  useEffect(() => inputRef.current?.focus(), []);
  const addNpc = () => runAction(() => submitChoice({ offer: "add-npc", values: { line } }).then(onClose));
  return html`<${Dialog} title="New NPC" onClose=${onClose}>
    <form class="stack" onSubmit=${makeSubmitHandler(addNpc)}>
      <input
        ref=${inputRef}
        aria-label="Name"
        dir="auto"
        autocomplete="off"
        placeholder="Mara Voss, chandler, nervous"
        value=${line}
        onInput=${makeInputHandler(setLine)}
      />
      <p class="help">A name is enough. Players read what follows the first comma.</p>
      <${ErrorMessage} error=${error} />
      <button class="big primary" aria-busy=${busy}>Add</button>
    </form>
  <//>`;
}
