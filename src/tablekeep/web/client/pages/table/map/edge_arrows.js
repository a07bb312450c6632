// Arrows on the map's edge that point to the enemies outside the viewport.

import { Icon } from "../../../components/icons.js";
import { isEnemy } from "../../../components/portrait.js";
import { groupBy, html } from "../../../lib/html.js";
import { useTable } from "../../../lib/table_context.js";
import { getDistance, getTokenCenter, isInRectangle } from "./geometry.js";

/** Clockwise from the positive x axis. */
const DIRECTION_NAMES = ["east", "south-east", "south", "south-west", "west", "north-west", "north", "north-east"];

/**
 * One arrow for each compass direction. A click shows the nearest enemy in that direction.
 * @param {{tokens: import("./geometry.js").Token[], camera: import("./camera.js").Camera}} props
 */
export function EdgeArrows({ tokens, camera }) {
  const { fight } = useTable().view;
  const [left, top, right, bottom] = camera.bounds;
  /** @type {import("../../../api/protocol.js").Point} */
  const center = [(left + right) / 2, (top + bottom) / 2];
  const enemies = tokens
    .filter(({ card }) => fight?.order.includes(card.id) && isEnemy(card) && !card.status.down)
    .map((token) => ({ name: token.card.name, point: getTokenCenter(token) }))
    .filter(({ point }) => !isInRectangle(point, camera.bounds))
    .sort((first, second) => getDistance(first.point, center) - getDistance(second.point, center))
    .map((enemy) => ({ ...enemy, angle: Math.atan2(enemy.point[1] - center[1], enemy.point[0] - center[0]) }));
  const groups = groupBy(enemies, ({ angle }) => DIRECTION_NAMES[(Math.round(angle / (Math.PI / 4)) + 8) % 8]);
  return html`<div class="edge-arrows">
    ${groups.map(([direction, [{ name, point, angle }, ...others]]) => {
      const [offsetX, offsetY] = [(point[0] - center[0]) / (right - left), (point[1] - center[1]) / (bottom - top)];
      const toPercent = (/** @type {number} */ offset) =>
        `${50 + (50 * offset) / Math.max(Math.abs(offsetX), Math.abs(offsetY))}%`;
      const label = `${name}${others.length ? ` and ${others.length} more` : ""}, off screen to the ${direction}`;
      return html`<button
        key=${direction}
        class="edge-arrow"
        aria-label=${label}
        title=${label}
        style=${{ left: toPercent(offsetX), top: toPercent(offsetY), "--angle": `${angle}rad` }}
        onClick=${() => camera.scrollIntoView(point)}
      >
        <${Icon} name="forward" />${others.length > 0 && html`<span>${others.length + 1}</span>`}
      </button>`;
    })}
  </div>`;
}
