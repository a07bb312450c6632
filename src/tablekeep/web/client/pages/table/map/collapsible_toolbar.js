import { useState } from "preact/hooks";

import { IconButton } from "../../../components/icons.js";
import { html } from "../../../lib/html.js";
import { useTable } from "../../../lib/table_context.js";
import { useWideLayout } from "../../../lib/use_wide_layout.js";

/**
 * On a phone's Play tab the toolbar would cover the map, so a button shows it. It stays open while `isInUse`.
 * @param {{isInUse: boolean, children: import("../../../lib/html.js").Children}} props
 */
export function CollapsibleToolbar({ isInUse, children }) {
  const { panelId } = useTable();
  const [isOpen, setIsOpen] = useState(false);
  const isCollapsible = !useWideLayout() && panelId !== "map" && !isInUse;
  return html`<div class="map-controls">
    ${isCollapsible &&
    html`<${IconButton} icon=${isOpen ? "back" : "ruler"} label="Map tools" aria-expanded=${isOpen} onClick=${() => setIsOpen(!isOpen)} />`}
    ${(isOpen || !isCollapsible) && children}
  </div>`;
}
