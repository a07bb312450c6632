// The characters, scenes and fog that are hidden from the players. The list of pages marks those that are shared.

import { showErrorToast } from "../../../components/toast.js";
import { html } from "../../../lib/html.js";
import { useTable } from "../../../lib/table_context.js";
import { JournalSection } from "./section.js";

/** @typedef {{name: string, detail?: string, actionLabel?: string, onClick?: () => unknown}} HiddenItem */

export function HiddenItems() {
  const table = useTable();
  const groups = Object.entries(listHiddenItems(table)).filter(([, items]) => items.length);
  return html`<${JournalSection} title="Hidden from the players" icon="hidden">
    ${!groups.length && html`<p class="muted">No character, scene or fog is hidden.</p>`}
    ${groups.map(
      ([title, items]) => html`<div key=${title}>
        <h3 class="eyebrow">${title}</h3>
        <ul class="plain-list hidden-items">
          ${items.map(
            ({ name, detail, actionLabel, onClick }) => html`<li>
              <span class="grow"><b dir="auto">${name}</b> <small>${detail}</small></span>
              ${actionLabel &&
              html`<button class="small" aria-label="${actionLabel}: ${name}" onClick=${onClick}>
                ${actionLabel}
              </button>`}
            </li>`,
          )}
        </ul>
      </div>`,
    )}
  <//>`;
}

/** @param {import("../../../lib/table_context.js").TableContextValue} table @returns {Record<string, HiddenItem[]>} */
function listHiddenItems({ view, cards, submitChoice, showPanel }) {
  const scenes = view.scene_editor?.scenes ?? [];
  const shownScene = scenes.find((scene) => scene.is_shown);
  const makeOpenAction = (/** @type {string} */ id) => ({ actionLabel: "Open", onClick: () => showPanel("map", id) });
  const foggedNames = shownScene?.fogged_character_ids.map((id) => view.cards[id].name) ?? [];
  return {
    Characters: cards
      .filter((card) => card.hidden)
      .map(({ id, name }) => ({
        name,
        actionLabel: "Reveal",
        onClick: () => submitChoice({ offer: "reveal", actor: id }).catch(showErrorToast),
      })),
    "On the map on show": [
      ...(shownScene && describeHiddenContent(shownScene)
        ? [{ name: shownScene.name, detail: describeHiddenContent(shownScene), ...makeOpenAction(shownScene.id) }]
        : []),
      ...(foggedNames.length
        ? [{ name: foggedNames.join(", "), detail: "Under the fog. Players know of them, but not where." }]
        : []),
    ],
    "Scenes not on show": scenes
      .filter((scene) => !scene.is_shown)
      .map((scene) => ({ name: scene.name, detail: describeHiddenContent(scene), ...makeOpenAction(scene.id) })),
  };
}

/** @param {import("../../../api/protocol.js").SceneSummary} scene */
function describeHiddenContent(scene) {
  const { square_count: squareCount, fogged_square_count: foggedCount, secret_drawing_count: secretDrawingCount } = scene;
  const percentage =
    foggedCount === squareCount ? "All" : `${Math.max(1, Math.floor((100 * foggedCount) / squareCount))}%`;
  const sentences = [
    foggedCount && `${percentage} under fog.`,
    secretDrawingCount && `${secretDrawingCount} secret ${secretDrawingCount === 1 ? "drawing" : "drawings"}.`,
  ];
  return sentences.filter(Boolean).join(" ");
}
