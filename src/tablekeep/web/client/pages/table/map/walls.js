// Paints walls and windows, and finds those in an area.

/** @typedef {import("../../../api/protocol.js").Wall} Wall */
/** @typedef {import("../../../api/protocol.js").Rectangle} Rectangle */
/** @typedef {{colour: string, squares: number, minPixels: number}} Stroke Its width is the larger of the two. */
/** @typedef {Record<Wall["kind"], Stroke[]>} WallStyle The strokes are painted in order. */

/** @type {(colour: string, squares: number, minPixels: number) => Stroke} */
const makeStroke = (colour, squares, minPixels) => ({ colour, squares, minPixels });

/** @type {Record<"drawn" | "picture" | "editing", WallStyle>} */
export const WALL_STYLES = {
  drawn: {
    window: [makeStroke("#17323f", 0.17, 4), makeStroke("#a8e2f7", 0.09, 2)],
    wall: [makeStroke("#1d1711", 0.25, 3.5), makeStroke("#8d8071", 0.13, 1.5)],
  },
  // A picture or an ASCII map has its own walls, which should stay visible.
  picture: {
    window: [makeStroke("#0d1f28b0", 0.11, 3), makeStroke("#a8e2f7", 0.05, 1.5)],
    wall: [makeStroke("#0d0b09c0", 0.13, 3), makeStroke("#b5a892", 0.045, 1)],
  },
  editing: {
    window: [makeStroke("#0d1f28", 0.13, 5), makeStroke("#4fd2ff", 0.07, 3)],
    wall: [makeStroke("#1d1711", 0.13, 5), makeStroke("#ffd24d", 0.07, 3)],
  },
};

/**
 * A view patch preserves the identity of an unchanged region, so its paths are built once.
 * @type {WeakMap<Wall[], {bounds: Rectangle, paths: Record<Wall["kind"], Path2D>}>}
 */
const regionCache = new WeakMap();

/** @param {Wall[]} walls */
function getRegion(walls) {
  let region = regionCache.get(walls);
  if (!region) {
    region = { bounds: [Infinity, Infinity, -Infinity, -Infinity], paths: { wall: new Path2D(), window: new Path2D() } };
    for (const { start, end, kind } of walls) {
      const [left, top, right, bottom] = region.bounds;
      region.paths[kind].moveTo(...start);
      region.paths[kind].lineTo(...end);
      region.bounds = [
        Math.min(left, start[0], end[0]),
        Math.min(top, start[1], end[1]),
        Math.max(right, start[0], end[0]),
        Math.max(bottom, start[1], end[1]),
      ];
    }
    regionCache.set(walls, region);
  }
  return region;
}

/** @param {Record<string, Wall[]>} wallsByRegion @param {Rectangle} rectangle */
const listRegionsIn = (wallsByRegion, [left, top, right, bottom]) =>
  Object.values(wallsByRegion).filter((walls) => {
    const { bounds } = getRegion(walls);
    return bounds[0] <= right && bounds[1] <= bottom && bounds[2] >= left && bounds[3] >= top;
  });

/**
 * Return the walls whose bounding boxes touch `rectangle`.
 * @param {Record<string, Wall[]>} wallsByRegion
 * @param {Rectangle} rectangle
 */
export function listWallsIn(wallsByRegion, rectangle) {
  const [left, top, right, bottom] = rectangle;
  const isTouching = (/** @type {Wall} */ { start, end }) =>
    Math.min(start[0], end[0]) <= right &&
    Math.min(start[1], end[1]) <= bottom &&
    Math.max(start[0], end[0]) >= left &&
    Math.max(start[1], end[1]) >= top;
  return listRegionsIn(wallsByRegion, rectangle).flatMap((walls) => walls.filter(isTouching));
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {import("./raster_layer.js").PaintArea} paintArea
 * @param {Record<string, Wall[]>} wallsByRegion
 * @param {WallStyle} style
 */
export function paintWalls(context, { bounds, scale }, wallsByRegion, style) {
  const regions = listRegionsIn(wallsByRegion, bounds).map(getRegion);
  // Round caps close the joints between segments, but are slow, and too small to see when zoomed out.
  context.lineCap = scale < 16 ? "square" : "round";
  for (const kind of /** @type {const} */ (["window", "wall"])) {
    for (const { colour, squares, minPixels } of style[kind]) {
      context.strokeStyle = colour;
      context.lineWidth = Math.max(squares, minPixels / Math.max(scale, 7));
      for (const { paths } of regions) context.stroke(paths[kind]);
    }
  }
}
