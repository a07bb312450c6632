// Decodes the server's raster of visible and remembered cells, and turns it into a mask with soft edges.

/** @typedef {import("../../../api/protocol.js").SightView} SightView */
/** @typedef {import("../../../api/protocol.js").Rectangle} Rectangle */
/** @typedef {[number, number, number, number]} Rgba Each channel is from 0 to 255. */
/**
 * A part of the raster, sampled at every `stride`th cell. `left` and `top` are in cells, and the size is in samples.
 * @typedef {{left: number, top: number, width: number, height: number, stride: number}} SampleArea
 */

/** @type {Record<string, number>} */
const CELL_LEVELS = { u: 0, r: 1, v: 2 };
const DIGIT_ZERO = "0".charCodeAt(0);
const EDGE_BLUR_CELLS = 1;
const FALLOFF_BLUR_CELLS = 4;

/** @typedef {{text: string, levels: Uint8Array, bounds: Rectangle}} Region `bounds` has its seen cells, from its own top left. */

/** A step changes only some regions, so the last of each key is kept. @type {Map<string, Region>} */
const regionsByKey = new Map();

/** @param {string} text @param {number} side @returns {Region} */
function decodeRegion(text, side) {
  const levels = new Uint8Array(side * side);
  let [minX, minY, maxX, maxY] = [side, side, 0, 0];
  for (let index = 0, position = 0; index < text.length; ) {
    const [level, start] = [CELL_LEVELS[text[index++]], position];
    let count = 0;
    while (text.charCodeAt(index) <= DIGIT_ZERO + 9) count = count * 10 + text.charCodeAt(index++) - DIGIT_ZERO;
    position += count;
    if (!level) continue;
    for (let cell = start; cell < position; cell++) levels[cell] = level;
    const column = start % side;
    minX = Math.min(minX, column + count > side ? 0 : column);
    maxX = Math.max(maxX, Math.min(side, column + count));
    minY = Math.min(minY, Math.floor(start / side));
    maxY = Math.ceil(position / side);
  }
  return { text, levels, bounds: [minX, minY, maxX, maxY] };
}

/** Return the regions with their top left corners, in cells. @param {SightView} sight */
function listRegions({ regions, cells_per_square: cellsPerSquare, region_squares: regionSquares }) {
  const side = cellsPerSquare * regionSquares;
  return Object.entries(regions).map(([key, text]) => {
    let region = regionsByKey.get(key);
    if (region?.text !== text) regionsByKey.set(key, (region = decodeRegion(text, side)));
    const [x, y] = key.split(",").map((index) => +index * side);
    return { ...region, x, y, side };
  });
}

/**
 * Return the smallest rectangle of squares that contains every seen cell, or null if there is none.
 * @param {SightView} sight
 * @returns {Rectangle | null}
 */
export function getExploredBounds(sight) {
  let [minX, minY, maxX, maxY] = [Infinity, Infinity, 0, 0];
  for (const { x, y, bounds } of listRegions(sight)) {
    [minX, minY] = [Math.min(minX, x + bounds[0]), Math.min(minY, y + bounds[1])];
    [maxX, maxY] = [Math.max(maxX, x + bounds[2]), Math.max(maxY, y + bounds[3])];
  }
  const [left, top, right, bottom] = [minX, minY, maxX, maxY].map((cells) => cells / sight.cells_per_square);
  return maxX ? [Math.floor(left), Math.floor(top), Math.ceil(right), Math.ceil(bottom)] : null;
}

/**
 * Return an image of `area` that is transparent where the party sees now, and elsewhere has one of the `colours`.
 * Each edge fades on its better known side, since a player has no pixels for the other.
 * @param {SightView} sight
 * @param {SampleArea} area
 * @param {{unseen: Rgba, remembered: Rgba}} colours
 */
export function renderSightMask(sight, area, { unseen, remembered }) {
  const { width, height, stride } = area;
  const [isKnown, isVisible] = sampleCells(sight, area);
  const blurBy = (/** @type {Uint8Array} */ values, /** @type {number} */ cells) =>
    blur(values, width, height, Math.round(cells / stride));
  const [known, visible] = [blurBy(isKnown, EDGE_BLUR_CELLS), blurBy(isVisible, EDGE_BLUR_CELLS)];
  // Without daylight, sight ends gradually.
  const falloff = sight.lighting === "bright" ? visible : blurBy(isVisible, FALLOFF_BLUR_CELLS);
  const image = new ImageData(width, height);
  const pixels = image.data;
  for (let index = 0; index < known.length; index++) {
    const knownWeight = INWARD_FADE[known[index]];
    const unseenAlpha = (1 - knownWeight) * unseen[3];
    const visibleWeight = INWARD_FADE[visible[index]] * (0.35 + 0.65 * INWARD_FADE[falloff[index]]);
    const rememberedAlpha = knownWeight * (1 - visibleWeight) * remembered[3];
    const alpha = unseenAlpha + rememberedAlpha;
    if (!alpha) continue;
    for (let channel = 0; channel < 3; channel++) {
      pixels[index * 4 + channel] = (unseen[channel] * unseenAlpha + remembered[channel] * rememberedAlpha) / alpha;
    }
    pixels[index * 4 + 3] = alpha;
  }
  return image;
}

/** Maps a blurred value to a weight. It is 0 up to the edge, where the value is about half of its maximum. */
const INWARD_FADE = Float32Array.from({ length: 256 }, (_, value) => Math.max(0, (value - 105) / 150));

/**
 * Return two masks of `area`, with 255 where the cell is known and where it is visible.
 * @param {SightView} sight
 * @param {SampleArea} area
 */
function sampleCells(sight, { left, top, width, height, stride }) {
  const [isKnown, isVisible] = [new Uint8Array(width * height), new Uint8Array(width * height)];
  const [firstX, firstY] = [left + (stride >> 1), top + (stride >> 1)];
  for (const { x, y, side, levels } of listRegions(sight)) {
    const [startColumn, stopColumn] = [Math.max(0, Math.ceil((x - firstX) / stride)), Math.min(width, (x + side - firstX) / stride)];
    const [startRow, stopRow] = [Math.max(0, Math.ceil((y - firstY) / stride)), Math.min(height, (y + side - firstY) / stride)];
    for (let row = startRow; row < stopRow; row++) {
      const rowOffset = (firstY + row * stride - y) * side + firstX - x;
      for (let column = startColumn; column < stopColumn; column++) {
        const level = levels[rowOffset + column * stride];
        if (level) isKnown[row * width + column] = 255;
        if (level === CELL_LEVELS.v) isVisible[row * width + column] = 255;
      }
    }
  }
  return [isKnown, isVisible];
}

/**
 * Apply a box blur twice along each axis, which approximates a Gaussian blur. Safari has no canvas filters.
 * @type {(values: Uint8Array, width: number, height: number, radius: number) => Uint8Array}
 */
function blur(values, width, height, radius) {
  let result = values;
  for (let pass = 0; radius && pass < 2; pass++) {
    result = blurRowsAndTranspose(blurRowsAndTranspose(result, width, height, radius), height, width, radius);
  }
  return result;
}

/** @type {typeof blur} */
function blurRowsAndTranspose(values, width, height, radius) {
  const result = new Uint8Array(values.length);
  const windowSize = 2 * radius + 1;
  for (let y = 0; y < height; y++) {
    const rowStart = y * width;
    let sum = 0;
    for (let x = -radius - 1; x < radius; x++) sum += values[rowStart + Math.min(width - 1, Math.max(0, x))];
    for (let x = 0; x < width; x++) {
      sum += values[rowStart + Math.min(width - 1, x + radius)] - values[rowStart + Math.max(0, x - radius - 1)];
      result[x * height + y] = sum / windowSize;
    }
  }
  return result;
}
