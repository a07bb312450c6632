// A scene's map, marked where the bots fell or were stuck, and with what they did not reach.

import { useEffect, useRef } from "preact/hooks";

import { html } from "../../../lib/html.js";
import { useImageUrl } from "../../../lib/use_image_url.js";
import { paintGround, paintStructures, Terrain } from "../map/terrain.js";
import { paintWalls, WALL_STYLES } from "../map/walls.js";

/** @typedef {import("../../../api/protocol.js").SquareCount} SquareCount */

const CANVAS_PIXELS = 1000;
const MIN_RADIUS_SQUARES = 0.16;
const MAX_RADIUS_SQUARES = 0.62;

/**
 * @param {object} props
 * @param {import("../../../api/protocol.js").SceneResult} props.scene
 * @param {import("../../../api/protocol.js").ReportMap} props.map
 * @param {import("../../../api/protocol.js").Finding[]} props.findings
 */
export function FallMap({ scene, map, findings }) {
  const { width, height, background } = map;
  const canvasRef = useRef(/** @type {HTMLCanvasElement | null} */ (null));
  const imageUrl = useImageUrl(background?.picture ?? "");
  const scale = CANVAS_PIXELS / Math.max(width, height);
  useEffect(() => {
    const context = /** @type {CanvasRenderingContext2D} */ (canvasRef.current?.getContext("2d"));
    context.setTransform(scale, 0, 0, scale, 0, 0);
    context.clearRect(0, 0, width, height);
    const terrain = new Terrain(map.drawings, { width, height });
    paintGround(context, terrain, [0, 0, width, height]);
    paintStructures(context, terrain, [0, 0, width, height]);
    const style = background || map.drawings.some((drawing) => drawing.is_fill) ? "picture" : "drawn";
    paintWalls(context, { bounds: [0, 0, width, height], scale }, { all: map.walls }, WALL_STYLES[style]);
  }, [map]);

  const markedFindings = findings.filter(({ square }) => square);
  const legend = [
    { name: "fall", text: "A character fell", isUsed: scene.fall_squares.length > 0 },
    { name: "stuck", text: "Stuck", isUsed: scene.stuck_squares.length > 0 },
    { name: "missed", text: "Not reached", isUsed: markedFindings.length > 0 },
  ];
  const viewBox = `0 0 ${width} ${height}`;
  return html`<figure class="fall-map">
    <div class="fall-map-layers" style=${{ aspectRatio: `${width} / ${height}` }}>
      ${background &&
      imageUrl &&
      html`<svg viewBox=${viewBox} aria-hidden="true">
        <image href=${imageUrl} x=${background.left} y=${background.top} width=${background.column_count} height=${background.row_count} preserveAspectRatio="none" />
      </svg>`}
      <canvas ref=${canvasRef} width=${Math.round(width * scale)} height=${Math.round(height * scale)} />
      <svg viewBox=${viewBox} role="img" aria-label="Map of ${scene.name}">
        ${map.doors.map(({ start, end }) => html`<path class="fall-map-door" d="M${start.join()}L${end.join()}" />`)}
        <${CountMarks} squares=${scene.fall_squares} className="fall" label="Falls" />
        <${CountMarks} squares=${scene.stuck_squares} className="stuck" label="Playthroughs stuck" />
        ${markedFindings.map(
          ({ square, name }) => html`<path class="fall-map-missed" d="M${square?.join()}m.1 .1l.8 .8m0-.8l-.8 .8"><title>${name}</title></path>`,
        )}
      </svg>
    </div>
    <figcaption>
      <b dir="auto">${scene.name}</b>
      ${legend.map(({ name, text, isUsed }) => isUsed && html`<small class="fall-map-key ${name}">${text}</small>`)}
    </figcaption>
  </figure>`;
}

/**
 * A circle on each square, whose area grows with its count.
 * @param {{squares: SquareCount[], className: string, label: string}} props
 */
function CountMarks({ squares, className, label }) {
  const maxCount = Math.max(...squares.map(({ count }) => count));
  return squares.map(({ x, y, count }) => {
    const radius = Math.max(MIN_RADIUS_SQUARES, MAX_RADIUS_SQUARES * Math.sqrt(count / maxCount));
    return html`<circle class=${className} cx=${x + 0.5} cy=${y + 0.5} r=${radius}><title>${label} at ${x},${y}: ${count}</title></circle>`;
  });
}
