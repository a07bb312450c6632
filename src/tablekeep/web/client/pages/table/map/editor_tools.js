// The GM's tools for walls, doors, lights, fog and drawings.

import { useMemo } from "preact/hooks";

import { html } from "../../../lib/html.js";
import { findTappedDoor } from "./doors.js";
import { makeSnapFunctions } from "./drawing_tools.js";
import { findNearest, getBoundingRectangle, getDistance, isSamePoint, toSvgPath } from "./geometry.js";
import { DrawingShape, MapText } from "./layers.js";
import { listWallsIn } from "./walls.js";

/** @typedef {import("../../../api/protocol.js").Point} Point */
/** @typedef {import("./drawing_tools.js").ToolBehaviour} ToolBehaviour */

/**
 * @typedef {object} EditorContext
 * @property {import("../../../api/protocol.js").MapView} map
 * @property {number} scale In pixels per square.
 * @property {import("./drawing_tools.js").ToolSettings} settings
 * @property {(changes: Partial<import("./drawing_tools.js").ToolSettings>) => void} updateSettings
 * @property {(offerKind: string, values?: import("../../../api/protocol.js").Values) => void} submitEdit
 */

const WALL_END_SNAP_PX = 10;
const LIGHT_TAP_RADIUS_SQUARES = 0.45;
const CORNER_HINT = "Now the opposite corner.";
const CHAIN_HINT = "Tap the last point again to stop.";

/** @param {Point[]} points */
const hasLength = (points) => points.some((point) => !isSamePoint(point, points[0]));

/**
 * Return the behaviour of the tool that `settings` selects, or undefined if it is not an editing tool.
 * @param {EditorContext} context
 */
export const getEditorBehaviour = (context) => getWallBehaviour(context) ?? getFogOrDrawingBehaviour(context);

/** @param {EditorContext} context @returns {ToolBehaviour | undefined} */
function getWallBehaviour({ map, scale, settings, updateSettings, submitEdit }) {
  const { toPoint, toCorner } = makeSnapFunctions(map.grid);

  /**
   * The end of a nearby wall takes precedence over the grid, so that no gap is left for sight to pass through.
   * @param {Point} point
   */
  function snapToVertex(point) {
    const [x, y] = point;
    const radius = Math.min(0.2, WALL_END_SNAP_PX / scale);
    const segments = [...listWallsIn(map.walls, [x - radius, y - radius, x + radius, y + radius]), ...map.doors];
    const vertex = findNearest(segments.flatMap(({ start, end }) => [start, end]), (end) => getDistance(end, point), radius);
    return vertex ?? (settings.snapsToGrid ? toCorner(point) : toPoint(point));
  }
  const vertexOptions = { snap: snapToVertex, cursorStep: settings.snapsToGrid ? 1 : 0.25, showsCursor: true };

  /** @param {"door" | "window"} kind @param {import("../../../api/protocol.js").Values} values @returns {ToolBehaviour} */
  const makeOpeningBehaviour = (kind, values) => ({
    snap: toPoint,
    cursorStep: 0.5,
    snapDrag: snapToVertex,
    hints: [`Tap a wall to put a ${kind} in it, or drag from end to end.`, "Release at the other end."],
    renderPreview: (points) => renderSegments(points, kind),
    onTap(point) {
      const door = kind === "door" && findTappedDoor(map.doors, point, scale);
      updateSettings({ doorId: door ? door.id : "" });
      if (!door) submitEdit(`add-${kind}`, { at: point.join(), ...values });
    },
    commitPoints: (points) => hasLength(points) && submitEdit(`add-${kind}`, { at: points.join(" "), ...values }),
  });

  switch (settings.tool) {
    case "room":
      return {
        ...vertexOptions,
        hints: ["Drag out a room, or tap two opposite corners.", CORNER_HINT],
        renderPreview: ([[left, top], [right, bottom]]) => html`
          <path class="map-selection" d=${toSvgPath([left, top, right, bottom])} />
          ${renderSegments([[left, top], [right, top], [right, bottom], [left, bottom], [left, top]], "wall")}
          <${MapText} class="map-caption" position=${[(left + right) / 2, (top + bottom) / 2]}>
            ${+Math.abs(right - left).toFixed(1)} × ${+Math.abs(bottom - top).toFixed(1)}
          <//>
        `,
        commitPoints: (points) => hasLength(points) && submitEdit("add-room", { points: points.join(" ") }),
      };
    case "wall":
      return {
        ...vertexOptions,
        hints: ["Drag a wall, or tap from point to point.", CHAIN_HINT],
        afterCommit: "chain",
        renderPreview: (points) => renderSegments(points, "wall"),
        commitPoints: (points) => hasLength(points) && submitEdit("add-wall", { points: points.join(" "), kind: "wall" }),
      };
    case "door":
      return makeOpeningBehaviour("door", { secret: false });
    case "window":
      return makeOpeningBehaviour("window", {});
    case "light": {
      const { colour, radius } = settings;
      const getRadius = (/** @type {Point[]} */ [centre, edge]) => Math.max(1, Math.round(getDistance(centre, edge)));
      return {
        snap: toPoint,
        cursorStep: 0.5,
        hints: ["Tap to place a light or change one, or drag out its radius.", "Release at the edge of its light."],
        renderPreview: (points) =>
          html`<circle class="map-selection" cx=${points[0][0]} cy=${points[0][1]} r=${getRadius(points)} />`,
        onTap(point) {
          const light = findNearest(map.lights, ({ position }) => getDistance(position, point), LIGHT_TAP_RADIUS_SQUARES);
          updateSettings({ lightId: light?.id ?? "" });
          if (!light) submitEdit("add-light", { at: point.join(), radius, colour });
        },
        commitPoints: (points) => submitEdit("add-light", { at: points[0].join(), radius: getRadius(points), colour }),
      };
    }
    case "erase-wall":
      return {
        snap: toPoint,
        cursorStep: 0.5,
        hints: ["Tap a wall, window, door or light."],
        onTap: (point) => submitEdit("erase-wall", { at: point.join() }),
      };
  }
}

/** @param {Point[]} points @param {"wall" | "window" | "door"} kind */
const renderSegments = (points, kind) => html`<polyline class="wall-preview ${kind}-colour" points=${points.join(" ")} />`;

/** @param {EditorContext} context @returns {ToolBehaviour | undefined} */
function getFogOrDrawingBehaviour({ map, settings: { tool, style, secret, label }, submitEdit }) {
  const { toPoint, toCorner, toSquareCenter } = makeSnapFunctions(map.grid);
  switch (tool) {
    case "lift-fog":
    case "lay-fog":
      return {
        snap: toSquareCenter,
        hints: ["Drag over the squares, or tap two opposite corners.", CORNER_HINT],
        renderPreview: ([from, to]) =>
          html`<path class="map-selection" d=${toSvgPath(getBoundingRectangle(from, to))} />`,
        commitPoints([from, to]) {
          const [left, top, right, bottom] = getBoundingRectangle(from, to);
          submitEdit(tool, { left, top, right: right - 1, bottom: bottom - 1 });
        },
      };
    case "line":
    case "pen":
      return {
        ...(tool === "pen" ? { snap: toPoint, isFreehand: true, cursorStep: 0.5 } : { snap: toCorner }),
        hints: ["Drag to draw, or tap from point to point. A drawing blocks nothing.", CHAIN_HINT],
        afterCommit: "chain",
        renderPreview: (points) => html`<${DrawingShape} drawing=${{ points, style, secret, label: "" }} />`,
        commitPoints: (points) => hasLength(points) && submitEdit("draw", { points: points.join(" "), ink: style, secret }),
      };
    case "label":
      return {
        snap: toSquareCenter,
        hints: [label.trim() ? "Tap where the label goes." : "Write the label, then tap its place."],
        onTap: (point) => submitEdit("label", { at: point.join(), label, ink: style, secret }),
      };
    case "erase":
      return {
        snap: toPoint,
        cursorStep: 0.5,
        hints: ["Tap a line, or the middle of a label."],
        onTap: (point) => submitEdit("erase", { at: point.join() }),
      };
  }
}

/** @param {EditorContext} props */
export function LightMarkers({ map: { lights }, settings: { lightId } }) {
  /** @param {import("../../../api/protocol.js").Light} light */
  const renderMarker = ({ id, position, radius, colour }) =>
    html`<g key=${id} class="light-marker" transform="translate(${position.join(" ")})">
      ${id === lightId && html`<circle class="light-radius" r=${radius} />`}
      <path d="M-.4 0H.4M0-.4V.4M-.28-.28 .28 .28M-.28 .28 .28-.28" />
      <circle r="0.22" fill=${colour} />
    </g>`;
  return useMemo(() => html`<g>${lights.map(renderMarker)}</g>`, [lights, lightId]);
}
