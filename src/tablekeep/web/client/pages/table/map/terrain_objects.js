// Vector pictures of furniture and other objects, seen from above.

/**
 * @typedef {object} ObjectPicture
 * @property {[string, string][]} shapes Outlined and filled in order, as a colour and a path. The first casts the shadow.
 * @property {[string, string]} [lines] A colour and a path that is stroked last.
 * @property {"wall" | "random"} [rotation] With "wall", the top of the picture faces an adjacent wall.
 */

const OUTLINE_COLOUR = "#2b2119";
const [STONE, PALE_STONE, DARK_STONE, WOOD, DARK_WOOD, IRON] = ["#a7a49c", "#d3d0c6", "#77736c", "#b98548", "#7d5330", "#4a4744"];

/** @type {(x: number, y: number, radius: number) => string} */
const formatCircle = (x, y, radius) => `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;
/** @type {(x: number, y: number, width: number, height: number) => string} */
const formatBox = (x, y, width, height) => `M${x} ${y}h${width}v${height}h${-width}z`;

/** @type {[string, string][]} */
const FLAME_SHAPES = [
  ["#f2762b", "M0-24Q5-12 12-16Q24 2 13 14Q0 23-13 14Q-23 2-13-11Q-8-6 0-24z"],
  ["#ffe27a", "M0-7Q12 6 5 12Q0 15-5 12Q-11 6 0-7z"],
];

/**
 * Paths are in hundredths of a square, from the square's centre.
 * @type {Partial<Record<import("../../../api/protocol.js").MapDrawing["style"], ObjectPicture>>}
 */
export const OBJECT_PICTURES = {
  altar: {
    shapes: [[PALE_STONE, formatBox(-46, -30, 92, 56)], ["#9c2f35", formatBox(-16, -30, 32, 62)], ["#ffe9a0", formatCircle(-31, -3, 6) + formatCircle(31, -3, 6)]],
    lines: ["#e8c15a", formatCircle(0, 0, 8)],
    rotation: "wall",
  },
  barrel: {
    shapes: [[DARK_WOOD, formatCircle(0, 0, 36)], [WOOD, formatCircle(0, 0, 27)]],
    lines: [DARK_WOOD, "M-13-22V22M0-25V25M13-22V22"],
    rotation: "random",
  },
  bed: {
    shapes: [[DARK_WOOD, formatBox(-32, -48, 64, 94)], ["#efe8d8", formatBox(-27, -41, 54, 40)], ["#5b7896", formatBox(-29, -14, 58, 56)], ["#fffaf0", formatBox(-17, -37, 34, 16)]],
    lines: ["#9db4ca", "M-26-5H26"],
    rotation: "wall",
  },
  bones: {
    shapes: [
      ["#f3ecd8", "M-30 8a5 5 0 1 1 6-6L10 22a5 5 0 1 1 2 10a5 5 0 1 1-7-4L-27 9zM-34-18l18-12l3 5l-18 12z"],
      ["#f3ecd8", "M8-6a14 14 0 1 1 18 0v8H8z"],
    ],
    lines: [OUTLINE_COLOUR, formatCircle(12, -15, 1.5) + formatCircle(22, -15, 1.5)],
    rotation: "random",
  },
  brazier: { shapes: [[IRON, formatCircle(0, 0, 33)], ["#7a2c18", formatCircle(0, 0, 25)], ...FLAME_SHAPES] },
  campfire: {
    shapes: [
      [STONE, [0, 1, 2, 3, 4, 5, 6, 7, 8].map((index) => formatCircle(35 * Math.cos(index * 0.7), 35 * Math.sin(index * 0.7), 10)).join("")],
      ["#3a2a22", formatCircle(0, 0, 27)],
      ...FLAME_SHAPES,
    ],
  },
  cart: {
    shapes: [[IRON, formatBox(-32, -38, 20, 76) + formatBox(12, -38, 20, 76)], [WOOD, formatBox(-45, -29, 90, 58)], [DARK_WOOD, formatBox(-37, -21, 74, 42)], [STONE, formatCircle(-16, 2, 13) + formatCircle(16, -3, 14)]],
    rotation: "wall",
  },
  coffin: {
    shapes: [[DARK_STONE, "M-18-48H18L32-22L20 47H-20L-32-22z"], [PALE_STONE, "M-13-41H13L24-21L14 40H-14L-24-21z"]],
    lines: [DARK_STONE, `M0-12V26M-9-3H9${formatCircle(0, -25, 6)}`],
    rotation: "wall",
  },
  crate: { shapes: [[WOOD, formatBox(-35, -35, 70, 70)], ["#d0a266", formatBox(-26, -26, 52, 52)]], lines: [DARK_WOOD, "M-25-25L25 25M25-25L-25 25"] },
  crystals: {
    shapes: [["#6fa8e8", "M-4 24L-36 4L-42-16L-22-12zM2 26L26-12L44-18L40 4z"], ["#bfe8ff", "M-8 28L-14-22L0-44L14-22L8 28z"]],
    lines: ["#ffffff", "M0-34V18"],
  },
  logs: {
    shapes: [[DARK_WOOD, formatBox(-44, -38, 82, 21) + formatBox(-40, -17, 84, 21) + formatBox(-45, 4, 80, 21)], ["#e2bd84", formatCircle(36, -27, 10) + formatCircle(40, -6, 10) + formatCircle(33, 15, 10)]],
    lines: [WOOD, "M-32-28H8M-18-7H20M-34 14H0"],
    rotation: "wall",
  },
  mushrooms: {
    shapes: [["#6fd0a4", formatCircle(-14, -12, 23) + formatCircle(25, 8, 15) + formatCircle(-6, 28, 11)]],
    lines: ["#eafff2", formatCircle(-22, -16, 2) + formatCircle(-7, -20, 2) + formatCircle(-11, -3, 2) + formatCircle(25, 6, 2) + formatCircle(-6, 28, 1)],
    rotation: "random",
  },
  pillar: { shapes: [[DARK_STONE, formatBox(-42, -42, 84, 84)], [STONE, formatCircle(0, 0, 36)], ["#bdbab1", formatCircle(0, 0, 25)]] },
  rubble: {
    shapes: [[STONE, "M-32-8l8-18l20-2l7 16l-15 14zM8 12l14-9l14 10l-5 16l-17 1z"], [PALE_STONE, "M16-28l12-2l4 11l-12 5zM-24 20l11-3l4 10l-11 4z"]],
    lines: [DARK_STONE, "M-2 6h1M36-6h1M-2 34h1M-38 14h1"],
    rotation: "random",
  },
  shelves: {
    shapes: [[DARK_WOOD, formatBox(-49, -48, 98, 44)], ["#a8453c", formatBox(-41, -42, 13, 30) + formatBox(14, -42, 11, 27)], ["#e3d5b0", formatBox(-28, -42, 11, 25) + formatBox(25, -42, 16, 30)], ["#4f7a72", formatBox(-12, -42, 20, 29)]],
    rotation: "wall",
  },
  stairs: {
    shapes: [[DARK_STONE, formatBox(-50, -50, 100, 96)], ["#8f8b83", formatBox(-50, -50, 100, 72)], ["#b5b2a9", formatBox(-50, -50, 100, 48)], ["#dedbd1", formatBox(-50, -50, 100, 24)]],
    rotation: "wall",
  },
  stalagmites: {
    shapes: [["#877868", formatCircle(-12, -10, 27) + formatCircle(26, 20, 16)], ["#ab9c89", formatCircle(-14, -13, 16) + formatCircle(25, 18, 8)], ["#d8ccb9", formatCircle(-16, -15, 6)]],
    rotation: "random",
  },
  statue: {
    shapes: [[DARK_STONE, "M-22-40H22L40-22V22L22 40H-22L-40 22V-22z"], [PALE_STONE, "M-29 4Q-29-17 0-17T29 4L8 25H-8z"], ["#efede6", formatCircle(0, -2, 12)]],
    rotation: "wall",
  },
  tent: {
    shapes: [["#e6d6ac", "M-44-44Q0-38 44-44V40H-44z"], ["#bfa877", "M0-41Q22-41 44-44V40H0z"], ["#4b3826", "M-16 40L0 18L16 40z"]],
    lines: ["#9c2f35", "M-30-38V37M30-38V37"],
    rotation: "wall",
  },
  web: {
    shapes: [],
    lines: ["#ffffffd0", "M0-50L-46-30M0-50L-28 6M0-50V22M0-50L28 6M0-50L46-30M-40-33Q-24-24-24-2Q-10-6 0 12Q10-6 24-2Q24-24 40-33M-20-41Q-12-36-12-26Q-5-28 0-18Q5-28 12-26Q12-36 20-41"],
    rotation: "wall",
  },
  well: { shapes: [[STONE, formatCircle(0, 0, 46)], ["#1d3547", formatCircle(0, 0, 30)], [WOOD, formatBox(-50, -5, 100, 10)]] },
};

/**
 * @param {CanvasRenderingContext2D} context
 * @param {ObjectPicture} picture
 * @param {{x: number, y: number, size: number, angle: number}} placement `x` and `y` are of the top left square.
 */
export function paintObject(context, { shapes, lines }, { x, y, size, angle }) {
  /** @param {number} offset In squares, down and to the right. */
  function transformContext(offset) {
    context.save();
    context.translate(x + size / 2 + offset, y + size / 2 + offset);
    context.scale(size / 100, size / 100);
    context.rotate(angle);
  }
  if (shapes.length) {
    transformContext(0.06);
    Object.assign(context, { fillStyle: "#00000040" }).fill(new Path2D(shapes[0][1]));
    context.restore();
  }
  transformContext(0);
  Object.assign(context, { strokeStyle: OUTLINE_COLOUR, lineWidth: 3 / size, lineJoin: "round", lineCap: "round" });
  for (const [fillStyle, data] of shapes) {
    const path = new Path2D(data);
    Object.assign(context, { fillStyle }).fill(path);
    context.stroke(path);
  }
  if (lines) Object.assign(context, { strokeStyle: lines[0] }).stroke(new Path2D(lines[1]));
  context.restore();
}
