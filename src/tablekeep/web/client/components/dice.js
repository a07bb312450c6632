// SVG dice: pips for a d6, and a number on an outline for other sizes.

import { html, joinClasses } from "../lib/html.js";
import { Icon } from "./icons.js";

/** @typedef {import("../api/protocol.js").LoggedDie} LoggedDie */
/** @typedef {import("../api/protocol.js").LoggedRoll} LoggedRoll */

const D6_OUTLINE = "M10 3h20a7 7 0 0 1 7 7v20a7 7 0 0 1-7 7H10a7 7 0 0 1-7-7V10a7 7 0 0 1 7-7z";
const CIRCLE_OUTLINE = "M2 20a18 18 0 1 0 36 0 18 18 0 1 0-36 0z";

/**
 * By side count: the outline path, the facet path and the number's y coordinate, in a 40 × 40 viewBox.
 * @type {Record<number, [string, string, number]>}
 */
const SHAPES = {
  4: ["M20 2l19 34H1z", "", 25],
  6: [D6_OUTLINE, "", 20],
  8: ["M20 1l19 19-19 19L1 20z", "M10 29h20", 19],
  10: ["M20 1l18 16v8L20 39 2 25v-8z", "M20 1L7 24l13 8 13-8zM2 25l5-1M38 25l-5-1M20 32v7", 21],
  12: ["M20 1l19 14-7 23H8L1 15z", "M20 6l14 11-5 17H11L6 17z", 22],
  20: ["M20 1l17 9v20l-17 9-17-9V10z", "M20 5L6 30h28zM3 10l17-5 17 5M6 30l14 9 14-9", 22],
};

/** For each face of a d6, cell indexes in a 3 × 3 grid. */
const PIP_POSITIONS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** @param {number} index */
const renderPip = (index) =>
  html`<circle cx=${11.5 + (index % 3) * 8.5} cy=${11.5 + Math.floor(index / 3) * 8.5} r="3.3" />`;

/**
 * Shows `die.face`, or the side count if `face` is undefined.
 * @param {{die: Partial<LoggedDie> & {sides: number}}} props
 */
export function DieFace({ die }) {
  const { sides, face, fate, dimmed: isDimmed, mark, tone = "plain" } = die;
  const [outline, facets, textY] = fate ? SHAPES[6] : (SHAPES[sides] ?? [CIRCLE_OUTLINE, "", 20]);
  const text = fate ? ["−", "", "+"][(face ?? 1) + 1] : String(face ?? sides);
  const pips = sides === 6 && !fate && PIP_POSITIONS[face ?? 6];
  const name = `d${fate ? "F" : sides}`;
  const label = face === undefined ? name : `${name}: ${face}${mark ? `, ${mark}` : ""}`;
  return html`<svg
    class=${joinClasses("die", `tone-${tone}`, isDimmed && "dimmed")}
    viewBox="0 0 40 40"
    role="img"
  >
    <title>${label}</title>
    <path class="body" d=${outline} />
    <path class="facets" d=${facets} />
    ${pips
      ? pips.map(renderPip)
      : html`<text x="20" y=${textY} font-size=${Math.min(17, 44 / (text.length || 1))}>${text}</text>`}
  </svg>`;
}

/**
 * Each roll's dice, with its roller and purpose.
 * @param {{rolls: LoggedRoll[]}} props
 */
export function RollList({ rolls }) {
  if (!rolls.length) return null;
  const variesIn = (/** @type {"name" | "purpose"} */ key) => rolls.some((roll) => roll[key] !== rolls[0][key]);
  const isGroupRoll = rolls.length > 2 && variesIn("name") && !variesIn("purpose");
  return html`<div class=${joinClasses("rolls", isGroupRoll && "group-roll")}>
    ${rolls.map(
      (roll) => html`<div class=${joinClasses("roll", (isGroupRoll || rolls.length === 1) && "inline")}>
        <span class="roll-dice">
          ${roll.dice.map((die) => html`<${DieFace} die=${die} />`)}
          ${roll.total !== null &&
          (roll.dice.length !== 1 || roll.dice[0].face !== roll.total) &&
          html`<b class="roll-total">= ${roll.total}</b>`}
        </span>
        <small>
          ${roll.secret && html`<${Icon} name="lock" /><span class="visually-hidden">Secret: </span>`}
          ${[variesIn("name") && roll.name, !isGroupRoll && roll.purpose].filter(Boolean).join(": ")}
          ${roll.is_manual &&
          html` <span class="tag tone-warn">${roll.dice.length ? "real dice" : "real dice, total only"}</span>`}
        </small>
      </div>`,
    )}
  </div>`;
}
