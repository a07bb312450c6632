// Pins that open a journal page, and the tool that places one.

import { useState } from "preact/hooks";

import { Icon } from "../../../components/icons.js";
import { showErrorToast } from "../../../components/toast.js";
import { html, joinClasses } from "../../../lib/html.js";
import { useTable } from "../../../lib/table_context.js";
import { openPage } from "../journal/open_page.js";
import { pinPlacement } from "../journal/pin_placement.js";
import { getSquareCenter, isInRectangle, toSquare } from "./geometry.js";

/**
 * While a page awaits its pin, return a tool that places it and a button that cancels. Otherwise return null.
 * @param {import("./drawing_tools.js").MapTool} baseTool
 */
export function usePinTool(baseTool) {
  const { submitChoice, view, panelId } = useTable();
  const [, rerender] = useState({});
  const { page } = pinPlacement;
  if (!page || panelId !== "map") return null;
  const stopPlacing = () => {
    pinPlacement.page = null;
    rerender({});
  };
  /** @param {import("../../../api/protocol.js").Point} point */
  function placePin(point) {
    const [x, y] = toSquare(point);
    submitChoice({ offer: `place-pin:${view.scene_editor?.scene_id}`, values: { page: page?.id, x, y } }).then(stopPlacing, showErrorToast);
  }
  return {
    tool: { ...baseTool, hint: `Tap the square for “${page.title}”.`, onTap: placePin, onDragStart: () => false, cancelGesture: stopPlacing },
    cancelButton: html`<button class="small" onClick=${stopPlacing}>Cancel the pin</button>`,
  };
}

/** @param {{camera: import("./camera.js").Camera}} props */
export function MapPins({ camera: { bounds } }) {
  const table = useTable();
  const [left, top, right, bottom] = bounds;
  return html`<div class="map-pins">
    ${table.view.pins.map(({ page_id: pageId, title, square, is_hidden: isHidden }) => {
      const [x, y] = getSquareCenter(square);
      // A pin would cover most of a token, so it moves to the square's corner.
      const offset = Object.values(table.view.map?.tokens ?? {}).some((other) => `${other}` === `${square}`) ? 0.5 : 0;
      const style = { left: `${(100 * (x + offset - left)) / (right - left)}%`, top: `${(100 * (y - offset - top)) / (bottom - top)}%` };
      return (
        isInRectangle([x, y], bounds) &&
        html`<button key=${pageId} class=${joinClasses("map-pin", isHidden && "secret")} style=${style} onClick=${() => openPage(table, pageId)}>
          <${Icon} name="pin" /><span dir="auto">${title}</span>
        </button>`
      );
    })}
  </div>`;
}
