// Puts the answer to a balance query on the table, or into the scene that the GM is preparing.

import { useState } from "preact/hooks";

import { ErrorMessage } from "../../components/dialog.js";
import { html } from "../../lib/html.js";
import { useSubscription, useTable } from "../../lib/table_context.js";
import { useAsyncAction } from "../../lib/use_async_action.js";

/** @param {{query: import("../../api/protocol.js").BalanceQuery, result: import("../../api/protocol.js").BalanceResult}} props */
export function AddFoesButtons({ query, result: { count, foe } }) {
  const { view, submitChoice, openedSceneId } = useTable();
  const { runAction, busy, error } = useAsyncAction();
  const [message, setMessage] = useState("");
  useSubscription({ scene_id: openedSceneId });
  const { scene_id: sceneId, shown_scene_id: shownId } = view.scene_editor ?? {};
  if (count < 1) return null;

  /** @param {string} scene @param {string} destination */
  const addFoes = (scene, destination) =>
    runAction(async () => {
      for (const reference of [{ ...query.foe, count }, ...(query.other_foes ?? [])]) {
        await submitChoice({ offer: "add-foes", values: { source: reference.source, name: reference.name, count: reference.count ?? 1, scene } });
      }
      setMessage(`${count} × ${foe} ${count === 1 ? "is" : "are"} ${destination}. Those just added are hidden.`);
    });
  if (message) return html`<p class="note tone-good" role="status">${message}</p>`;
  return html`<div class="row">
      <button class="primary" aria-busy=${busy} onClick=${() => addFoes("", "on the table")}>Put ${count} on the table</button>
      ${sceneId &&
      sceneId !== shownId &&
      html`<button aria-busy=${busy} onClick=${() => addFoes(sceneId, `in “${view.scene?.name}”`)}>Add to “${view.scene?.name}”</button>`}
    </div>
    <${ErrorMessage} error=${error} />`;
}
