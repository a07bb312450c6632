// The page of an adventure, or of the scenes that belong to none.

import { Icon, IconButton } from "../../../components/icons.js";
import { showErrorToast } from "../../../components/toast.js";
import { html } from "../../../lib/html.js";
import { useTable } from "../../../lib/table_context.js";
import { RichText } from "../journal/rich_text.js";
import { ItemRow, PreparationButton, Section } from "./controls.js";
import { NewAdventureButton, NewSceneButton } from "./outline.js";
import { WinChance } from "./win_chance.js";

/** @typedef {{preparation: import("../../../api/protocol.js").PreparationView, navigation: import("./outline.js").Navigation}} Props */

const MAX_LISTED_ODDS = 12;

/** @param {Props} props */
export function Overview({ preparation, navigation }) {
  const { openDialog } = useTable();
  const { adventure, scenes } = preparation;
  if (!adventure && !scenes.length) {
    return html`<div class="panel stack">
      <p>
        Prepare scenes in secret, each with its text, picture or map, NPCs, handouts and treasure. An adventure puts them
        in order. Players see a scene only when you show it, and you can play without any.
      </p>
      <div class="row">
        <${NewAdventureButton} navigation=${navigation} class="primary" />
        <${NewSceneButton} groupId="" navigation=${navigation} class="" />
        <button onClick=${() => openDialog("generate")}><${Icon} name="dice" />Generate an adventure</button>
      </div>
    </div>`;
  }
  const newSceneButton = html`<${NewSceneButton} groupId=${adventure?.id ?? ""} navigation=${navigation} />`;
  return html`
    ${adventure &&
    html`<${Section} title="Story" actions=${html`<${PreparationButton} id="edit-adventure:${adventure.id}" icon="pencil" label="Edit" />`}>
      ${adventure.about && html`<p class="adventure-blurb" dir="auto">${adventure.about}</p>`}
      ${adventure.introduction &&
      html`<details>
        <summary><${Icon} name="lock" /> Introduction</summary>
        <div class="scene-notes"><${RichText} text=${adventure.introduction} hasLeadIns isPrivate /></div>
      </details>`}
      ${adventure.characters.length > 0 && html`<p class="help">Ready-made party: ${adventure.characters.join(", ")}.</p>`}
    <//>`}
    <${Section} title="Scenes" actions=${newSceneButton}>
      ${scenes.length ? html`<${SceneList} preparation=${preparation} navigation=${navigation} />` : html`<p class="help">The first scene is where it starts.</p>`}
    <//>
  `;
}

/** @param {Props} props */
function SceneList({ preparation: { scenes }, navigation }) {
  const { view, submitChoice } = useTable();
  const oddsIds = scenes.filter((scene) => scene.has_fight).slice(0, MAX_LISTED_ODDS).map(({ id }) => id);
  return html`<ol class="scene-items">
    ${scenes.map((scene, index) => {
      const { id, name, npc_count: npcCount, exit_names: exitNames } = scene;
      const details = [
        id === view.scene_editor?.shown_scene_id ? "On show" : scene.is_visited && "Visited",
        scene.has_map && "Map",
        npcCount > 0 && `${npcCount} NPC${npcCount === 1 ? "" : "s"}`,
        exitNames.length > 0 ? `Leads to ${exitNames.join(" or ")}` : scene.is_ending && "An ending",
      ];
      /** @param {string} direction @param {number} position */
      const renderMoveButton = (direction, position) =>
        html`<${IconButton}
          icon="back"
          label="Move ${direction}: ${name}"
          class="quiet move-${direction}"
          disabled=${position < 1 || position > scenes.length}
          onClick=${() => submitChoice({ offer: `move-scene:${id}`, values: { position } }).catch(showErrorToast)}
        />`;
      return html`<${ItemRow}
        key=${id}
        leading=${html`<span class="scene-number" aria-hidden="true">${index + 1}</span>`}
        name=${html`<button class="scene-link" onClick=${() => navigation.openScene(id)}>${name}</button>`}
        detail=${html`${details.filter(Boolean).join(" · ")} ${oddsIds.includes(id) && html`<${WinChance} sceneId=${id} />`}`}
      >
        ${renderMoveButton("up", index)}${renderMoveButton("down", index + 2)}
      <//>`;
    })}
  </ol>`;
}
