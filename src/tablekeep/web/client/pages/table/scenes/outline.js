// The list of adventures, in which the open one is expanded to its scenes.

import { Icon } from "../../../components/icons.js";
import { html, makeInputHandler } from "../../../lib/html.js";
import { useTable } from "../../../lib/table_context.js";
import { findAddedId, PreparationButton } from "./controls.js";

/** @typedef {import("../../../api/protocol.js").PreparationView} PreparationView */
/** @typedef {import("../../../api/protocol.js").SceneRow} SceneRow */
/**
 * @typedef {object} Navigation
 * @property {boolean} isOverview Whether a group's page is open instead of a scene.
 * @property {string} search
 * @property {(search: string) => void} setSearch
 * @property {(groupId: string) => void} openGroup An adventure's id, or "" for the scenes in none.
 * @property {(sceneId: string) => void} openScene
 */

export const LOOSE_GROUP_NAME = "Other scenes";
const MIN_SEARCHABLE_SCENES = 12;

/** @param {{preparation: PreparationView, navigation: Navigation}} props */
export function Outline({ preparation, navigation }) {
  const { view, openDialog } = useTable();
  const { adventures, adventure, scenes, loose_scene_count: looseCount, running_id: runningId } = preparation;
  const openId = adventure?.id ?? "";
  const finished = adventures.filter(({ status }) => status === "finished").reverse();
  const sceneCount = adventures.reduce((sum, row) => sum + row.scene_count, looseCount);

  /** @param {SceneRow} scene */
  const renderScene = ({ id, name, adventure_id: adventureId }) =>
    html`<li key=${id}>
      <button
        aria-current=${!navigation.isOverview && id === preparation.details?.id}
        onClick=${() => navigation.openScene(id)}
      >
        <span dir="auto">${name}</span>
        ${navigation.search && html`<small>${adventures.find((row) => row.id === adventureId)?.name}</small>`}
        ${id === view.scene_editor?.shown_scene_id && html`<${Icon} name="eye" /><span class="visually-hidden">On show</span>`}
      </button>
    </li>`;

  /** @param {{id: string, name: string, scene_count: number}} group */
  const renderGroup = ({ id, name, scene_count: count }) =>
    html`<li key=${id}>
      <button
        class="outline-group"
        aria-expanded=${id === openId}
        aria-current=${navigation.isOverview && id === openId}
        onClick=${() => navigation.openGroup(id)}
      >
        <span dir="auto">${name}</span><small>${id && id === runningId ? "Running" : count}</small>
      </button>
      ${id === openId &&
      html`<ol>
        ${scenes.map(renderScene)}
        <li><${NewSceneButton} groupId=${id} navigation=${navigation} class="outline-add" /></li>
      </ol>`}
    </li>`;

  return html`<nav class="scene-outline" aria-label="Adventures and scenes">
    ${sceneCount >= MIN_SEARCHABLE_SCENES &&
    html`<input type="search" aria-label="Find a scene" placeholder="Find a scene" value=${navigation.search} onInput=${makeInputHandler(navigation.setSearch)} />`}
    ${navigation.search
      ? html`<ol>${preparation.search_results.map(renderScene)}</ol>
          ${!preparation.search_results.length && html`<p class="help">No scene has that in its name.</p>`}`
      : html`<ul>
            ${adventures.filter(({ status }) => status !== "finished").map(renderGroup)}
            ${renderGroup({ id: "", name: adventures.length ? LOOSE_GROUP_NAME : "Scenes", scene_count: looseCount })}
          </ul>
          ${finished.length > 0 &&
          html`<details open=${adventure?.status === "finished"}>
            <summary>Finished (${finished.length})</summary>
            <ul>${finished.map(renderGroup)}</ul>
          </details>`}`}
    <div class="outline-footer">
      <${NewAdventureButton} navigation=${navigation} />
      <button class="small quiet" onClick=${() => openDialog("generate")}><${Icon} name="dice" />Generate</button>
      <button class="small quiet" onClick=${() => openDialog("library")}><${Icon} name="book" />Library</button>
    </div>
  </nav>`;
}

/** @param {{navigation: Navigation, class?: string}} props */
export function NewAdventureButton({ navigation, class: className }) {
  /** @param {PreparationView} before @param {PreparationView} after */
  const handleDone = (before, after) => navigation.openGroup(findAddedId(before.adventures, after.adventures));
  return html`<${PreparationButton} id="new-adventure" icon="plus" class=${className} onDone=${handleDone} />`;
}

/** @param {{groupId: string, navigation: Navigation, class?: string}} props */
export function NewSceneButton({ groupId, navigation, class: className }) {
  /** @param {PreparationView} before @param {PreparationView} after */
  const handleDone = (before, after) => navigation.openScene(findAddedId(before.scenes, after.scenes));
  const id = groupId ? `add-scene:${groupId}` : "new-scene";
  return html`<${PreparationButton} id=${id} icon="plus" class=${className} onDone=${handleDone} />`;
}
