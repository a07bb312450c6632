// Map geometry. Coordinates are in squares, from the top left corner.

/** @typedef {import("../../../api/protocol.js").Point} Point */
/** @typedef {import("../../../api/protocol.js").Rectangle} Rectangle */
/** @typedef {import("../../../api/protocol.js").MapGridView} MapGridView */

/** @typedef {{card: import("../../../api/protocol.js").CharacterCardView, square: Point, size: number}} Token `square` is its top left one. */

/** @param {number} value @param {number} min @param {number} max */
export const clamp = (value, min, max) => Math.min(max, Math.max(min, value));

/** @param {Point} point @returns {Point} */
export const toSquare = ([x, y]) => [Math.floor(x), Math.floor(y)];

/** @param {Point} square @returns {Point} */
export const getSquareCenter = ([x, y]) => [x + 0.5, y + 0.5];

/** @param {Token} token @returns {Point} */
export const getTokenCenter = ({ square: [x, y], size }) => [x + size / 2, y + size / 2];

/** @param {Token} token @returns {Rectangle} */
export const getTokenBounds = ({ square: [x, y], size }) => [x, y, x + size, y + size];

/** @param {Point} first @param {Point} second */
export const isSamePoint = (first, second) => first[0] === second[0] && first[1] === second[1];

/** @param {Point} first @param {Point} second */
export const getDistance = (first, second) => Math.hypot(first[0] - second[0], first[1] - second[1]);

/** @param {Point} point @param {Point} start @param {Point} end */
export function getSegmentDistance(point, start, end) {
  const [deltaX, deltaY] = [end[0] - start[0], end[1] - start[1]];
  const projection = (point[0] - start[0]) * deltaX + (point[1] - start[1]) * deltaY;
  const proportion = clamp(projection / (deltaX ** 2 + deltaY ** 2 || 1), 0, 1);
  return getDistance(point, [start[0] + deltaX * proportion, start[1] + deltaY * proportion]);
}

/**
 * Return the item with the least distance, if that is at most `maxDistance`.
 * @template T
 * @param {T[]} items
 * @param {(item: T) => number} measureDistance
 * @param {number} maxDistance
 * @returns {T | undefined}
 */
export const findNearest = (items, measureDistance, maxDistance) =>
  items
    .filter((item) => measureDistance(item) <= maxDistance)
    .sort((first, second) => measureDistance(first) - measureDistance(second))[0];

/** @param {Point} point @param {Rectangle} rectangle */
export const isInRectangle = ([x, y], [left, top, right, bottom]) => left <= x && x < right && top <= y && y < bottom;

/**
 * Return the smallest rectangle of whole squares that contains both points.
 * @param {Point} first
 * @param {Point} second
 * @returns {Rectangle}
 */
export function getBoundingRectangle(first, second) {
  const [[firstX, firstY], [secondX, secondY]] = [toSquare(first), toSquare(second)];
  return [
    Math.min(firstX, secondX),
    Math.min(firstY, secondY),
    Math.max(firstX, secondX) + 1,
    Math.max(firstY, secondY) + 1,
  ];
}

/**
 * Format the Chebyshev distance between two points' squares, in squares and feet.
 * @param {Point} from
 * @param {Point} to
 * @param {MapGridView} grid
 */
export function formatDistance(from, to, grid) {
  const [left, top, right, bottom] = getBoundingRectangle(from, to);
  const squares = Math.max(right - left, bottom - top) - 1;
  return `${squares} ${squares === 1 ? "square" : "squares"}, ${squares * grid.feet_per_square} ft`;
}

/**
 * Return the bounding rectangle of the squares without fog, or the whole map if there are none.
 * @param {MapGridView} grid
 * @param {Rectangle[]} fog
 * @returns {Rectangle}
 */
export function getVisibleBounds({ width, height }, fog) {
  const [clearCountByColumn, clearCountByRow] = [Array(width).fill(height), Array(height).fill(width)];
  for (const [left, top, right, bottom] of fog) {
    for (let x = left; x < right; x++) clearCountByColumn[x] -= bottom - top;
    for (let y = top; y < bottom; y++) clearCountByRow[y] -= right - left;
  }
  const [clearColumns, clearRows] = [clearCountByColumn, clearCountByRow].map((counts) =>
    counts.flatMap((count, index) => (count ? index : [])),
  );
  if (!clearColumns.length) return [0, 0, width, height];
  return [clearColumns[0], clearRows[0], Math.max(...clearColumns) + 1, Math.max(...clearRows) + 1];
}

/** @param {Rectangle} rectangle */
export const toSvgPath = ([left, top, right, bottom]) => `M${left} ${top}H${right}V${bottom}H${left}z`;
