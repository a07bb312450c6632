// Picks an event's squares or door on the scene's map.

import { useRef, useState } from "preact/hooks";

import { Dialog } from "../../../components/dialog.js";
import { Icon, IconButton } from "../../../components/icons.js";
import { html } from "../../../lib/html.js";
import { useTable } from "../../../lib/table_context.js";
import { useCamera } from "../map/camera.js";
import { DoorBadges, DoorLayer, findDoorNear } from "../map/doors.js";
import { clamp } from "../map/geometry.js";
import { makeKeyHandler, usePointerHandlers } from "../map/gestures.js";
import { Scenery } from "../map/scenery.js";
import { ZoomButtons } from "../map/zoom_buttons.js";

/** @typedef {import("../../../api/protocol.js").Point} Point */
/** @typedef {number[]} AreaRectangle Its column, row, width and height. */

/** @param {string} text @returns {AreaRectangle[]} */
const parseArea = (text) => text.split(" ").filter(Boolean).map((rectangle) => rectangle.split(",").map(Number));

/** @param {AreaRectangle} rectangle @param {Point} point */
const containsPoint = ([x, y, width, height], [pointX, pointY]) => pointX >= x && pointX < x + width && pointY >= y && pointY < y + height;

/** @param {import("./event_inputs.js").InputProps & {picksDoor?: boolean, isOptional?: boolean}} props */
export function AreaInput({ field, value, onChange, picksDoor = false, isOptional = false }) {
  const { map } = useTable().view;
  const [isOpen, setIsOpen] = useState(false);
  const area = parseArea(value);
  const [x, y] = area[0] ?? [];
  const count = area.reduce((total, [, , width, height]) => total + width * height, 0);
  const description = picksDoor ? `The door at ${x},${y}` : count === 1 ? `The square ${x},${y}` : `${count} squares from ${x},${y}`;
  return html`<div class="field" role="group" aria-label=${field.label}>
    <div class="field-label"><span>${field.label}</span></div>
    <div class="row tight">
      <span class="grow">${area.length ? description : isOptional ? "Anywhere" : "Not picked yet"}</span>
      ${map && html`<button type="button" onClick=${() => setIsOpen(true)}><${Icon} name="map" />Pick on the map</button>`}
      ${isOptional && area.length > 0 && html`<${IconButton} icon="close" label="Anywhere" class="quiet" onClick=${() => onChange("")} />`}
    </div>
    ${isOpen &&
    map &&
    html`<${Dialog} title=${picksDoor ? "Pick a door" : "Pick an area"} wide onClose=${() => setIsOpen(false)}>
      <div class="stack area-picker">
        <${AreaMap} ...${{ map, area, picksDoor }} onChange=${(/** @type {AreaRectangle[]} */ newArea) => onChange(newArea.join(" "))} />
        <button type="button" class="big primary" onClick=${() => setIsOpen(false)}>Done</button>
      </div>
    <//>`}
  </div>`;
}

/** @param {{map: import("../../../api/protocol.js").MapView, area: AreaRectangle[], picksDoor: boolean, onChange: (area: AreaRectangle[]) => void}} props */
function AreaMap({ map, area, picksDoor, onChange }) {
  const { grid, doors } = map;
  const viewportRef = useRef(/** @type {HTMLElement | null} */ (null));
  const [mapKey] = useState(() => `area-picker,${Date.now()}`);
  const camera = useCamera(viewportRef, { mapKey, grid, visibleBounds: [0, 0, grid.width, grid.height], focus: { key: "", fightId: "" } });
  const [cursor, setCursor] = useState(/** @type {Point | null} */ (null));
  const [dragged, setDragged] = useState(/** @type {AreaRectangle | null} */ (null));
  const dragStartRef = useRef(/** @type {Point} */ ([0, 0]));

  /** @param {Point} point @returns {Point} */
  const getSquare = ([x, y]) => [clamp(Math.floor(x), 0, grid.width - 1), clamp(Math.floor(y), 0, grid.height - 1)];
  /** @param {Point} start @param {Point} end */
  function spanSquares(start, end) {
    const [[x1, y1], [x2, y2]] = [getSquare(start), getSquare(end)];
    return [Math.min(x1, x2), Math.min(y1, y2), Math.abs(x2 - x1) + 1, Math.abs(y2 - y1) + 1];
  }

  /** @type {import("../map/drawing_tools.js").MapTool} */
  const tool = {
    hint: picksDoor ? "Tap a door." : "Tap a square or drag over several. Tap a marked part to remove it.",
    cursorStep: 1,
    snap: (point) => point,
    onTap(point) {
      if (picksDoor) {
        const door = findDoorNear(doors, point);
        /** @type {Point | undefined} */
        const midpoint = door ? [(door.start[0] + door.end[0]) / 2, (door.start[1] + door.end[1]) / 2] : undefined;
        return midpoint && onChange([spanSquares(midpoint, midpoint)]);
      }
      const remaining = area.filter((rectangle) => !containsPoint(rectangle, getSquare(point)));
      onChange(remaining.length < area.length ? remaining : [...area, spanSquares(point, point)]);
    },
    onDragStart(start) {
      dragStartRef.current = start;
      return !picksDoor;
    },
    onDrag: (point) => setDragged(spanSquares(dragStartRef.current, point)),
    onDragEnd(point) {
      setDragged(null);
      onChange([...area, spanSquares(dragStartRef.current, point)]);
    },
    cancelGesture: () => setDragged(null),
    renderPreview: () => null,
  };
  const handleKeyDown = makeKeyHandler(camera, tool, {
    cursor: cursor ?? [Math.floor(grid.width / 2) + 0.5, Math.floor(grid.height / 2) + 0.5],
    moveCursor(point) {
      const [x, y] = getSquare(point);
      setCursor([x + 0.5, y + 0.5]);
      camera.scrollIntoView(point);
    },
    moveToNextToken() {},
    cancelSelection: () => viewportRef.current?.closest("dialog")?.close(),
  });

  return html`<div class="map-container">
      <div ref=${viewportRef} class="map-view" role="application" aria-label="Map. Arrows move, and Enter picks." tabindex="0"
        onKeyDown=${handleKeyDown} ...${usePointerHandlers(camera, tool, () => {})}>
        <${Scenery} map=${{ ...map, sight: null }} camera=${camera} isEditingWalls=${false} />
        <svg viewBox=${camera.viewBox} aria-hidden="true">
          <${DoorLayer} doors=${doors} />
          <${DoorBadges} doors=${doors} selectedId="" />
          ${[...area, ...(dragged ? [dragged] : [])].map(([x, y, width, height]) => html`<rect class="picked-area" ...${{ x, y, width, height }} />`)}
          ${cursor && html`<circle class="picked-area" cx=${cursor[0]} cy=${cursor[1]} r="0.3" />`}
        </svg>
      </div>
      <div class="map-footer">
        <${ZoomButtons} camera=${camera} />
      </div>
    </div>
    <p class="help">${tool.hint}</p>`;
}
