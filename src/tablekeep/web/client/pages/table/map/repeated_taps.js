import { useRef } from "preact/hooks";

import { getDistance } from "./geometry.js";

/** @typedef {import("../../../api/protocol.js").Point} Point */

const DOUBLE_TAP_MS = 400;
const DOUBLE_TAP_RADIUS_SQUARES = 0.25;

/** Return a function that records a tap, and returns whether it is the second of a double tap. */
export function useRepeatedTapCheck() {
  const previousRef = useRef({ point: /** @type {Point} */ ([0, 0]), time: -Infinity });
  return (/** @type {Point} */ point) => {
    const [previous, time] = [previousRef.current, performance.now()];
    previousRef.current = { point, time };
    return time - previous.time < DOUBLE_TAP_MS && getDistance(previous.point, point) < DOUBLE_TAP_RADIUS_SQUARES;
  };
}
