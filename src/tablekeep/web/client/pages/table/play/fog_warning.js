// Warns the GM of revealed NPCs whose tokens are still under fog. Revealing an NPC does not clear the fog.

import { html } from "../../../lib/html.js";
import { useTable } from "../../../lib/table_context.js";
import { isInRectangle } from "../map/geometry.js";

const LIST_FORMAT = new Intl.ListFormat("en-GB");

export function FogWarning() {
  const { view, cards } = useTable();
  if (!view.map) return null;
  const { fog, tokens } = view.map;
  const foggedCards = cards.filter(({ id, hidden, npc, status }) => {
    const square = tokens[id];
    return npc && !hidden && !status.down && square && fog.some((rectangle) => isInRectangle(square, rectangle));
  });
  if (!foggedCards.length) return null;
  return html`<p class="note tone-magic fog-warning">
    Fog hides ${LIST_FORMAT.format(foggedCards.map(({ name }) => name))} on the players’ map.
  </p>`;
}
