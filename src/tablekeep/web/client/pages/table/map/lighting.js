// Paints light, darkness and what the party has not seen. It only tints: the server decides what is visible.

import { renderSightMask } from "./sight_raster.js";
import { listWallsIn } from "./walls.js";

/** @typedef {import("../../../api/protocol.js").MapView} MapView */
/** @typedef {import("../../../api/protocol.js").LightGlow} LightGlow */
/** @typedef {import("../../../api/protocol.js").Point} Point */
/** @typedef {import("../../../api/protocol.js").Rectangle} Rectangle */
/** @typedef {import("./sight_raster.js").Rgba} Rgba */

/** The map is multiplied by these colours. `ambient` applies where no light falls. */
const PLAYER_PALETTES = {
  bright: { ambient: "#ffffff", remembered: /** @type {Rgba} */ ([104, 112, 134, 255]), glowOpacity: 0.3 },
  dim: { ambient: "#b9bed6", remembered: /** @type {Rgba} */ ([74, 81, 104, 255]), glowOpacity: 0.85 },
  dark: { ambient: "#7f849f", remembered: /** @type {Rgba} */ ([56, 62, 84, 255]), glowOpacity: 1 },
};
const PLAYER_UNSEEN_COLOUR = /** @type {Rgba} */ ([0, 0, 0, 255]);
/** These are translucent, so that the GM sees the lights beyond the party's sight. */
const GM_MASK_COLOURS = {
  unseen: /** @type {Rgba} */ ([66, 78, 128, 142]),
  remembered: /** @type {Rgba} */ ([104, 114, 150, 104]),
};
const GM_AMBIENT_COLOURS = { bright: "#ffffff", dim: "#e0e2ee", dark: "#bdc1d6" };
/** The same as the background of a map with sight, in map.css. */
const DARKNESS_COLOUR = "#080d10";
/** A light's colour is mixed with white, since multiplying by a saturated colour would erase the map's own. */
const GLOW_STOPS = [
  { offset: 0, whiteness: 0.7, alpha: 1 },
  { offset: 0.3, whiteness: 0.35, alpha: 0.92 },
  { offset: 0.7, whiteness: 0.15, alpha: 0.5 },
  { offset: 1, whiteness: 0.1, alpha: 0 },
];
const MIN_SAMPLE_PIXELS = 2.5;
const SPRITE_PIXELS_PER_SQUARE = 10;
const MAX_SPRITE_PIXELS = 256;

/**
 * @param {CanvasRenderingContext2D} context
 * @param {import("./raster_layer.js").PaintArea} paintArea
 * @param {{map: MapView, isGm: boolean, spriteCache: Map<string, HTMLCanvasElement>}} options
 *   The caller empties `spriteCache` when the walls or doors change.
 */
export function paintLighting(context, { bounds, scale }, { map, isGm, spriteCache }) {
  const { sight, grid } = map;
  if (!sight) return;
  const cellsPerSquare = sight.cells_per_square;
  let stride = 1;
  while ((scale * stride) / cellsPerSquare < MIN_SAMPLE_PIXELS && stride < cellsPerSquare) stride *= 2;
  const [left, top] = [Math.max(0, Math.floor(bounds[0]) - 1), Math.max(0, Math.floor(bounds[1]) - 1)];
  const width = Math.min(grid.width, Math.ceil(bounds[2]) + 1) - left;
  const height = Math.min(grid.height, Math.ceil(bounds[3]) + 1) - top;
  if (width <= 0 || height <= 0) return;
  const samplesPerSquare = cellsPerSquare / stride;
  const area = {
    left: left * cellsPerSquare,
    top: top * cellsPerSquare,
    width: width * samplesPerSquare,
    height: height * samplesPerSquare,
    stride,
  };
  const palette = PLAYER_PALETTES[sight.lighting];

  // The GM has a fixed light in both lists.
  const glowsByKey = new Map([...map.lights, ...sight.glows].map((glow) => [[glow.position, glow.radius, glow.colour].join(), glow]));
  const glows = createContext(area.width, area.height);
  glows.setTransform(samplesPerSquare, 0, 0, samplesPerSquare, -left * samplesPerSquare, -top * samplesPerSquare);
  for (const [key, glow] of glowsByKey) {
    const [glowLeft, glowTop, glowRight, glowBottom] = getGlowBounds(glow);
    if (glowRight < left || glowBottom < top || glowLeft > left + width || glowTop > top + height) continue;
    const sprite = spriteCache.get(key) ?? renderGlow(glow, map);
    spriteCache.set(key, sprite);
    glows.drawImage(sprite, glowLeft, glowTop, 2 * glow.radius, 2 * glow.radius);
  }
  for (const key of spriteCache.keys()) if (!glowsByKey.has(key)) spriteCache.delete(key);

  const illumination = createContext(area.width, area.height);
  illumination.fillStyle = isGm ? GM_AMBIENT_COLOURS[sight.lighting] : palette.ambient;
  illumination.fillRect(0, 0, area.width, area.height);
  illumination.globalAlpha = palette.glowOpacity;
  illumination.drawImage(glows.canvas, 0, 0);
  illumination.globalAlpha = 1;
  // A scene that the party has not entered is left undimmed for the GM to prepare.
  if (!isGm || Object.keys(sight.regions).length) {
    const colours = isGm ? GM_MASK_COLOURS : { unseen: PLAYER_UNSEEN_COLOUR, remembered: palette.remembered };
    const mask = createContext(area.width, area.height);
    mask.putImageData(renderSightMask(sight, area, colours), 0, 0);
    illumination.drawImage(mask.canvas, 0, 0);
  }

  context.save();
  if (glowsByKey.size) {
    // Multiplying only darkens, so a dark picture needs this to look lit.
    context.globalCompositeOperation = "lighter";
    context.globalAlpha = 0.12 * palette.glowOpacity;
    context.drawImage(glows.canvas, left, top, width, height);
    context.globalAlpha = 1;
  }
  context.globalCompositeOperation = "multiply";
  context.drawImage(illumination.canvas, left, top, width, height);
  if (!isGm) {
    context.globalCompositeOperation = "lighten";
    context.fillStyle = DARKNESS_COLOUR;
    context.fillRect(left - 1, top - 1, width + 2, height + 2);
    // The floor and the shade are antialiased separately, which would leave a bright line on the map's edge.
    context.globalCompositeOperation = "source-over";
    context.strokeStyle = DARKNESS_COLOUR;
    context.lineWidth = 3 / scale;
    context.strokeRect(0, 0, grid.width, grid.height);
  }
  context.restore();
}

/** @param {LightGlow} glow @returns {Rectangle} */
const getGlowBounds = ({ position: [x, y], radius }) => [x - radius, y - radius, x + radius, y + radius];

/** @param {number} width @param {number} height */
function createContext(width, height) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
}

/**
 * Return a square image of `glow`, with the shadows of the walls and doors in `map`.
 * @param {LightGlow} glow
 * @param {MapView} map
 */
function renderGlow(glow, map) {
  const { position, radius, colour } = glow;
  const side = Math.min(MAX_SPRITE_PIXELS, Math.ceil(2 * radius * SPRITE_PIXELS_PER_SQUARE) + 1);
  const context = createContext(side, side);
  context.translate(side / 2, side / 2);
  context.scale(side / 2 / radius, side / 2 / radius);
  const gradient = context.createRadialGradient(0, 0, 0, 0, 0, radius);
  const channels = [1, 3, 5].map((index) => parseInt(colour.slice(index, index + 2), 16));
  for (const { offset, whiteness, alpha } of GLOW_STOPS) {
    gradient.addColorStop(offset, `rgba(${channels.map((channel) => channel + (255 - channel) * whiteness)},${alpha})`);
  }
  context.fillStyle = gradient;
  context.fillRect(-radius, -radius, 2 * radius, 2 * radius);

  const walls = listWallsIn(map.walls, getGlowBounds(glow)).filter((wall) => wall.kind === "wall");
  const shadows = new Path2D();
  for (const { start, end } of [...walls, ...map.doors.filter((door) => door.state !== "open")]) {
    const ends = [start, end].map(([x, y]) => [x - position[0], y - position[1]]);
    const cross = ends[0][0] * ends[1][1] - ends[0][1] * ends[1][0];
    if (Math.abs(cross) < 1e-6) continue;
    // Every shadow has the same winding, so that overlapping ones do not cancel.
    const [first, second] = cross > 0 ? ends : ends.reverse();
    const [firstRay, secondRay] = [first, second].map((point) => scaleToLength(point, Math.max(2 * radius, Math.hypot(...point))));
    const middleRay = scaleToLength([firstRay[0] + secondRay[0], firstRay[1] + secondRay[1]], Math.hypot(...firstRay) + Math.hypot(...secondRay));
    shadows.moveTo(first[0], first[1]);
    for (const [x, y] of [firstRay, middleRay, secondRay, second]) shadows.lineTo(x, y);
  }
  context.globalCompositeOperation = "destination-out";
  context.fillStyle = "#000";
  context.fill(shadows);
  return context.canvas;
}

/** @param {number[]} vector @param {number} length */
const scaleToLength = (vector, length) => vector.map((component) => (component * length) / Math.hypot(...vector));
