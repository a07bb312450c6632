// Animates tokens along the paths of the last action, one after another.

import { useLayoutEffect, useRef } from "preact/hooks";

import { getRemainingAnimationMs, prefersReducedMotion, setRemainingAnimationMs } from "./animation_clock.js";
import { formatTokenTransform } from "./tokens.js";

/** @typedef {import("../../../api/protocol.js").MapView["moves"]} Moves */

const STEP_MS = 130;
const PAUSE_MS = 200;
/** Longer sequences are played faster. */
const MAX_SEQUENCE_MS = 6000;

/**
 * Each token's style already has its final square, so a skipped or interrupted animation leaves it in the right one.
 * @param {import("preact").RefObject<Element>} layerRef The parent of the token elements.
 * @param {Moves} moves
 * @param {import("./geometry.js").Token[]} tokens
 */
export function useMoveAnimation(layerRef, moves, tokens) {
  const numberRef = useRef(moves.number);
  useLayoutEffect(() => {
    const isNew = moves.number !== numberRef.current;
    numberRef.current = moves.number;
    if (!isNew || prefersReducedMotion() || document.hidden) return;
    const items = moves.items.filter(({ path }) => path.length > 1);
    const naturalMs = items.reduce((sum, { path }) => sum + (path.length - 1) * STEP_MS + PAUSE_MS, 0);
    const timeScale = Math.min(1, MAX_SEQUENCE_MS / naturalMs);

    /** @type {Map<string, {square: import("../../../api/protocol.js").Square, time: number}[]>} */
    const waypointsById = new Map();
    let elapsedMs = 0;
    for (const { character_id: id, path } of items) {
      const waypoints = path.map((square, index) => ({ square, time: elapsedMs + index * STEP_MS * timeScale }));
      waypointsById.set(id, [...(waypointsById.get(id) ?? []), ...waypoints]);
      elapsedMs += ((path.length - 1) * STEP_MS + PAUSE_MS) * timeScale;
    }
    for (const element of layerRef.current?.children ?? []) {
      const token = tokens.find(({ card }) => card.id === element.getAttribute("data-token"));
      const waypoints = token && waypointsById.get(token.card.id);
      if (!waypoints) continue;
      const delay = waypoints[0].time;
      const duration = waypoints[waypoints.length - 1].time - delay;
      const keyframes = waypoints.map(({ square, time }) => ({
        transform: formatTokenTransform(square, token.size),
        offset: (time - delay) / duration,
      }));
      element.getAnimations().forEach((animation) => animation.cancel());
      element.animate(keyframes, { delay, duration, fill: "backwards" });
    }
    setRemainingAnimationMs(Math.max(getRemainingAnimationMs(), elapsedMs));
  }, [moves.number]);
}
