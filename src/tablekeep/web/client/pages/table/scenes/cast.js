// A scene's prepared cast, and the NPCs that were left in it.

import { Portrait } from "../../../components/portrait.js";
import { describeHealth } from "../../../components/status.js";
import { html } from "../../../lib/html.js";
import { useTable } from "../../../lib/table_context.js";
import { ItemRow, PreparationButton, Section } from "./controls.js";
import { WinChance } from "./win_chance.js";

const VISIBILITY_LABELS = { visible: "Visible", hidden: "Hidden", on_sight: "Appears on sight" };

/** @param {{details: import("../../../api/protocol.js").SceneDetailsView}} props */
export function CastSections({ details: { id, cast, cards, has_fight: hasFight } }) {
  const hasMap = Boolean(useTable().view.map);
  const suspendedCards = Object.values(cards).filter((card) => card.id.startsWith("npc:"));
  const actions = html`
    <${PreparationButton} id="cast-npc:${id}" icon="plus" label="NPC" />
    <${PreparationButton} id="cast-creature:${id}" icon="plus" label="Bestiary" />
    <${PreparationButton} id="cast-file:${id}" icon="upload" label="File" />
  `;
  return html`
    <${Section} title="Cast" actions=${actions}>
      <ul class="scene-items">
        ${cast.map((entry) => {
          const unplacedCount = hasMap ? entry.count - entry.placed_count : 0;
          const details = [
            entry.creature !== entry.name && entry.creature,
            entry.side,
            VISIBILITY_LABELS[entry.visibility],
            unplacedCount > 0 && `${unplacedCount} not on the map`,
            entry.description,
          ];
          return html`<${ItemRow}
            key=${entry.id}
            leading=${html`<${Portrait} card=${{ ...entry, npc: true }} />`}
            name=${entry.count > 1 ? `${entry.name} × ${entry.count}` : entry.name}
            detail=${entry.problem ? html`<span class="tag tone-bad">${entry.problem}</span>` : details.filter(Boolean).join(" · ")}
          >
            <${PreparationButton} id="edit-cast:${id}:${entry.id}" icon="pencil" label="Edit" subject=${entry.name} />
            <${PreparationButton} id="delete-cast:${id}:${entry.id}" icon="trash" subject=${entry.name} />
          <//>`;
        })}
      </ul>
      ${hasFight && html`<p><${WinChance} sceneId=${id} /></p>`}
    <//>
    ${suspendedCards.length > 0 &&
    html`<${Section} title="Here now">
      <ul class="scene-items">
        ${suspendedCards.map((card) => {
          const subject = `${id}:${card.id.slice("npc:".length)}`;
          const details = [card.side, card.hidden && "Hidden", describeHealth(card).text];
          return html`<${ItemRow} key=${card.id} leading=${html`<${Portrait} card=${card} />`} name=${card.name} detail=${details.filter(Boolean).join(" · ")}>
            <${PreparationButton} id="fetch-npc:${subject}" class="small quiet" />
            <${PreparationButton} id="delete-npc:${subject}" icon="trash" subject=${card.name} />
          <//>`;
        })}
      </ul>
    <//>`}
  `;
}
