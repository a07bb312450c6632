// The map tools that select, target, place and move tokens.

import { useEffect, useRef, useState } from "preact/hooks";

import { listTargetIds, resolveTargetId } from "../../../components/target_picker.js";
import { showErrorToast } from "../../../components/toast.js";
import { html } from "../../../lib/html.js";
import { useSubscription, useTable } from "../../../lib/table_context.js";
import { makeSnapFunctions } from "./drawing_tools.js";
import {
  getBoundingRectangle,
  getSquareCenter,
  getTokenBounds,
  getTokenCenter,
  isInRectangle,
  isSamePoint,
  toSquare,
  toSvgPath,
} from "./geometry.js";
import { Ruler } from "./layers.js";

/** @typedef {import("../../../api/protocol.js").Point} Point */
/** @typedef {import("./geometry.js").Token} Token */
/** @typedef {import("../../../api/protocol.js").CharacterCardView} CharacterCardView */
/** @typedef {import("./drawing_tools.js").MapTool} MapTool */
/** @typedef {ReturnType<typeof useTokenTool>} TokenTool */
/** @typedef {{token: Token, grip: Point} | {corners: [Point, Point]}} Drag `grip` is the held square's offset in the token. */

/**
 * Return whether `id` names a token of an inactive scene's cast, NPCs or starting squares, which has no character in play.
 * @param {string} id
 */
export const isPreparedId = (id) => id.includes(":");

/**
 * With `isSelectMode`, or while Shift is held, the GM's taps and drags change the selection and move nothing.
 * @param {Token[]} tokens
 * @param {import("../../../api/protocol.js").MapGridView} grid
 * @param {boolean} isSelectMode
 */
export function useTokenTool(tokens, grid, isSelectMode) {
  const table = useTable();
  const { submitChoice, sendRequest, view, cards, readOnly, actorId, selectTarget } = table;
  const { gm } = view.viewer;
  const [selection, setSelection] = useState({ ids: /** @type {string[]} */ ([]), previousId: "", isFromTap: false });
  const [drag, setDrag] = useState(/** @type {Drag | null} */ (null));
  const dragRef = useRef(drag);
  const isPreviewPending = useRef(false);
  const snap = makeSnapFunctions(grid).toSquareCenter;
  const sceneSuffix = gm ? `:${view.scene_editor?.scene_id}` : "";

  /** @param {CharacterCardView} card */
  const canControl = (card) => !readOnly && (gm || card.controlled);
  /** @param {string} id */
  const findToken = (id) => tokens.find(({ card }) => card.id === id);
  /**
   * Return the tokens that cover `point`, topmost first.
   * @param {Point} point
   */
  const listTokensAt = (point) => tokens.filter((token) => isInRectangle(point, getTokenBounds(token))).reverse();

  const offerList = (table.panelId !== "map" && view.offers[actorId]) || { offers: [], target_ids: [] };
  const targetIds = listTargetIds(offerList);
  const selectedCards = cards.filter((card) => selection.ids.includes(card.id));
  const unplacedCards = cards.filter((card) => card.controlled && card.id === actorId && !findToken(card.id));
  // The GM controls every token, so a tap on a valid target must not start moving it.
  const isTargeting = selection.isFromTap && selectedCards.some((card) => targetIds.includes(card.id));
  const movableCards = isTargeting ? [] : (selectedCards.length ? selectedCards : unplacedCards).filter(canControl);
  const selectTokens = (/** @type {string[]} */ ...ids) => {
    if (ids.length === 1 && targetIds.includes(ids[0])) selectTarget(ids[0]);
    setSelection({ ids, previousId: "", isFromTap: false });
  };
  const draggedToken = drag && "token" in drag ? drag.token : null;
  const movingId = draggedToken?.card.id ?? (movableCards.length === 1 ? movableCards[0].id : "");
  // When a fight starts or a turn ends, a tap must not move the token that was selected before.
  const turnId = view.fight?.turn;
  useEffect(
    () => () => {
      const isStale = (/** @type {string[]} */ ids) => (turnId === undefined ? !gm : ids.join() === turnId);
      setSelection((previous) => (isStale(previous.ids) ? { ...previous, ids: [] } : previous));
    },
    [turnId],
  );
  useSubscription(movingId && !isPreparedId(movingId) ? { selected_id: movingId } : {});

  /** @param {string} characterId @param {Point} square */
  function moveToken(characterId, [x, y]) {
    // A player who explores keeps the token selected, so that each further move is one tap.
    if (gm || view.fight || !findToken(characterId)) selectTokens();
    else selectTokens(characterId);
    const choice = isPreparedId(characterId)
      ? { offer: `place${sceneSuffix}`, values: { characters: [characterId], x, y } }
      : { offer: `move-token${sceneSuffix}`, actor: characterId, values: { x, y } };
    return submitChoice(choice).catch(showErrorToast);
  }

  /**
   * Move the selection so that `leader` ends on `square`, in the same formation. Characters without a token are placed
   * around `square` instead.
   * @param {Point} square
   */
  function moveSelection([x, y], leader = findToken(movableCards[0].id)) {
    if (movableCards.length === 1) return moveToken(movableCards[0].id, [x, y]);
    const characters = movableCards.map((card) => card.id);
    const choice =
      leader && characters.every(findToken)
        ? { offer: `move-tokens${sceneSuffix}`, values: { characters, dx: x - leader.square[0], dy: y - leader.square[1] } }
        : { offer: `place${sceneSuffix}`, values: { characters, x, y } };
    selectTokens();
    return submitChoice(choice).catch(showErrorToast);
  }

  /** @param {string[]} stackedIds The tapped tokens, topmost first. */
  function selectTappedToken(stackedIds) {
    // Repeated taps cycle down through stacked tokens, and then clear the selection.
    const nextId = stackedIds[selection.ids.length === 1 ? stackedIds.indexOf(selection.ids[0]) + 1 : 0];
    const isTarget = targetIds.includes(nextId);
    if (isTarget) selectTarget(nextId);
    // The action panel shows all that a player can know of a target.
    const ids = nextId && (gm || !isTarget) ? [nextId] : [];
    setSelection({ ids, previousId: movableCards.length === 1 ? movableCards[0].id : "", isFromTap: true });
  }

  /** @param {Drag | null} newDrag */
  function updateDrag(newDrag) {
    dragRef.current = newDrag;
    setDrag(newDrag);
  }

  /** @param {Point} point @param {Point} grip @returns {Point} */
  const getDropSquare = ([x, y], grip) => toSquare(snap([x - grip[0], y - grip[1]]));

  /** @type {MapTool} */
  const tool = {
    hint: isSelectMode
      ? "Tap tokens, or drag a box around them."
      : formatHint(
          movableCards,
          movableCards.every((card) => findToken(card.id)),
        ),
    cursorStep: 1,
    ignoresDoubleClick: true,
    snap,
    onTap(point, isShiftHeld) {
      const stackedIds = listTokensAt(point).map(({ card }) => card.id);
      if (gm && (isSelectMode || isShiftHeld)) {
        const [id] = stackedIds;
        if (id) selectTokens(...(selection.ids.includes(id) ? selection.ids.filter((other) => other !== id) : [...selection.ids, id]));
      } else if (stackedIds.length) selectTappedToken(stackedIds);
      else if (movableCards.length && isInRectangle(point, [0, 0, grid.width, grid.height])) {
        moveSelection(toSquare(point));
      } else selectTokens();
    },
    onDragStart(point, isShiftHeld) {
      const controlledTokens = listTokensAt(point).filter(({ card }) => canControl(card));
      const token = controlledTokens.find(({ card }) => selection.ids.includes(card.id)) ?? controlledTokens[0];
      const [x, y] = toSquare(point);
      if (gm && (isSelectMode || isShiftHeld)) updateDrag({ corners: [point, point] });
      else updateDrag(token ? { token, grip: [x - token.square[0], y - token.square[1]] } : null);
      return Boolean(dragRef.current);
    },
    onDrag(point) {
      const currentDrag = dragRef.current;
      if (!currentDrag) return;
      if ("corners" in currentDrag) return updateDrag({ corners: [currentDrag.corners[0], point] });
      const { token, grip } = currentDrag;
      const square = getDropSquare(point, grip);
      if (isSamePoint(token.square, square)) return;
      updateDrag({ token: { ...token, square }, grip });
      if (isPreviewPending.current || isPreparedId(token.card.id)) return;
      isPreviewPending.current = true;
      const clearPending = () => (isPreviewPending.current = false);
      sendRequest("preview_drag", { character_id: token.card.id, square }).then(clearPending, clearPending);
    },
    async onDragEnd(point) {
      const endedDrag = dragRef.current;
      if (!endedDrag) return;
      if ("corners" in endedDrag) {
        const box = getBoundingRectangle(endedDrag.corners[0], point);
        const boxedTokens = tokens.filter((token) => isInRectangle(getTokenCenter(token), box));
        selectTokens(...new Set([...selection.ids, ...boxedTokens.map(({ card }) => card.id)]));
      } else {
        const [{ id }, square] = [endedDrag.token.card, getDropSquare(point, endedDrag.grip)];
        const isGroupDrag = movableCards.length > 1 && selection.ids.includes(id);
        const hasMoved = !isSamePoint(findToken(id)?.square ?? square, square);
        if (hasMoved) await (isGroupDrag ? moveSelection(square, findToken(id)) : moveToken(id, square));
      }
      if (dragRef.current === endedDrag) updateDrag(null);
    },
    cancelGesture: () => updateDrag(null),
    renderPreview(cursor) {
      if (drag && "corners" in drag) {
        return html`<path class="map-selection" d=${toSvgPath(getBoundingRectangle(...drag.corners))} />`;
      }
      const from = !isSelectMode && findToken(movingId)?.square;
      const to = draggedToken ? getSquareCenter(draggedToken.square) : cursor && snap(cursor);
      if (!from || !to || isSamePoint(getSquareCenter(from), to)) return null;
      return html`<${Ruler} from=${getSquareCenter(from)} to=${to} grid=${grid} />`;
    },
  };

  /** @param {string} characterId */
  function liftToken(characterId) {
    selectTokens();
    const choice = isPreparedId(characterId)
      ? { offer: `lift-tokens${sceneSuffix}`, values: { characters: [characterId] } }
      : { offer: `lift-token${sceneSuffix}`, actor: characterId };
    submitChoice(choice).catch(showErrorToast);
  }

  return {
    tool,
    selectedCards,
    isTargeting,
    targetId: resolveTargetId(offerList, table.targetId),
    movingId,
    previousCard: findToken(selection.previousId)?.card,
    draggedToken,
    selectTokens,
    canControl,
    moveToken,
    liftToken,
    findToken,
  };
}

/** @param {CharacterCardView[]} movableCards @param {boolean} arePlaced */
function formatHint(movableCards, arePlaced) {
  if (!movableCards.length) return "";
  const subject = movableCards.length > 1 ? `these ${movableCards.length}` : movableCards[0].name;
  return `Tap a square to ${arePlaced ? "move" : "put"} ${subject} there.`;
}
