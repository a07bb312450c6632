// The situation panel: its title, the turn order and the awaited inputs.

import { useEffect, useRef } from "preact/hooks";

import { Icon } from "../../../components/icons.js";
import { Portrait } from "../../../components/portrait.js";
import { groupBy, html, joinClasses } from "../../../lib/html.js";
import { useTable } from "../../../lib/table_context.js";

/** @typedef {import("../../../lib/table_context.js").TableContextValue} TableContextValue */
/** @typedef {import("../../../api/protocol.js").AwaitedInput} AwaitedInput */

/** @param {TableContextValue} table @param {AwaitedInput} awaited */
function isForThisSeat({ view }, { character_id: characterId }) {
  return view.viewer.gm ? !view.cards[characterId]?.player : view.viewer.controlled_ids.includes(characterId);
}

/**
 * Return the prompt that asks this seat to act, or "" if no input is awaited from it.
 * @param {TableContextValue} table
 */
export function getTurnPrompt(table) {
  const { situation, fight, questions } = table.view;
  const seatInput = situation?.waiting.find((awaited) => isForThisSeat(table, awaited));
  if (!seatInput) return "";
  return !questions.length && !table.view.viewer.gm && seatInput.character_id === fight?.turn ? "Your turn" : "Your move";
}

/**
 * Return the player's character whose turn follows the current one, if there is one.
 * @param {import("../../../api/protocol.js").SeatedView} view
 */
function findNextOwnCard({ fight, cards, viewer }) {
  if (!fight || viewer.gm) return undefined;
  const turnIndex = fight.order.indexOf(fight.turn);
  if (turnIndex < 0) return undefined;
  const followingIds = [...fight.order.slice(turnIndex + 1), ...fight.order.slice(0, turnIndex)];
  const nextCard = followingIds.map((id) => cards[id]).find((card) => card && !card.status.down);
  return nextCard?.controlled ? nextCard : undefined;
}

/**
 * `compact` puts the turn order beside the title, for display above the map. `children` follow the title.
 * @param {{compact?: boolean, children?: import("../../../lib/html.js").Children}} props
 */
export function Situation({ compact = false, children }) {
  const table = useTable();
  const { situation, fight, viewer, scene } = table.view;
  const turnPrompt = getTurnPrompt(table);
  useEffect(() => {
    if (turnPrompt || (viewer.gm && fight)) document.querySelector(".main-panel")?.scrollTo({ top: 0 });
  }, [turnPrompt, fight?.turn]);
  if (!situation) return null;
  // A prompted player sees only the inputs that are awaited from their own seat.
  const awaitedInputs = situation.waiting.filter((awaited) => !turnPrompt || viewer.gm || isForThisSeat(table, awaited));
  const isNext = !turnPrompt && Boolean(findNextOwnCard(table.view));
  const detailText = situation.detail || (!viewer.gm && scene?.name);
  const detail = detailText && html`<p class="situation-detail" dir="auto">${detailText}</p>`;
  const turnOrder = fight && html`<${TurnOrder} fight=${fight} />`;
  const isOrderInHeader = compact && Boolean(fight);
  return html`<div class=${joinClasses("situation", turnPrompt && "prompted", isNext && "next", compact && "compact")}>
    <div class="situation-header">
      <h2 dir="auto">${situation.title}</h2>
      ${isOrderInHeader ? turnOrder : detail} ${children}
    </div>
    ${!isOrderInHeader && turnOrder}
    <div class="situation-status" hidden=${!situation.waiting.length && !isOrderInHeader}>
      <div class="awaited-inputs" role="status" hidden=${!situation.waiting.length}>
        ${turnPrompt || isNext ? html`<strong>${turnPrompt || "You are next"}</strong>${" "}` : html`<${Icon} name="hourglass" />`}
        <span class="grow">${!turnPrompt && "Waiting for "}<${AwaitedInputList} awaitedInputs=${awaitedInputs} /></span>
      </div>
      ${isOrderInHeader && detail}
    </div>
  </div>`;
}

/**
 * For the GM, each name is a button that selects the character.
 * @param {{awaitedInputs: AwaitedInput[]}} props
 */
function AwaitedInputList({ awaitedInputs }) {
  const { view, actorId, selectActor } = useTable();
  const renderName = (/** @type {AwaitedInput} */ { character_id: characterId }) => {
    const text = view.cards[characterId]?.name ?? "the GM";
    if (!view.viewer.gm || !characterId || characterId === actorId) return html`<b>${text}</b>`;
    return html`<button class="link" onClick=${() => selectActor(characterId)}>${text}</button>`;
  };
  const clauses = groupBy(awaitedInputs, (awaited) => awaited.activity).map(
    ([activity, group]) => html`${intersperse(group.map(renderName), ", ")} ${activity}`,
  );
  return html`${intersperse(clauses, "; ")}.`;
}

/** @param {unknown[]} items @param {string} separator */
const intersperse = (items, separator) => items.map((item, index) => [index ? separator : "", item]);

/** @param {{fight: import("../../../api/protocol.js").FightView}} props */
function TurnOrder({ fight }) {
  const { view } = useTable();
  const listRef = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => {
    const currentItem = /** @type {HTMLElement | null} */ (listRef.current?.querySelector("[aria-current]"));
    if (currentItem) listRef.current?.scrollTo({ left: currentItem.offsetLeft - 32 });
  }, [fight.turn]);
  const fighters = fight.order.map((id) => view.cards[id]).filter(Boolean);
  return html`<ol class="turn-order" ref=${listRef} aria-label="Turn order" tabindex="0">
    ${fighters.map(
      (card) => html`<li
        key=${card.id}
        title=${card.name}
        class=${joinClasses(card.controlled && "controlled", card.status.down && "down")}
        aria-current=${card.id === fight.turn ? "step" : undefined}
      >
        <${Portrait} card=${card} /><span class="fighter-name">${card.status.down ? html`<s>${card.name}</s>` : card.name}</span>
      </li>`,
    )}
  </ol>`;
}
