// What the map shows for its tokens, and what its camera follows.

import { useMemo, useRef } from "preact/hooks";

import { html, joinClasses } from "../../../lib/html.js";
import { useTable } from "../../../lib/table_context.js";
import { getTokenBounds, getTokenCenter, toSvgPath } from "./geometry.js";
import { RangeOverlays } from "./layers.js";
import { useMoveAnimation } from "./move_animation.js";
import { TokenShape } from "./tokens.js";

/** @typedef {import("./geometry.js").Token} Token */
/** @typedef {import("../../../api/protocol.js").CharacterCardView} CharacterCardView */

/**
 * Return the tokens in drawing order: the fallen first, and then large before small.
 * @param {import("../../../api/protocol.js").MapView} map
 * @param {CharacterCardView[]} cards
 * @returns {Token[]}
 */
export const listTokens = (map, cards) =>
  cards
    .filter((card) => map.tokens[card.id])
    .map((card) => ({ card, square: map.tokens[card.id], size: map.sizes[card.id] ?? 1 }))
    .sort((first, second) => +second.card.status.down - +first.card.status.down || second.size - first.size);

/**
 * In a fight, the camera shows the standing fighters, around a player's own character or else the one with the turn.
 * @param {import("../../../lib/table_context.js").TableContextValue} table
 * @param {Token[]} tokens
 * @returns {import("./camera.js").CameraFocus}
 */
export function getCameraFocus({ view: { fight, viewer }, actorId }, tokens) {
  const fighters = tokens.filter(({ card }) => fight?.order.includes(card.id) && !card.status.down);
  const anchorId = viewer.gm || !actorId ? fight?.turn : actorId;
  const anchorToken = tokens.find(({ card }) => card.id === anchorId);
  const rectangles = fighters.map(getTokenBounds);
  const listEdges = (/** @type {number} */ index) => rectangles.map((rectangle) => rectangle[index]);
  /** @type {import("../../../api/protocol.js").Rectangle | undefined} */
  const bounds = fighters.length
    ? [Math.min(...listEdges(0)), Math.min(...listEdges(1)), Math.max(...listEdges(2)), Math.max(...listEdges(3))]
    : undefined;
  const anchor = anchorToken && getTokenCenter(anchorToken);
  return { key: [fight?.turn, bounds, anchor].join(), fightId: bounds ? (fight?.id ?? "") : "", bounds, anchor };
}

/**
 * The tokens, above the squares that the selected one can reach.
 * @param {{map: import("../../../api/protocol.js").MapView, tokens: Token[], tokenTool: import("./token_tool.js").TokenTool}} props
 */
export function TokenOverlays({ map, tokens, tokenTool }) {
  const { view } = useTable();
  const layerRef = useRef(/** @type {Element | null} */ (null));
  useMoveAnimation(layerRef, map.moves, tokens);
  const { selectedCards, targetId, movingId, draggedToken } = tokenTool;
  const selectedIds = selectedCards.map((card) => card.id);
  const reach = map.reach?.character_id === movingId && map.reach;
  const rings = map.tokens[movingId] && view.rings[movingId];
  // Memoized, so that panning and hovering do not render each token again.
  const shapes = useMemo(
    () =>
      tokens.map((token) => {
        const { id } = token.card;
        const className = joinClasses(
          id === view.fight?.turn && "current-turn",
          id === targetId && "targeted",
          selectedIds.includes(id) && "selected",
        );
        return html`<${TokenShape} key=${id} ...${token} className=${className} />`;
      }),
    [view.cards, view.fight?.turn, map.tokens, map.sizes, selectedIds.join(), targetId],
  );
  return html`
    ${reach && html`<path class="map-reach" d=${reach.areas.map(toSvgPath).join("")} />`}
    ${rings && html`<${RangeOverlays} square=${map.tokens[movingId]} rings=${rings} />`}
    <g ref=${layerRef}>${shapes}</g>
    ${draggedToken && html`<${TokenShape} ...${draggedToken} className="drag-preview" />`}
  `;
}
