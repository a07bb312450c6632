// Procedural bitmaps for terrain: repeating textures, and sprites of boulders and foliage. Each is rendered once.

/** @typedef {CanvasRenderingContext2D} Context */
/** @typedef {() => number} Random */
/** @typedef {[number, number, number]} Hsl */
/** @typedef {(context: Context, random: Random) => void} Painter One unit of `context` is one square. */

const PIXELS_PER_SQUARE = 96;
const TEXTURE_SQUARES = 4;
const SPRITE_SQUARES = 2;
const SPRITE_VARIANT_COUNT = 7;

/** Return a generator of numbers in [0, 1), so that terrain looks the same on every screen. @param {number} seed */
function createRandom(seed) {
  let state = seed;
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let bits = Math.imul(state ^ (state >>> 15), state | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
  };
}

/** @param {number} x @param {number} y */
export const hashSquare = (x, y) => createRandom(x * 7919 + y * 104729)();

/** @type {(colour: Hsl, lightnessChange: number) => string} */
const shadeColour = ([hue, saturation, lightness], lightnessChange) => `hsl(${hue} ${saturation}% ${lightness + lightnessChange}%)`;

/** @type {(context: Context, colour: string, x: number, y: number, radius: number) => void} */
function fillCircle(context, colour, x, y, radius) {
  context.fillStyle = colour;
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  context.fill();
}

/**
 * Return a painter of rows of blocks. Each row is cut into `lengths` at random, from a random offset.
 * @param {Hsl} colour @param {number} rowHeight @param {number[]} lengths @param {number} offsetStep
 * @returns {Painter}
 */
const createBlockPainter = (colour, rowHeight, lengths, offsetStep) => (context, random) => {
  Object.assign(context, { fillStyle: shadeColour(colour, -15) }).fillRect(0, 0, TEXTURE_SQUARES, TEXTURE_SQUARES);
  for (let y = 0; y < TEXTURE_SQUARES; y += rowHeight) {
    const offset = Math.floor(random() * 4) * offsetStep;
    for (let x = 0, length; x < TEXTURE_SQUARES; x += length) {
      length = Math.min(lengths[Math.floor(random() * lengths.length)], TEXTURE_SQUARES - x);
      const lightness = random() * 8 - 4;
      for (const left of [x + offset, x + offset - TEXTURE_SQUARES]) {
        context.fillStyle = shadeColour(colour, lightness + 5);
        context.fillRect(left + 0.012, y + 0.012, length - 0.024, rowHeight - 0.024);
        context.fillStyle = shadeColour(colour, lightness);
        context.fillRect(left + 0.035, y + 0.035, length - 0.047, rowHeight - 0.047);
      }
    }
  }
  for (let count = 0; count < 260; count++) {
    fillCircle(context, "#00000014", random() * TEXTURE_SQUARES, random() * TEXTURE_SQUARES, 0.008 + random() * 0.02);
  }
};

/**
 * Return a painter of a mottled surface, with `markCount` copies of the SVG path `mark` on it.
 * @param {Hsl} colour @param {string} mark @param {string} markColour @param {number} markCount
 * @returns {Painter}
 */
const createMottlePainter = (colour, mark, markColour, markCount) => (context, random) => {
  Object.assign(context, { fillStyle: shadeColour(colour, 0) }).fillRect(0, 0, TEXTURE_SQUARES, TEXTURE_SQUARES);
  context.globalAlpha = 0.22;
  for (let count = 0; count < 110; count++) {
    const [x, y, radius] = [random() * TEXTURE_SQUARES, random() * TEXTURE_SQUARES, 0.08 + random() * 0.4];
    const shade = shadeColour(colour, random() * 12 - 6);
    const offsets = [-TEXTURE_SQUARES, 0, TEXTURE_SQUARES];
    for (const dx of offsets) for (const dy of offsets) fillCircle(context, shade, x + dx, y + dy, radius);
  }
  Object.assign(context, { globalAlpha: 1, strokeStyle: markColour, lineWidth: 0.028, lineCap: "round" });
  for (let count = 0; count < markCount; count++) {
    const [x, y] = [random(), random()].map((fraction) => 0.25 + fraction * (TEXTURE_SQUARES - 0.5));
    context.stroke(new Path2D(`M${x} ${y}${mark}`));
  }
};

/** @type {Painter} */
function paintTiles(context, random) {
  for (let row = 0; row < 2 * TEXTURE_SQUARES; row++) {
    for (let column = 0; column < 2 * TEXTURE_SQUARES; column++) {
      context.fillStyle = shadeColour((row + column) % 2 ? [42, 26, 80] : [200, 9, 66], random() * 5 - 2.5);
      context.fillRect(column / 2, row / 2, 0.5, 0.5);
    }
  }
}

const TEXTURE_PAINTERS = {
  flagstones: createBlockPainter([40, 15, 73], 0.5, [0.5, 0.5, 1], 0.25),
  boards: createBlockPainter([32, 40, 64], 0.25, [1.5, 2, 2.5], 0.7),
  door: createBlockPainter([29, 47, 52], 0.25, [1, 2], 0.5),
  wall: createBlockPainter([30, 8, 38], 0.5, [0.5, 0.75, 1], 0.25),
  tiles: paintTiles,
  earth: createMottlePainter([35, 31, 66], "h.035", "#6d533566", 110),
  grass: createMottlePainter([85, 33, 61], "l-.05-.09m.09 .09v-.13m.04 .13l.05-.09", "#4f763677", 42),
  snow: createMottlePainter([208, 40, 92], "q.1-.05 .2 0", "#9db7cc66", 14),
  water: createMottlePainter([200, 50, 57], "m-.2 0q.1-.09 .2 0t.2 0", "#e6f7ff88", 13),
  danger: createMottlePainter([24, 90, 60], "q-.12-.1 .02-.24q0 .1 .08 .12q.03 .08-.04 .12", "#ffe9a0", 36),
  rock: createMottlePainter([28, 9, 21], "l.1 .04l.06-.07", "#0000003a", 26),
  thicket: createMottlePainter([135, 32, 16], "q.1-.1 .2 0", "#00000030", 20),
};

/** @type {Painter} */
function paintBoulder(context, random) {
  const colour = /** @type {Hsl} */ ([28, 10, 35 + random() * 8]);
  const phase = random();
  const corners = Array.from({ length: 8 }, (_, index) => {
    const [angle, radius] = [((index + phase + random() * 0.5) * Math.PI) / 4, 0.6 + random() * 0.16];
    return [radius * Math.cos(angle), radius * Math.sin(angle)];
  });
  const outline = new Path2D(`M${corners.join("L")}z`);
  Object.assign(context, { fillStyle: shadeColour(colour, -5), strokeStyle: "#221c18", lineWidth: 0.05, lineJoin: "round" });
  context.fill(outline);
  context.stroke(outline);
  context.fillStyle = shadeColour(colour, 4);
  context.fill(new Path2D(`M${corners.map(([x, y]) => [x * 0.68 - 0.07, y * 0.68 - 0.09]).join("L")}z`));
}

/** @param {Hsl} colour @param {number} radius @returns {Painter} */
const createFoliagePainter = (colour, radius) => (context, random) => {
  const leafColour = /** @type {Hsl} */ ([colour[0] + random() * 30 - 15, colour[1], colour[2] + random() * 6 - 3]);
  const phase = random() * 2 * Math.PI;
  const lobes = Array.from({ length: 8 }, (_, index) => {
    const [angle, distance] = [phase + (index * Math.PI) / 4, radius * (0.56 + random() * 0.14)];
    return [distance * Math.cos(angle), distance * Math.sin(angle), radius * (0.3 + random() * 0.08)];
  });
  // Each layer is smaller and lighter than the last, and nearer the light at the top left.
  for (const [scale, lightness] of [[1.06, -17], [1, -4], [0.76, 2], [0.44, 8]]) {
    const shift = Math.min(0, scale - 1) * 0.3 * radius;
    for (const [x, y, lobeRadius] of [...lobes, [0, 0, radius * 0.6]]) {
      fillCircle(context, shadeColour(leafColour, lightness), x * scale + shift, y * scale + shift, lobeRadius * scale);
    }
  }
};

const SPRITE_PAINTERS = {
  rock: paintBoulder,
  thicket: createFoliagePainter([125, 32, 28], 0.78),
  tree: createFoliagePainter([108, 36, 37], 0.8),
  plant: createFoliagePainter([98, 36, 45], 0.56),
};

/** @type {Map<string, HTMLCanvasElement>} */
const bitmapCache = new Map();

/** @param {string} key @param {number} side In squares. @param {(context: Context) => void} paint */
function getBitmap(key, side, paint) {
  let canvas = bitmapCache.get(key);
  if (!canvas) {
    canvas = Object.assign(document.createElement("canvas"), { width: side * PIXELS_PER_SQUARE, height: side * PIXELS_PER_SQUARE });
    const context = /** @type {Context} */ (canvas.getContext("2d"));
    context.scale(PIXELS_PER_SQUARE, PIXELS_PER_SQUARE);
    paint(context);
    bitmapCache.set(key, canvas);
  }
  return canvas;
}

/** @param {Context} context @param {keyof typeof TEXTURE_PAINTERS} style */
export function createPattern(context, style) {
  const texture = getBitmap(style, TEXTURE_SQUARES, (tile) => TEXTURE_PAINTERS[style](tile, createRandom(1)));
  const pattern = /** @type {CanvasPattern} */ (context.createPattern(texture, "repeat"));
  pattern.setTransform(new DOMMatrix().scale(1 / PIXELS_PER_SQUARE));
  return pattern;
}

/** @param {Context} context @param {keyof typeof SPRITE_PAINTERS} style @param {number} x @param {number} y */
export function drawSprite(context, style, x, y) {
  const variant = Math.floor(hashSquare(x, y) * SPRITE_VARIANT_COUNT);
  const sprite = getBitmap(`${style}:${variant}`, SPRITE_SQUARES, (target) => {
    target.translate(SPRITE_SQUARES / 2, SPRITE_SQUARES / 2);
    SPRITE_PAINTERS[style](target, createRandom(variant));
  });
  const [left, top] = [x + hashSquare(x, -y) * 0.16, y + hashSquare(-x, y) * 0.16].map((value) => value + 0.42 - SPRITE_SQUARES / 2);
  context.drawImage(sprite, left, top, SPRITE_SQUARES, SPRITE_SQUARES);
}
