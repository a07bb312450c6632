// Everything that the GM prepares in a scene, except what is on its map.

import { Icon } from "../../../components/icons.js";
import { html } from "../../../lib/html.js";
import { useTable } from "../../../lib/table_context.js";
import { openPage } from "../journal/open_page.js";
import { RichText } from "../journal/rich_text.js";
import { ScenePicture } from "../play/scene_text.js";
import { TreasureEditor } from "../treasure/lazy.js";
import { CastSections } from "./cast.js";
import { ItemRow, PreparationButton, Section } from "./controls.js";
import { EventsSection } from "./events.js";
import { MapUpload } from "./map_upload.js";

/** @typedef {import("../../../api/protocol.js").SceneDetailsView} SceneDetailsView */

/** @param {{details: SceneDetailsView, navigation: import("./outline.js").Navigation}} props */
export function SceneDetails({ details, navigation }) {
  const table = useTable();
  const { id, text, notes, population, handouts, checks, challenges, exits } = details;
  const hasOffer = (/** @type {string} */ offerType) => Boolean(table.view.preparation?.offers[`${offerType}:${id}`]);
  /** @param {string} offerType @param {string} label */
  const renderAddButton = (offerType, label, icon = "plus") =>
    html`<${PreparationButton} id="${offerType}:${id}" icon=${icon} label=${label} />`;
  /** @param {string} itemType @param {string} itemId @param {string} name */
  const renderItemButtons = (itemType, itemId, name) =>
    html`<${PreparationButton} id="edit-${itemType}:${id}:${itemId}" icon="pencil" label="Edit" subject=${name} />
      <${PreparationButton} id="delete-${itemType}:${id}:${itemId}" icon="trash" subject=${name} />`;

  return html`
    <div class="scene-column">
      <${Section} title="Text and notes" actions=${renderAddButton("edit-scene", "Edit", "pencil")}>
        ${text && html`<blockquote class="read-aloud" dir="auto"><${RichText} text=${text} /></blockquote>`}
        ${notes &&
        html`<div class="scene-notes">
          <h4 class="eyebrow"><${Icon} name="lock" /> Your notes</h4>
          <${RichText} text=${notes} hasLeadIns isPrivate />
        </div>`}
        ${population && html`<p class="help">Population ${population.toLocaleString("en")}.</p>`}
      <//>
      <${PictureSection} details=${details} />
    </div>
    <div class="scene-column">
      <${CastSections} details=${details} />
      ${hasOffer("add-challenge") &&
      html`<${Section} title="Challenges" actions=${renderAddButton("add-challenge", "Challenge")}>
        <ul class="scene-items">
          ${challenges.map(
            (row) => html`<${ItemRow} key=${row.id} name=${row.name} detail=${row.detail}>${renderItemButtons("challenge", row.id, row.name)}<//>`,
          )}
        </ul>
      <//>`}
      ${hasOffer("add-check") &&
      html`<${Section} title="Checks" actions=${renderAddButton("add-check", "Check")}>
        <ul class="scene-items">
          ${checks.map(
            (check) => html`<${ItemRow} key=${check.id} name=${check.text} detail=${[check.reason, check.notes].filter(Boolean).join(" · ")}>
              ${renderItemButtons("check", check.id, check.text)}
            <//>`,
          )}
        </ul>
      <//>`}
      <${EventsSection} details=${details} />
      <${Section} title="Handouts" actions=${html`${renderAddButton("add-handout", "Handout")}${renderAddButton("link-handout", "Journal", "notes")}`}>
        <ul class="scene-items">
          ${handouts.map(
            (row) => html`<${ItemRow}
              key=${row.id}
              name=${html`<button class="scene-link" onClick=${() => openPage(table, row.id)}>${row.name}</button>`}
              detail=${row.detail}
            >
              <${PreparationButton} id="unlink-handout:${id}:${row.id}" icon="close" subject=${row.name} />
            <//>`,
          )}
        </ul>
      <//>
      <${Section} title="Treasure and shops"><${TreasureEditor} sceneId=${id} /><//>
      <${Section} title="Exits" actions=${renderAddButton("set-exits", "Edit", "pencil")}>
        <div class="row tight">
          ${exits.map(
            (row) => html`<button key=${row.id} class="small quiet" onClick=${() => navigation.openScene(row.id)}>
              <${Icon} name="forward" />${row.name}
            </button>`,
          )}
        </div>
        ${!exits.length && details.adventure_id && html`<p class="help">The adventure ends here.</p>`}
      <//>
    </div>
  `;
}

/** @param {{details: SceneDetailsView}} props */
function PictureSection({ details: { id, picture } }) {
  const { view, openDialog } = useTable();
  const { map } = view;
  return html`
    ${!map &&
    html`<${Section} title="Picture" actions=${html`<${PreparationButton} id="scene-picture:${id}" icon=${picture ? "pencil" : "plus"} label=${picture ? "Change" : "Picture"} />`}>
      <${ScenePicture} imageId=${picture} />
    <//>`}
    <${Section} title="Map">
      <${MapUpload} label="A picture or a Universal VTT file" />
      <div class="row tight">
        ${map?.grid.has_image
          ? html`<button class="small" onClick=${() => openDialog("grid")}>Fit the grid</button>`
          : html`<${PreparationButton} id="grid:${id}" />`}
        <${PreparationButton} id="unmap:${id}" />
      </div>
    <//>
  `;
}
