// Translates pointer and keyboard events into tool calls and camera movement.

import { useRef } from "preact/hooks";

import { getDistance } from "./geometry.js";

/** @typedef {import("../../../api/protocol.js").Point} Point */
/** @typedef {import("./drawing_tools.js").MapTool} MapTool */
/** @typedef {{start: Point, kind: "tap" | "drag" | "pan", isRepeated?: boolean}} Gesture */

/** Movement below this distance still counts as a tap. */
const DRAG_THRESHOLD_PX = 8;
export const ZOOM_STEP = 1.4;

/** @type {Record<string, Point>} */
const ARROW_DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * Return the pointer event handlers for the map element. A drag pans if `tool.onDragStart` returns false.
 * @param {import("./camera.js").Camera} camera
 * @param {MapTool} tool
 * @param {(point: Point | null) => void} onHover
 */
export function usePointerHandlers(camera, tool, onHover) {
  const pointers = useRef(/** @type {Map<number, Point>} */ (new Map())).current;
  const gestureRef = useRef(/** @type {Gesture | null} */ (null));

  /** @param {MouseEvent} event @returns {Point} */
  const getClientPoint = (event) => [event.clientX, event.clientY];

  /** @param {PointerEvent} event */
  function onPointerDown(event) {
    /** @type {Element} */ (event.currentTarget).setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, getClientPoint(event));
    if (gestureRef.current?.kind === "drag") tool.cancelGesture();
    const isPrimaryPress = pointers.size === 1 && event.button === 0;
    gestureRef.current = { start: getClientPoint(event), kind: isPrimaryPress ? "tap" : "pan" };
  }

  /** @param {PointerEvent} event */
  function onPointerMove(event) {
    const [from, to, gesture] = [pointers.get(event.pointerId), getClientPoint(event), gestureRef.current];
    if (!from || !gesture) return onHover(camera.toMapPoint(to));
    if (gesture.kind === "tap") {
      if (getDistance(gesture.start, to) < DRAG_THRESHOLD_PX) return;
      gesture.kind = tool.onDragStart(camera.toMapPoint(gesture.start), event.shiftKey) ? "drag" : "pan";
    }
    pointers.set(event.pointerId, to);
    if (gesture.kind === "drag") return tool.onDrag(camera.toMapPoint(to));
    const pivot = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
    camera.panBy((to[0] - from[0]) / pointers.size, (to[1] - from[1]) / pointers.size);
    if (!pivot) return;
    const midpoint = camera.toMapPoint([(to[0] + pivot[0]) / 2, (to[1] + pivot[1]) / 2]);
    camera.zoomBy((getDistance(to, pivot) || 1) / (getDistance(from, pivot) || 1), midpoint);
  }

  /** @param {PointerEvent} event */
  function onPointerUp(event) {
    if (!pointers.delete(event.pointerId) || pointers.size) return;
    const { kind, isRepeated } = gestureRef.current ?? {};
    const point = camera.toMapPoint(getClientPoint(event));
    gestureRef.current = null;
    if (event.type === "pointercancel") tool.cancelGesture();
    else if (kind === "tap" && !(isRepeated && tool.ignoresDoubleClick)) tool.onTap(point, event.shiftKey);
    else if (kind === "drag") tool.onDragEnd(point);
  }

  /** @param {WheelEvent} event */
  function onWheel(event) {
    event.preventDefault();
    // Browsers report a touchpad pinch as a wheel event with `ctrlKey` and much smaller deltas.
    const pixels = event.deltaY * (event.deltaMode ? 32 : 1) * (event.ctrlKey ? 3 : 1);
    camera.zoomBy(2 ** (-pixels / 400), camera.toMapPoint(getClientPoint(event)));
  }

  return {
    onPointerDown,
    // Only mouse events count the clicks of a double click.
    onMouseDown: (/** @type {MouseEvent} */ event) => gestureRef.current && (gestureRef.current.isRepeated = event.detail > 1),
    onPointerMove,
    onPointerUp,
    onPointerCancel: onPointerUp,
    onPointerLeave: () => onHover(null),
    onWheel,
    // Suppress the synthetic click after a touch, which would hit any button that the tap has just displayed.
    ontouchend: (/** @type {TouchEvent} */ event) => event.cancelable && event.preventDefault(),
  };
}

/**
 * Return the map's keydown handler. Arrow keys move the cursor, and Enter taps at its position.
 * @param {import("./camera.js").Camera} camera
 * @param {MapTool} tool
 * @param {{cursor: Point, moveCursor: (point: Point) => void, moveToNextToken: () => void, cancelSelection: () => void}} controls
 */
export const makeKeyHandler =
  (camera, tool, { cursor, moveCursor, moveToNextToken, cancelSelection }) =>
  (/** @type {KeyboardEvent} */ event) => {
    const direction = ARROW_DIRECTIONS[event.key];
    const distance = tool.cursorStep * (event.shiftKey ? 5 : 1);
    /** @type {Record<string, () => void>} */
    const commands = {
      Enter: () => tool.onTap(cursor, event.shiftKey),
      " ": () => tool.onTap(cursor, event.shiftKey),
      Escape: cancelSelection,
      n: moveToNextToken,
      "+": () => camera.zoomBy(ZOOM_STEP, cursor),
      "=": () => camera.zoomBy(ZOOM_STEP, cursor),
      "-": () => camera.zoomBy(1 / ZOOM_STEP, cursor),
      0: camera.toggleFit,
    };
    const command = direction
      ? () => moveCursor([cursor[0] + direction[0] * distance, cursor[1] + direction[1] * distance])
      : commands[event.key];
    if (!command || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    command();
  };
