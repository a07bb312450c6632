// Markers that open a container, and the tool that places one.

import { useState } from "preact/hooks";

import { Icon } from "../../../components/icons.js";
import { showErrorToast } from "../../../components/toast.js";
import { html, joinClasses } from "../../../lib/html.js";
import { useTable } from "../../../lib/table_context.js";
import { containerPlacement } from "../treasure/placement.js";
import { getSquareCenter, isInRectangle, isSamePoint, toSquare } from "./geometry.js";

/**
 * While a container awaits its square, return a tool that places it and a button that cancels. Otherwise return null.
 * @param {import("./drawing_tools.js").MapTool} baseTool
 */
export function useContainerTool(baseTool) {
  const { submitChoice, view } = useTable();
  const [, rerender] = useState({});
  const { pending } = containerPlacement;
  if (!pending || pending.offerId.split(":")[1] !== view.scene_editor?.scene_id) return null;
  const stopPlacing = () => {
    containerPlacement.pending = null;
    rerender({});
  };
  const placeContainer = (/** @type {import("../../../api/protocol.js").Point} */ point) => {
    const [x, y] = toSquare(point);
    submitChoice({ offer: pending.offerId, values: { x, y } }).then(stopPlacing, showErrorToast);
  };
  return {
    tool: { ...baseTool, hint: `Tap the square for “${pending.name}”.`, onTap: placeContainer, onDragStart: () => false, cancelGesture: stopPlacing },
    cancelButton: html`<button class="small" onClick=${stopPlacing}>Cancel placing</button>`,
  };
}

/** @param {{camera: import("./camera.js").Camera}} props */
export function ContainerMarkers({ camera: { bounds } }) {
  const { view, openDialog } = useTable();
  const [left, top, right, bottom] = bounds;
  const editor = view.scene_editor;
  const isShownScene = editor?.scenes.find(({ id }) => id === editor.scene_id)?.is_shown ?? true;
  return html`<div class="map-pins">
    ${view.treasure.map(({ id, name, square, is_hidden: isHidden }) => {
      if (!square || !isInRectangle(getSquareCenter(square), bounds)) return null;
      const [x, y] = getSquareCenter(square);
      // A marker would cover most of a token, so it moves to the square's corner.
      const offset = Object.values(view.map?.tokens ?? {}).some((other) => isSamePoint(other, square)) ? 0.5 : 0;
      const style = { left: `${(100 * (x + offset - left)) / (right - left)}%`, top: `${(100 * (y + offset - top)) / (bottom - top)}%` };
      return html`<button
        key=${id}
        class=${joinClasses("map-pin container", isHidden && "secret")}
        style=${style}
        title=${name}
        aria-label="Open ${name}"
        disabled=${!isShownScene || view.viewer.seat_id === "screen"}
        onClick=${() => openDialog("treasure", id)}
      >
        <${Icon} name="chest" />
      </button>`;
    })}
  </div>`;
}
