// The map's toolbar: tool selection and the token menu.

import { Icon } from "../../../components/icons.js";
import { getInputValue, groupBy, html } from "../../../lib/html.js";
import { useTable } from "../../../lib/table_context.js";

export const WALL_TOOLS = ["room", "wall", "door", "window", "light", "erase-wall"];
export const FOG_TOOLS = ["lift-fog", "lay-fog"];
export const DRAWING_TOOLS = ["pen", "line", "label", "erase"];

/** @param {{tool: string, canEdit: boolean, onSelect: (tool: string) => void, children: import("../../../lib/html.js").Children}} props */
export function MapToolbar({ tool, canEdit, onSelect, children }) {
  const { view, readOnly } = useTable();
  const toolGroups = [
    { label: "Move", icon: "move", tools: ["token"], isAvailable: true },
    { label: "Select", icon: "select", tools: ["select"], isAvailable: view.viewer.gm },
    { label: "Ruler", icon: "ruler", tools: ["ruler"], isAvailable: true },
    { label: "Ping", icon: "ping", tools: ["ping"], isAvailable: !readOnly },
    { label: "Walls", icon: "wall", tools: WALL_TOOLS, isAvailable: canEdit },
    { label: "Fog", icon: "fog", tools: FOG_TOOLS, isAvailable: canEdit },
    { label: "Draw", icon: "pencil", tools: DRAWING_TOOLS, isAvailable: canEdit },
  ];
  return html`<div class="map-toolbar" data-tool=${tool}>
    <div class="map-tools" role="group" aria-label="Map tools">
      ${toolGroups.map(
        ({ label, icon, tools, isAvailable }) =>
          isAvailable &&
          html`<button
            aria-pressed=${tools.includes(tool)}
            onClick=${() => onSelect(tools[0])}
          >
            <${Icon} name=${icon} />${label}
          </button>`,
      )}
    </div>
    ${children}
  </div>`;
}

/**
 * A menu that selects any token, or characters that are not yet on the map.
 * @param {{tokenTool: import("./token_tool.js").TokenTool, onSelect: (ids: string[]) => void}} props
 */
export function TokenMenu({ tokenTool, onSelect }) {
  const { cards, view } = useTable();
  const placedCards = cards.filter((card) => tokenTool.findToken(card.id));
  const unplacedCards = cards.filter((card) => !tokenTool.findToken(card.id) && tokenTool.canControl(card));
  const groups = groupBy(view.viewer.gm ? unplacedCards : [], ({ id, npc, name }) =>
    npc || id.startsWith("start:") ? name.replace(/ \d+$/, "") : "The party",
  ).filter(([, group]) => group.length > 1);
  /** @param {string} label @param {import("../../../api/protocol.js").CharacterCardView[]} optionCards */
  const renderOption = (label, optionCards) =>
    html`<option value=${optionCards.map((card) => card.id).join(" ")}>${label}</option>`;
  const renderCardOptions = (/** @type {typeof cards} */ optionCards) =>
    optionCards.map((card) => renderOption(card.name, [card]));
  if (!placedCards.length && !unplacedCards.length) return null;
  return html`<select
    aria-label="Tokens"
    value=${tokenTool.selectedCards.map((card) => card.id).join(" ")}
    onChange=${(/** @type {Event} */ event) => onSelect(getInputValue(event).split(" "))}
  >
    <option value="">${unplacedCards.length ? `${unplacedCards.length} to place` : "Tokens"}</option>
    ${unplacedCards.length > 0 &&
    html`<optgroup label="Put on the map">
      ${groups.map(([name, group]) => renderOption(`${name}, all ${group.length}`, group))} ${renderCardOptions(unplacedCards)}
    </optgroup>`}
    ${placedCards.length > 0 && html`<optgroup label="On the map">${renderCardOptions(placedCards)}</optgroup>`}
  </select>`;
}
