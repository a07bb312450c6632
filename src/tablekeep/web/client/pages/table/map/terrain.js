// Paints the terrain of a typed map. It uses only the fills that the viewer was sent, so it shows nothing unseen.

import { OBJECT_PICTURES, paintObject } from "./terrain_objects.js";
import { createPattern, drawSprite, hashSquare } from "./terrain_textures.js";

/** @typedef {import("../../../api/protocol.js").MapDrawing} MapDrawing */
/** @typedef {import("../../../api/protocol.js").Point} Point */
/** @typedef {import("../../../api/protocol.js").Rectangle} Rectangle */
/** @typedef {CanvasRenderingContext2D} Context */
/** @typedef {MapDrawing["style"]} Style */

const WALL_STYLES = /** @type {const} */ (["wall", "rock", "thicket"]);
/** Clockwise from the top. */
const SIDE_OFFSETS = [[0, -1], [1, 0], [0, 1], [-1, 0]];
const NEIGHBOUR_OFFSETS = [...SIDE_OFFSETS, [-1, -1], [1, -1], [1, 1], [-1, 1]];
/** The colour and width of each stroke under an area's texture, and the width of the texture. */
const AREA_STYLES = /** @type {const} */ ({
  water: { edges: [["#4d453355", 1.24], ["#2c5f80", 1.12], ["#a9d8e6", 1.05]], width: 0.86 },
  danger: { edges: [["#3a221a55", 1.24], ["#8f2a16", 1.1]], width: 1.01 },
});
const PIT_STROKES = /** @type {const} */ ([["#2b2119", 1.16], ["#6b6158", 1.08], ["#3b3537", 0.9], ["#17151b", 0.72]]);
const WALL_SHADOW_WIDTHS = [1.8, 1.55, 1.3];

/** The fills of one map, by style, as paths through the centres of their squares and as sets of squares. */
export class Terrain {
  /** @param {MapDrawing[]} drawings @param {{width: number, height: number}} grid */
  constructor(drawings, grid) {
    this.grid = grid;
    /** @type {Map<Style, {path: Path2D, squares: Map<string, Point>}>} */
    this.layers = new Map();
    for (const { style, points } of drawings.filter((drawing) => drawing.is_fill)) {
      const layer = this.layers.get(style) ?? { path: new Path2D(), squares: new Map() };
      this.layers.set(style, layer);
      // A canvas omits a stroke of zero length, such as that of a single square.
      const isHorizontal = points[0][1] === points.at(-1)?.[1];
      layer.path.addPath(new Path2D(`M${points.join("L")}${isHorizontal ? "h.001" : ""}`));
      for (const square of listCoveredSquares(points)) layer.squares.set(square.join(), square);
    }
    this.hasWalls = WALL_STYLES.some((style) => this.layers.has(style));
  }

  /** @param {Style} style @param {number} x @param {number} y */
  hasStyle(style, x, y) {
    return this.layers.get(style)?.squares.has(`${x},${y}`) ?? false;
  }

  /** @param {number} x @param {number} y */
  isWall(x, y) {
    return WALL_STYLES.some((style) => this.hasStyle(style, x, y));
  }

  /** Return whether a square has only wall, or the edge of the map, around it. @param {Point} square */
  isEnclosed([x, y]) {
    const { width, height } = this.grid;
    return NEIGHBOUR_OFFSETS.every(([dx, dy]) => this.isWall(x + dx, y + dy) || x + dx < 0 || y + dy < 0 || x + dx >= width || y + dy >= height);
  }

  /** Return the squares of `style` whose pictures can reach into `bounds`. @param {Style} style @param {Rectangle} bounds */
  listSquares(style, [left, top, right, bottom]) {
    const squares = [...(this.layers.get(style)?.squares.values() ?? [])];
    return squares.filter(([x, y]) => x > left - 3 && y > top - 3 && x < right + 1 && y < bottom + 1);
  }
}

/** @param {Point[]} points @returns {Point[]} */
const listCoveredSquares = (points) =>
  points.flatMap(([x, y], index) => {
    const [nextX, nextY] = points[index + 1] ?? [x, y];
    const stepCount = Math.max(1, Math.ceil(Math.max(Math.abs(nextX - x), Math.abs(nextY - y))));
    return Array.from({ length: stepCount }, (_, step) => /** @type {Point} */ ([
      Math.floor(x + ((nextX - x) * step) / stepCount),
      Math.floor(y + ((nextY - y) * step) / stepCount),
    ]));
  });

/**
 * @param {Context} context @param {Terrain} terrain @param {Style} style
 * @param {string | CanvasPattern} strokeStyle @param {number} lineWidth @param {CanvasLineCap} lineCap
 */
function strokeLayer(context, terrain, style, strokeStyle, lineWidth, lineCap) {
  const layer = terrain.layers.get(style);
  if (layer) Object.assign(context, { strokeStyle, lineWidth, lineCap }).stroke(layer.path);
}

/** Paint what lies below the grid: floors, water, fire and pits. @param {Context} context @param {Terrain} terrain @param {Rectangle} bounds */
export function paintGround(context, terrain, bounds) {
  for (const style of /** @type {const} */ (["earth", "grass", "snow", "flagstones", "tiles", "boards"])) {
    if (!terrain.layers.has(style)) continue;
    const pattern = createPattern(context, style);
    strokeLayer(context, terrain, style, pattern, 1.02, "square");
    if (style !== "grass" && style !== "snow") continue;
    // A ragged edge where it meets bare earth.
    context.beginPath();
    for (const [x, y] of terrain.listSquares(style, bounds)) {
      if (!SIDE_OFFSETS.some(([dx, dy]) => terrain.hasStyle("earth", x + dx, y + dy))) continue;
      context.moveTo(x + 0.5, y + 0.5);
      context.arc(x + 0.5, y + 0.5, 0.7 + 0.2 * hashSquare(x, y), 0, 2 * Math.PI);
    }
    Object.assign(context, { fillStyle: pattern }).fill();
  }
  for (const style of /** @type {const} */ (["water", "danger"])) {
    if (!terrain.layers.has(style)) continue;
    for (const [colour, width] of AREA_STYLES[style].edges) strokeLayer(context, terrain, style, colour, width, "round");
    paintInterior(context, terrain, style, bounds, createPattern(context, style), AREA_STYLES[style].width);
  }
  for (const [colour, width] of PIT_STROKES) paintInterior(context, terrain, "shadow", bounds, colour, width);
}

/**
 * Stroke a layer, and fill the gaps that a `width` below one square leaves between its strokes.
 * @param {Context} context @param {Terrain} terrain @param {Style} style @param {Rectangle} bounds
 * @param {string | CanvasPattern} fillStyle @param {number} width
 */
function paintInterior(context, terrain, style, bounds, fillStyle, width) {
  strokeLayer(context, terrain, style, fillStyle, width, "round");
  context.beginPath();
  for (const [x, y] of terrain.listSquares(style, bounds)) {
    if (isBlockCorner(terrain, style, x, y)) context.rect(x + 0.5, y + 0.5, 1, 1);
  }
  Object.assign(context, { fillStyle }).fill();
}

/** Return whether a square is the top left of a 2 by 2 block. @param {Terrain} terrain @param {Style} style @param {number} x @param {number} y */
const isBlockCorner = (terrain, style, x, y) => [[1, 0], [0, 1], [1, 1]].every(([dx, dy]) => terrain.hasStyle(style, x + dx, y + dy));

/** Paint what stands above the grid: furniture, walls and foliage. @param {Context} context @param {Terrain} terrain @param {Rectangle} bounds */
export function paintStructures(context, terrain, bounds) {
  /** @param {Style} style @param {number} inset @param {string | CanvasPattern} fillStyle */
  function fillJoinedSquares(style, inset, fillStyle) {
    context.beginPath();
    for (const [x, y] of terrain.listSquares(style, bounds)) {
      const [top, right, bottom, left] = SIDE_OFFSETS.map(([dx, dy]) => (terrain.hasStyle(style, x + dx, y + dy) ? 0 : inset));
      context.rect(x + left, y + top, 1 - left - right, 1 - top - bottom);
    }
    Object.assign(context, { fillStyle }).fill();
  }
  for (const [inset, colour] of /** @type {const} */ ([[0.04, "#5e2429"], [0.16, "#d9b26a"], [0.22, "#a34a48"]])) fillJoinedSquares("carpet", inset, colour);
  paintRails(context, terrain, bounds);
  if (terrain.layers.has("door") || terrain.layers.has("table")) {
    const wood = createPattern(context, "door");
    strokeLayer(context, terrain, "door", "#3d2a18", 1.1, "square");
    strokeLayer(context, terrain, "door", wood, 1.01, "square");
    fillJoinedSquares("table", 0.07, "#00000026");
    fillJoinedSquares("table", 0.14, "#3d2a18");
    fillJoinedSquares("table", 0.18, wood);
  }
  paintObjects(context, terrain, bounds);
  for (const [x, y] of terrain.listSquares("plant", bounds)) drawSprite(context, "plant", x, y);
  for (const style of WALL_STYLES) if (terrain.layers.has(style)) paintWallLayer(context, terrain, style, bounds);
  for (const [x, y] of terrain.listSquares("tree", bounds)) drawSprite(context, "tree", x, y);
}

/** @param {Context} context @param {Terrain} terrain @param {Rectangle} bounds */
function paintRails(context, terrain, bounds) {
  for (const [x, y] of terrain.listSquares("rails", bounds)) {
    context.save();
    context.translate(x + 0.5, y + 0.5);
    if (terrain.hasStyle("rails", x, y - 1) || terrain.hasStyle("rails", x, y + 1)) context.rotate(Math.PI / 2);
    context.fillStyle = "#7d5330";
    for (const left of [-0.4, -0.07, 0.26]) context.fillRect(left, -0.36, 0.14, 0.72);
    context.fillStyle = "#3f4247";
    for (const top of [-0.25, 0.19]) context.fillRect(-0.5, top, 1, 0.06);
    context.restore();
  }
}

/** @param {Context} context @param {Terrain} terrain @param {Rectangle} bounds */
function paintObjects(context, terrain, bounds) {
  for (const style of terrain.layers.keys()) {
    const picture = OBJECT_PICTURES[style];
    if (!picture) continue;
    const coveredKeys = new Set();
    for (const [x, y] of terrain.listSquares(style, bounds)) {
      if (coveredKeys.has(`${x},${y}`)) continue;
      const size = style === "tent" && isBlockCorner(terrain, style, x, y) ? 2 : 1;
      if (size > 1) coveredKeys.add(`${x + 1},${y}`).add(`${x},${y + 1}`).add(`${x + 1},${y + 1}`);
      const turns = picture.rotation === "random" ? hashSquare(x, y) : picture.rotation ? findWallSide(terrain, style, x, y) / 4 : 0;
      paintObject(context, picture, { x, y, size, angle: 2 * Math.PI * turns });
    }
  }
}

/**
 * Return the index in `SIDE_OFFSETS` of an adjacent wall, or 0. An object in a row prefers the wall that the row follows.
 * @param {Terrain} terrain @param {Style} style @param {number} x @param {number} y
 */
function findWallSide(terrain, style, x, y) {
  const scores = SIDE_OFFSETS.map(([dx, dy]) => Number(terrain.isWall(x + dx, y + dy)) * (terrain.hasStyle(style, x - dx, y - dy) ? 1 : 2));
  return scores.indexOf(Math.max(...scores));
}

/** @param {Context} context @param {Terrain} terrain @param {typeof WALL_STYLES[number]} style @param {Rectangle} bounds */
function paintWallLayer(context, terrain, style, bounds) {
  const squares = terrain.listSquares(style, bounds);
  for (const width of WALL_SHADOW_WIDTHS) strokeLayer(context, terrain, style, "#1a120a18", width, style === "wall" ? "square" : "round");
  if (style === "wall") {
    strokeLayer(context, terrain, style, "#1f1913", 1.12, "square");
    strokeLayer(context, terrain, style, createPattern(context, style), 1.02, "square");
    context.beginPath();
    for (const square of squares) if (terrain.isEnclosed(square)) context.rect(...square, 1, 1);
    Object.assign(context, { fillStyle: createPattern(context, "rock") }).fill();
    return;
  }
  context.beginPath();
  for (const square of squares) {
    if (terrain.isEnclosed(square)) context.rect(square[0] - 0.5, square[1] - 0.5, 2, 2);
  }
  const pattern = createPattern(context, style);
  Object.assign(context, { fillStyle: pattern }).fill();
  paintInterior(context, terrain, style, bounds, pattern, 1);
  const drawnSquares = style === "thicket" ? squares : squares.filter((square) => !terrain.isEnclosed(square));
  // The hash also orders the sprites, so that they do not overlap in rows like roof tiles.
  for (const [x, y] of drawnSquares.sort((a, b) => hashSquare(a[1], a[0]) - hashSquare(b[1], b[0]))) drawSprite(context, style, x, y);
}

/** Exclude the squares that are painted as wall from the clip region. @param {Context} context @param {Terrain} terrain @param {Rectangle} bounds */
export function clipOutWallSquares(context, terrain, bounds) {
  const squares = [...WALL_STYLES, /** @type {const} */ ("pillar")].flatMap((style) => terrain.listSquares(style, bounds));
  if (!squares.length) return;
  context.beginPath();
  context.rect(0, 0, terrain.grid.width, terrain.grid.height);
  for (const square of squares) if (!terrain.isEnclosed(square)) context.rect(...square, 1, 1);
  context.clip("evenodd");
}
