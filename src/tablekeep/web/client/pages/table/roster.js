// Character cards, grouped by side, with the party first.

import { useEffect, useMemo, useRef } from "preact/hooks";

import { Icon, IconButton } from "../../components/icons.js";
import { Portrait } from "../../components/portrait.js";
import { describeHealth, ResourceMeter, StatList, TagList } from "../../components/status.js";
import { groupBy, html, joinClasses } from "../../lib/html.js";
import { useTable } from "../../lib/table_context.js";

/** @typedef {import("../../api/protocol.js").CharacterCardView} CharacterCardView */

const SIDE_HEADINGS = new Map([["Neutral", "Also here"], ["Others", "Also here"]]);

/** @param {CharacterCardView} card */
const isOutsider = (card) => card.npc && card.side !== "Party";

export function Roster() {
  const { cards, view, readOnly, openDialog } = useTable();
  useEffect(() => {
    document.querySelector(".roster .current-turn")?.scrollIntoView({ block: "nearest" });
  }, [view.fight?.turn]);
  const activePlayerNames = new Set(cards.map((card) => card.player));
  const idleSeats = view.seats.filter((seat) => seat.id !== "gm" && seat.online && !activePlayerNames.has(seat.name));
  return html`
    ${groupBy([...cards].sort((first, second) => Number(isOutsider(first)) - Number(isOutsider(second))), (card) => card.side).map(
      ([side, members]) => html`<div class="side" key=${side}>
        <h2 class="eyebrow">${SIDE_HEADINGS.get(side) ?? side}</h2>
        ${members.map((card) => html`<${CharacterCard} key=${card.id} card=${card} />`)}
      </div>`,
    )}
    ${!cards.length && html`<p class="help">No characters yet.</p>`}
    ${idleSeats.length > 0 &&
    html`<p class="help">Choosing a character: ${idleSeats.map((seat) => seat.name).join(", ")}.</p>`}
    ${!readOnly &&
    html`<div class="row tight">
      <button class="small quiet grow" onClick=${() => openDialog("tools")}><${Icon} name="plus" />Add a character</button>
      ${view.viewer.gm && html`<button class="small quiet" onClick=${() => openDialog("new-npc")}>New NPC</button>`}
    </div>`}
  `;
}

/**
 * Clicking the card opens the sheet. For the GM it selects the character, and a separate button opens the sheet.
 * @param {{card: CharacterCardView}} props
 */
export function CharacterCard({ card }) {
  const table = useTable();
  const tableRef = useRef(table);
  tableRef.current = table;
  const { viewer, fight, seats } = table.view;
  const hasTurn = fight?.turn === card.id;
  const isActor = table.actorId === card.id;
  const isOnline = seats.some((seat) => seat.name === card.player && seat.online);
  // Memoized because a roster can have hundreds of cards, and an action changes few of them.
  return useMemo(
    () => html`<${CharacterCardBody} ...${{ card, hasTurn, isActor, isOnline }} tableRef=${tableRef} />`,
    [card, hasTurn, isActor, isOnline, viewer],
  );
}

/** @param {{card: CharacterCardView, hasTurn: boolean, isActor: boolean, isOnline: boolean, tableRef: {current: import("../../lib/table_context.js").TableContextValue}}} props */
function CharacterCardBody({ card, hasTurn, isActor, isOnline, tableRef }) {
  const { id, name, player, hidden, inactive, status } = card;
  const { gm, seat_id: seatId } = tableRef.current.view.viewer;
  const openSheet = () => tableRef.current.showPanel("sheet", id);
  const selectCharacter = () => {
    const { selectActor, showPanel } = tableRef.current;
    selectActor(id);
    showPanel("play");
  };
  const nameButtonProps = gm
    ? { onClick: selectCharacter, "aria-label": `Act for ${name}`, "aria-current": isActor }
    : { onClick: openSheet, "aria-label": `Sheet: ${name}` };
  const title =
    seatId === "screen"
      ? html`<span class="card-name" dir="auto">${name}</span>`
      : html`<button class="card-name" dir="auto" ...${nameButtonProps}>${name}</button>`;

  return html`<div
    class=${joinClasses("card", hasTurn && "current-turn", hidden && "gm-only", (status.down || inactive) && "down")}
    data-character=${id}
  >
    <${Portrait} card=${card} />
    <div class="card-body">
      <div class="card-header">
        ${title} ${hasTurn && html`<span class="visually-hidden">Their turn.</span>`}
        ${player
          ? html`<small class=${joinClasses("presence", isOnline && "online")}>
              ${player}${!isOnline && html`<span class="visually-hidden"> (offline)</span>`}
            </small>`
          : html`<small>${status.subtitle}</small>`}
      </div>
      <div class="card-bars">${status.bars.map((bar) => html`<${ResourceMeter} bar=${bar} />`)}</div>
      <div class="card-stats">
        ${hidden && html`<span class="tag tone-magic"><${Icon} name="hidden" />Hidden</span>`}
        ${inactive && html`<span class="tag">Sitting out</span>`}
        ${!status.down &&
        !status.bars.length &&
        status.wound_level &&
        html`<span class="tag tone-${describeHealth(card).tone}">${status.wound_level}</span>`}
        ${!status.down &&
        html`<${StatList} stats=${status.stats} />`}<${TagList} tags=${status.tags} />
      </div>
    </div>
    ${gm &&
    html`<${IconButton} icon="notes" label="Sheet: ${name}" class="quiet card-sheet" onClick=${openSheet} />`}
  </div>`;
}
