// The map's SVG layers other than tokens. One SVG unit is one square.

import { useMemo } from "preact/hooks";

import { html, joinClasses } from "../../../lib/html.js";
import { formatDistance, toSvgPath } from "./geometry.js";

/** @typedef {import("../../../api/protocol.js").Point} Point */
/** @typedef {import("../../../api/protocol.js").MapGridView} MapGridView */
/** @typedef {import("../../../api/protocol.js").MapDrawing} MapDrawing */

/**
 * Text at `position`. It is scaled by 0.01, because browsers render very small font sizes badly.
 * @param {{position: Point, class: string, children: import("../../../lib/html.js").Children}} props
 */
export const MapText = ({ position, class: className, children }) =>
  html`<text class=${className} transform="translate(${position.join(" ")}) scale(0.01)">${children}</text>`;

/**
 * The drawings and fog. Memoized, so that token moves do not re-render them.
 * @param {{map: import("../../../api/protocol.js").MapView, isGm: boolean}} props
 */
export const AnnotationLayer = ({ map: { drawings, fog }, isGm }) =>
  useMemo(() => {
    const fogPath = html`<path class="map-fog" d=${fog.map(toSvgPath).join("")} />`;
    // The server has already clipped a player's drawings to the fog. They go above it, so that lines on its edge are
    // visible.
    return html`
      ${!isGm && fogPath}
      <g>${drawings.map((drawing) => !drawing.is_fill && html`<${DrawingShape} drawing=${drawing} />`)}</g>
      ${isGm && fogPath}
    `;
  }, [drawings, fog, isGm]);

/** @param {{drawing: MapDrawing}} props */
export function DrawingShape({ drawing: { points, label, style, secret } }) {
  const className = joinClasses(`drawing-${style}`, secret && "secret");
  if (!label) return html`<polyline class="map-line ${className}" points=${points.join(" ")} />`;
  return html`<${MapText} class="map-label ${className}" position=${points[0]}>${secret ? `(${label})` : label}<//>`;
}

/** @param {{square: Point, rings: import("../../../api/protocol.js").Ring[]}} props */
export const RangeOverlays = ({ square: [x, y], rings }) =>
  html`<g clip-path="url(#map-edge)">
    ${rings.map(
      ({ squares: radius, tone }) =>
        html`<path
          class="map-range map-tone-${tone}"
          d=${toSvgPath([x - radius, y - radius, x + radius + 1, y + radius + 1])}
        />`,
    )}
  </g>`;

/**
 * The radius in squares is appended to a label that contains no number.
 * @param {{rings: import("../../../api/protocol.js").Ring[]}} props
 */
export const RangeLegend = ({ rings }) =>
  rings.length > 0 &&
  html`<ul class="map-hint map-legend" aria-label="Rings">
    ${rings.map(
      ({ label, squares, tone }) => html`<li class="map-tone-${tone}">
        ${label}${!/\d/.test(label) && ` ${squares}`}
      </li>`,
    )}
  </ul>`;

/** @param {{from: Point, to: Point, grid: MapGridView}} props */
export const Ruler = ({ from, to, grid }) =>
  html`<g class="map-measure">
    <path d="M${from.join(" ")}L${to.join(" ")}" />
    <circle cx=${from[0]} cy=${from[1]} r="0.1" />
    <circle cx=${to[0]} cy=${to[1]} r="0.1" />
    <${MapText} class="map-caption" position=${[to[0], to[1] - 0.8]}>${formatDistance(from, to, grid)}<//>
  </g>`;

/** @param {{position: Point, senderName: string}} props */
export const PingMarker = ({ position: [x, y], senderName }) =>
  html`<g class="map-ping" transform="translate(${x} ${y})">
    <circle r="0.6" /><circle r="1" />
    <${MapText} class="map-caption" position=${[0, -1.3]}>${senderName}<//>
  </g>`;
