// The part of the scene editor that lists the scene's shops and containers.

import { Icon } from "../../../components/icons.js";
import { html } from "../../../lib/html.js";
import { useSubscription, useTable } from "../../../lib/table_context.js";
import { EditingButtons, TradeButton } from "./controls.js";

/** @param {{sceneId: string}} props */
export function TreasureEditor({ sceneId }) {
  const { treasure_editor: editor } = useTable().view;
  useSubscription({ treasure_scene_id: sceneId });
  if (editor?.scene_id !== sceneId) return null;
  return html`<div class="stack treasure-editor">
    ${editor.entries.map(
      ({ summary: { id, kind, name, is_hidden: isHidden }, description, offers }) => html`<details key=${id}>
        <summary>
          <${Icon} name=${kind === "shop" ? "shop" : "chest"} /> <b dir="auto">${name}</b>
          ${isHidden && html` <span class="tag tone-magic">Hidden</span>`}
          <small dir="auto">${description}</small>
        </summary>
        <${EditingButtons} offers=${offers} name=${name} />
      </details>`,
    )}
    <div class="row tight">
      ${editor.offers.map(
        (offer) => html`<${TradeButton} key=${offer.id} class="small" offer=${offer} opensForm><${Icon} name="plus" />${offer.label}<//>`,
      )}
    </div>
  </div>`;
}
