// Collects the points for a tool other than the token tool, and defines ping and ruler. Two taps can replace any drag.

import { useRef, useState } from "preact/hooks";

import { showErrorToast } from "../../../components/toast.js";
import { html } from "../../../lib/html.js";
import { useTable } from "../../../lib/table_context.js";
import { clamp, formatDistance, getDistance, getSquareCenter, isSamePoint, toSquare } from "./geometry.js";
import { Ruler } from "./layers.js";
import { useRepeatedTapCheck } from "./repeated_taps.js";

/** @typedef {import("../../../api/protocol.js").Point} Point */
/** @typedef {import("../../../api/protocol.js").MapGridView} MapGridView */
/** @typedef {typeof DEFAULT_TOOL_SETTINGS} ToolSettings */

/**
 * @typedef {object} MapTool
 * @property {string} hint The instruction for the user's next input.
 * @property {number} cursorStep The distance in squares that an arrow key moves the cursor.
 * @property {boolean} [ignoresDoubleClick] Whether `onTap` is skipped for the second click of a double click.
 * @property {(point: Point) => Point} snap
 * @property {(point: Point, isShiftHeld?: boolean) => void} onTap
 * @property {(point: Point, isShiftHeld?: boolean) => boolean} onDragStart Returns whether the tool handles this drag.
 * @property {(point: Point) => void} onDrag
 * @property {(point: Point) => void} onDragEnd
 * @property {() => void} cancelGesture Discards an incomplete gesture.
 * @property {(cursor: Point | null) => import("../../../lib/html.js").Children} renderPreview
 */

/** `doorId` and `lightId` select the door and the light whose settings are shown. */
export const DEFAULT_TOOL_SETTINGS = {
  tool: "token",
  style: "shadow",
  secret: false,
  label: "",
  snapsToGrid: true,
  radius: 6,
  colour: "#ffd9a0",
  doorId: "",
  lightId: "",
};

const MAX_PEN_POINTS = 1000;
const MIN_PEN_SEGMENT_LENGTH = 0.15;

/** @param {MapGridView} grid */
export const makeSnapFunctions = ({ width, height }) => ({
  /** @param {Point} point @returns {Point} */
  toPoint: ([x, y]) => [+clamp(x, 0, width).toFixed(2), +clamp(y, 0, height).toFixed(2)],
  /** @param {Point} point @returns {Point} */
  toCorner: ([x, y]) => [Math.round(clamp(x, 0, width)), Math.round(clamp(y, 0, height))],
  /** @param {Point} point */
  toSquareCenter: ([x, y]) => getSquareCenter(toSquare([clamp(x, 0, width - 1), clamp(y, 0, height - 1)])),
});

/**
 * Return the tool that `settings` selects. It collects points and passes them to that tool's `commitPoints`.
 * @param {ToolSettings} settings
 * @param {MapGridView} grid
 * @param {ToolBehaviour} [editorBehaviour] Given if `settings` selects one of the editor's tools.
 * @returns {MapTool}
 */
export function useDrawingTool(settings, grid, editorBehaviour) {
  const { sendRequest } = useTable();
  const checkRepeatedTap = useRepeatedTapCheck();
  const [, rerender] = useState(/** @type {Point[]} */ ([]));
  // Pointer events can arrive faster than renders, so the points are held in a ref.
  const strokeRef = useRef({ tool: settings.tool, points: /** @type {Point[]} */ ([]), isComplete: false });
  if (strokeRef.current.tool !== settings.tool) {
    strokeRef.current = { tool: settings.tool, points: [], isComplete: false };
  }
  const setStroke = (/** @type {Point[]} */ points, isComplete = false) => {
    strokeRef.current = { tool: settings.tool, points, isComplete };
    rerender(points);
  };

  const sendPing = (/** @type {Point} */ square) => void sendRequest("ping_map", { square }).catch(showErrorToast);
  const behaviour = editorBehaviour ?? (settings.tool === "ping" ? getPingBehaviour(grid, sendPing) : getRulerBehaviour(grid));
  const { snap, snapDrag = snap, commitPoints, afterCommit = "clear" } = behaviour;
  const isDraggable = Boolean(behaviour.renderPreview);

  /** @param {Point[]} points @param {boolean} isTap */
  function finishStroke(points, isTap) {
    commitPoints?.(points);
    if (afterCommit === "keep") setStroke(points, true);
    else setStroke(afterCommit === "chain" && isTap ? points.slice(-1) : []);
  }

  /** @param {Point} point */
  function extendStroke(point) {
    const { points } = strokeRef.current;
    if (!behaviour.isFreehand) return [points[0], snapDrag(point)];
    const isFarEnough = getDistance(points[points.length - 1], point) >= MIN_PEN_SEGMENT_LENGTH;
    return isFarEnough && points.length < MAX_PEN_POINTS ? [...points, snap(point)] : points;
  }

  const { points, isComplete } = strokeRef.current;
  return {
    hint: isComplete ? formatDistance(points[0], points[1], grid) : behaviour.hints[Math.min(1, points.length)],
    cursorStep: behaviour.cursorStep ?? 1,
    snap,
    onTap(point) {
      const [start] = strokeRef.current.isComplete ? [] : strokeRef.current.points;
      if (behaviour.onTap) {
        if (!checkRepeatedTap(point)) behaviour.onTap(snap(point));
      } else if (!start) setStroke([snap(point)]);
      else if (afterCommit === "chain" && isSamePoint(start, snap(point))) setStroke([]);
      else finishStroke([start, snap(point)], true);
    },
    onDragStart(point) {
      if (isDraggable) setStroke([snapDrag(point)]);
      return isDraggable;
    },
    onDrag: (point) => void (strokeRef.current.points.length && setStroke(extendStroke(point))),
    onDragEnd: (point) => void (strokeRef.current.points.length && finishStroke(extendStroke(point), false)),
    cancelGesture: () => setStroke([]),
    renderPreview(cursor) {
      const [x, y] = snap(cursor ?? points[0] ?? [0, 0]);
      return html`
        ${points.length > 0 && behaviour.renderPreview?.(points.length > 1 ? points : [points[0], [x, y]])}
        ${behaviour.showsCursor && points.length < 2 && (cursor ?? points[0]) && html`<path class="map-vertex" d="M${x} ${y}h0.001" />`}
      `;
    },
  };
}

/**
 * @typedef {object} ToolBehaviour
 * @property {(point: Point) => Point} snap
 * @property {(point: Point) => Point} [snapDrag] Replaces `snap` during a drag.
 * @property {string[]} hints The hints before and after the first point.
 * @property {(point: Point) => void} [onTap] Makes a tap complete in itself, instead of one end of a stroke.
 * @property {(points: Point[]) => unknown} [commitPoints]
 * @property {(points: Point[]) => import("../../../lib/html.js").Children} [renderPreview] Without it, a drag pans.
 * @property {"clear" | "keep" | "chain"} [afterCommit] What happens to the points after they are committed.
 * @property {boolean} [showsCursor] Whether to mark the point to which the pointer snaps.
 * @property {boolean} [isFreehand]
 * @property {number} [cursorStep]
 */

/** @param {MapGridView} grid @param {(square: Point) => void} sendPing @returns {ToolBehaviour} */
const getPingBehaviour = (grid, sendPing) => ({
  snap: makeSnapFunctions(grid).toSquareCenter,
  hints: ["Tap a square to point it out."],
  onTap: (point) => sendPing(toSquare(point)),
});

/** @param {MapGridView} grid @returns {ToolBehaviour} */
const getRulerBehaviour = (grid) => ({
  snap: makeSnapFunctions(grid).toSquareCenter,
  hints: ["Tap or drag from one square to another.", "Now the other end."],
  afterCommit: "keep",
  renderPreview: ([from, to]) => html`<${Ruler} from=${from} to=${to} grid=${grid} />`,
});
