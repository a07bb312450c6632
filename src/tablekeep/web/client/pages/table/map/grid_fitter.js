// A dialog in which the GM aligns the grid with a map's image. Coordinates are in the squares of the current grid.

import { useRef, useState } from "preact/hooks";

import { Dialog, ErrorMessage } from "../../../components/dialog.js";
import { IconButton } from "../../../components/icons.js";
import { html, makeInputHandler, makeSubmitHandler } from "../../../lib/html.js";
import { useTable } from "../../../lib/table_context.js";
import { useAsyncAction } from "../../../lib/use_async_action.js";
import { useCamera } from "./camera.js";
import { clamp, toSvgPath } from "./geometry.js";
import { usePointerHandlers, ZOOM_STEP } from "./gestures.js";
import { RasterLayer } from "./raster_layer.js";
import { useTileImages } from "./tile_images.js";
import { ZoomButtons } from "./zoom_buttons.js";

/** @typedef {import("../../../api/protocol.js").Point} Point */
/** @typedef {import("../../../api/protocol.js").MapView} MapView */
/** @typedef {import("../../../api/protocol.js").ImagePlacement & {pixels: Point}} Placement */
/** @typedef {{anchor: Point, cellSize: Point}} GridFit `anchor` is a crossing of two lines. Resizing does not move it. */
/** @typedef {keyof typeof MODES} Mode */

const MARKED_SQUARE_COUNT = 3;
const MODES = {
  mark: { label: "Mark 3 × 3", hint: "Drag over 3 × 3 of the picture’s squares, or tap two opposite corners." },
  move: { label: "Move", hint: "Drag the grid onto the picture’s lines." },
  stretch: { label: "Stretch", hint: "Far from the dot, drag a line of the grid onto the picture’s line." },
};
/** @type {[string, Point][]} */
const NUDGE_DIRECTIONS = [["left", [-1, 0]], ["up", [0, -1]], ["down", [0, 1]], ["right", [1, 0]]];
/** How far a nudge moves the grid, or its furthest line, as a proportion of a square. */
const NUDGE_STEP = 0.02;
/** Bounds the number of lines in the preview. The server checks the size of the map. */
const MAX_PREVIEW_SQUARES = 400;

/**
 * The dialog's subject is a message to show above the preview.
 * @param {{onClose: () => void}} props
 */
export function GridFitterDialog({ onClose }) {
  const { view, dialogSubjectId } = useTable();
  const { map, preparation } = view;
  const offer = preparation?.offers[`grid:${preparation.details?.id}`];
  if (!offer || !map?.grid.image_placement || !map.grid.image_pixels) return null;
  const picture = { ...map.grid.image_placement, pixels: map.grid.image_pixels };
  const props = { map, picture, offer, message: dialogSubjectId, onClose };
  return html`<${GridFitter} key=${JSON.stringify([offer.id, picture])} ...${props} />`;
}

/** @param {{map: MapView, picture: Placement, offer: import("../../../api/protocol.js").OfferView, message: string, onClose: () => void}} props */
function GridFitter({ map, picture, offer, message, onClose }) {
  const { submitChoice } = useTable();
  const { runAction, busy, error } = useAsyncAction();
  const [fit, setFit] = useState(/** @type {GridFit} */ ({ anchor: [Math.ceil(picture.left), Math.ceil(picture.top)], cellSize: [1, 1] }));
  const [mode, setMode] = useState(/** @type {Mode} */ ("mark"));
  const [showGrid, setShowGrid] = useState(map.grid.show_grid);
  const [feet, setFeet] = useState(String(map.grid.feet_per_square));
  const [across, down] = [picture.column_count / fit.cellSize[0], picture.row_count / fit.cellSize[1]];

  /** @param {GridFit} newFit */
  function updateFit(newFit) {
    const counts = [picture.column_count / newFit.cellSize[0], picture.row_count / newFit.cellSize[1]];
    if (counts.every((count) => count >= 1 && count <= MAX_PREVIEW_SQUARES)) setFit(newFit);
  }

  /** @param {Point} direction */
  const nudgeGrid = ([x, y]) =>
    updateFit(translateFit(fit, [x * NUDGE_STEP * fit.cellSize[0], y * NUDGE_STEP * fit.cellSize[1]]));
  /** @param {number} sign */
  const nudgeSize = (sign) => updateFit(scaleFit(fit, 1 + (sign * NUDGE_STEP * 2) / Math.max(across, down)));
  /** @type {Point} */
  const topLeft = [picture.left, picture.top];

  async function submitFit() {
    const [left, top] = [0, 1].map((axis) => getOffset(topLeft[axis], fit.anchor[axis], fit.cellSize[axis]));
    const values = {
      across: formatDecimal(snapToLine(left + across) - left),
      down: formatDecimal(snapToLine(top + down) - top),
      left: formatDecimal(left),
      top: formatDecimal(top),
      feet: Number(feet),
      show_grid: showGrid,
    };
    await submitChoice({ offer: offer.id, values });
    onClose();
  }

  return html`<${Dialog} title=${offer.label} wide onClose=${onClose}>
    <form class="grid-fitter" onSubmit=${makeSubmitHandler(() => runAction(submitFit))}>
      ${message && html`<p class="note tone-plain">${message}</p>`}
      <div class="stack tight">
        <div class="row tight grid-modes" role="group" aria-label="Dragging">
          ${Object.entries(MODES).map(
            ([id, { label }]) => html`<button type="button" aria-pressed=${id === mode} onClick=${() => setMode(/** @type {Mode} */ (id))}>
              ${label}
            </button>`,
          )}
        </div>
        <div class="grid-nudges" role="group" aria-label="Nudge the grid">
          ${NUDGE_DIRECTIONS.map(
            ([name, direction]) => html`<${IconButton} icon="back" label="Nudge ${name}" data-direction=${name} onClick=${() => nudgeGrid(direction)} />`,
          )}
          <${IconButton} icon="shrink" label="Smaller squares" onClick=${() => nudgeSize(-1)} />
          <${IconButton} icon="grow" label="Larger squares" onClick=${() => nudgeSize(1)} />
        </div>
      </div>
      <${GridPreview} ...${{ map, picture, fit, mode, showGrid, nudgeGrid, nudgeSize }} onChange=${updateFit} />
      <div class="grid-values">
        <${CountInput}
          label="Squares across"
          count=${across}
          onChange=${(/** @type {number} */ count) =>
            updateFit({ anchor: topLeft, cellSize: getSquareCellSize(picture, picture.column_count / count) })}
        />
        <${CountInput}
          label="Squares down"
          count=${down}
          onChange=${(/** @type {number} */ count) =>
            updateFit({ anchor: topLeft, cellSize: [fit.cellSize[0], picture.row_count / count] })}
        />
        <label>Feet in a square<input inputmode="numeric" required value=${feet} onInput=${makeInputHandler(setFeet)} /></label>
      </div>
      <${ErrorMessage} error=${error} />
      <div class="row space-between form-footer">
        <label class="row tight">
          <input type="checkbox" role="switch" checked=${showGrid} onChange=${() => setShowGrid(!showGrid)} />Draw the grid
        </label>
        <button class="primary" aria-busy=${busy}>${offer.label}</button>
      </div>
    </form>
  <//>`;
}

/**
 * @param {object} props
 * @param {MapView} props.map
 * @param {Placement} props.picture
 * @param {GridFit} props.fit
 * @param {Mode} props.mode
 * @param {boolean} props.showGrid
 * @param {(fit: GridFit) => void} props.onChange
 * @param {(direction: Point) => void} props.nudgeGrid
 * @param {(sign: number) => void} props.nudgeSize
 */
function GridPreview({ map, picture, fit, mode, showGrid, onChange, nudgeGrid, nudgeSize }) {
  const { grid, tiles } = map;
  const viewportRef = useRef(/** @type {HTMLElement | null} */ (null));
  const [mapKey] = useState(() => `grid-fitter,${Date.now()}`);
  const camera = useCamera(viewportRef, { mapKey, grid, visibleBounds: [0, 0, grid.width, grid.height], focus: { key: "", fightId: "" } });
  const { revision, isLoading, drawTiles } = useTileImages(map, camera);
  const [firstCorner, setFirstCorner] = useState(/** @type {Point | null} */ (null));
  const dragRef = useRef(/** @type {{start: Point, initialFit: GridFit} | null} */ (null));

  /** @param {Point} point */
  function applyDrag(point) {
    if (!dragRef.current) return;
    const { start, initialFit } = dragRef.current;
    if (mode === "mark") onChange(fitToBox(picture, start, point));
    else if (mode === "move") onChange(translateFit(initialFit, [point[0] - start[0], point[1] - start[1]]));
    else onChange(stretchFit(initialFit, start, point));
  }

  /** @type {import("./drawing_tools.js").MapTool} */
  const tool = {
    hint: firstCorner && mode === "mark" ? "Now the opposite corner." : MODES[mode].hint,
    cursorStep: 1,
    snap: (point) => point,
    onTap(point) {
      if (mode !== "mark") return;
      if (firstCorner) onChange(fitToBox(picture, firstCorner, point));
      setFirstCorner(firstCorner ? null : point);
    },
    onDragStart(start) {
      setFirstCorner(null);
      dragRef.current = { start, initialFit: fit };
      return true;
    },
    onDrag: applyDrag,
    onDragEnd(point) {
      applyDrag(point);
      dragRef.current = null;
    },
    cancelGesture() {
      if (dragRef.current) onChange(dragRef.current.initialFit);
      dragRef.current = null;
    },
    renderPreview: () => null,
  };

  /** @param {KeyboardEvent} event */
  function handleKeyDown(event) {
    const stepCount = event.shiftKey ? 5 : 1;
    const direction = NUDGE_DIRECTIONS.find(([name]) => event.key.toLowerCase() === `arrow${name}`)?.[1];
    /** @type {Record<string, () => void>} */
    const commands = {
      PageUp: () => nudgeSize(stepCount),
      PageDown: () => nudgeSize(-stepCount),
      "+": () => camera.zoomBy(ZOOM_STEP),
      "=": () => camera.zoomBy(ZOOM_STEP),
      "-": () => camera.zoomBy(1 / ZOOM_STEP),
      0: camera.toggleFit,
    };
    const command = direction ? () => nudgeGrid([direction[0] * stepCount, direction[1] * stepCount]) : commands[event.key];
    if (!command || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    command();
  }

  const [[x, y], [cellWidth, cellHeight]] = [fit.anchor, fit.cellSize];
  const [dotX, dotY] = (mode === "mark" && firstCorner) || fit.anchor;
  const lines = buildGridPath(picture, fit);
  return html`<div class="map-container">
    <div
      ref=${viewportRef}
      class="map-view"
      role="application"
      aria-label="Grid preview"
      aria-describedby="grid-keys"
      tabindex="0"
      onKeyDown=${handleKeyDown}
      ...${usePointerHandlers(camera, tool, () => {})}
    >
      <${RasterLayer} camera=${camera} paint=${drawTiles} dependencies=${[tiles, revision]} isLoading=${isLoading} />
      <svg viewBox=${camera.viewBox} aria-hidden="true" opacity=${showGrid ? 1 : 0.35}>
        <path class="grid-preview-outline" d=${lines} />
        <path class="grid-preview" d=${lines} />
        ${mode === "mark" &&
        html`<path class="map-selection" d=${toSvgPath([x, y, x + MARKED_SQUARE_COUNT * cellWidth, y + MARKED_SQUARE_COUNT * cellHeight])} />`}
        <circle class="grid-anchor" cx=${dotX} cy=${dotY} r=${5 / camera.scale} />
      </svg>
    </div>
    <div class="map-footer">
      <p id="grid-keys" class="map-hint">Arrows move the grid, Page Up and Page Down resize it, and Shift takes larger steps.</p>
      <${ZoomButtons} camera=${camera} />
    </div>
  </div>
  <p class="help" role="status">${tool.hint}</p>`;
}

/**
 * While it has focus it keeps the typed text, which may not be a number yet.
 * @param {{label: string, count: number, onChange: (count: number) => void}} props
 */
function CountInput({ label, count, onChange }) {
  const [text, setText] = useState(/** @type {string | null} */ (null));
  const handleInput = makeInputHandler((newText) => {
    setText(newText);
    onChange(Number(newText.replace(",", ".")));
  });
  const attributes = { inputmode: "decimal", required: true, pattern: "[1-9][0-9]{0,2}([.,][0-9]*)?" };
  return html`<label>
    ${label}<input ...${attributes} value=${text ?? +count.toFixed(2)} onInput=${handleInput} onBlur=${() => setText(null)} />
  </label>`;
}

/** @param {GridFit} fit @param {Point} delta @returns {GridFit} */
const translateFit = ({ anchor, cellSize }, delta) => ({ anchor: [anchor[0] + delta[0], anchor[1] + delta[1]], cellSize });

/** @param {GridFit} fit @param {number} factor @returns {GridFit} */
const scaleFit = ({ anchor, cellSize }, factor) => ({ anchor, cellSize: [cellSize[0] * factor, cellSize[1] * factor] });

/**
 * Scale `fit` about its anchor, so that the point `from` comes as close as possible to `to`.
 * @param {GridFit} fit
 * @param {Point} from
 * @param {Point} to
 */
function stretchFit(fit, from, to) {
  const [[fromX, fromY], [toX, toY]] = [from, to].map(([x, y]) => [x - fit.anchor[0], y - fit.anchor[1]]);
  return scaleFit(fit, clamp((fromX * toX + fromY * toY) / (fromX ** 2 + fromY ** 2), 0.25, 4));
}

/**
 * Return the size of a cell of this width that is square in the image's pixels.
 * @param {Placement} picture
 * @param {number} cellWidth
 * @returns {Point}
 */
const getSquareCellSize = ({ pixels, column_count: columnCount, row_count: rowCount }, cellWidth) => [
  cellWidth,
  (cellWidth * (pixels[0] / columnCount)) / (pixels[1] / rowCount),
];

/**
 * Return the grid that has a crossing at `start`, and `MARKED_SQUARE_COUNT` squares each way from there to `end`.
 * @param {Placement} picture
 * @param {Point} start
 * @param {Point} end
 * @returns {GridFit}
 */
function fitToBox(picture, start, end) {
  const [deltaX, deltaY] = [end[0] - start[0], end[1] - start[1]];
  const cellWidth = (Math.abs(deltaX) + Math.abs(deltaY) / getSquareCellSize(picture, 1)[1]) / 2 / MARKED_SQUARE_COUNT;
  const cellSize = getSquareCellSize(picture, cellWidth);
  const [x, y] = [deltaX, deltaY].map((delta, axis) => start[axis] - (delta < 0 ? MARKED_SQUARE_COUNT * cellSize[axis] : 0));
  return { anchor: [x, y], cellSize };
}

/**
 * An edge of the image that is almost on a line is put on it, or the map would gain a row of slivers.
 * @param {number} squares
 */
const snapToLine = (squares) => (Math.abs(squares - Math.round(squares)) < NUDGE_STEP * 0.75 ? Math.round(squares) : squares);

/**
 * Return the distance from the last line before `edge` to `edge`, as a proportion of a cell.
 * @type {(edge: number, anchor: number, cellLength: number) => number}
 */
function getOffset(edge, anchor, cellLength) {
  const squares = snapToLine((edge - anchor) / cellLength);
  return squares - Math.floor(squares);
}

/** @param {Placement} picture @param {GridFit} fit */
function buildGridPath({ left, top, column_count: width, row_count: height }, { anchor, cellSize }) {
  /** @type {(start: number, length: number, axis: number) => number[]} */
  function listLines(start, length, axis) {
    const first = anchor[axis] + Math.ceil((start - anchor[axis]) / cellSize[axis]) * cellSize[axis];
    const count = Math.floor((start + length - first) / cellSize[axis]) + 1;
    return Array.from({ length: count }, (_, index) => first + index * cellSize[axis]);
  }
  const columns = listLines(left, width, 0).map((x) => `M${x} ${top}v${height}`);
  return [...columns, ...listLines(top, height, 1).map((y) => `M${left} ${y}h${width}`)].join("");
}

/** @param {number} value */
const formatDecimal = (value) => String(+value.toFixed(3));
