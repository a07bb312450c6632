// The SVG map, with its toolbar, overlays and input handling.

import { useMemo, useRef, useState } from "preact/hooks";

import { IconButton } from "../../../components/icons.js";
import { html, joinClasses } from "../../../lib/html.js";
import { useTable } from "../../../lib/table_context.js";
import { Speaker } from "../treasure/lazy.js";
import { useCamera } from "./camera.js";
import { CollapsibleToolbar } from "./collapsible_toolbar.js";
import { ContainerMarkers, useContainerTool } from "./containers.js";
import { describeDoor, DoorBadges, DoorLayer, findDoorNear, useDoorControls } from "./doors.js";
import { DEFAULT_TOOL_SETTINGS, useDrawingTool } from "./drawing_tools.js";
import { EdgeArrows } from "./edge_arrows.js";
import { EphemeralLayer } from "./ephemeral_layer.js";
import { getSquareCenter, getTokenBounds, getVisibleBounds, isInRectangle, isSamePoint, toSquare } from "./geometry.js";
import { makeKeyHandler, usePointerHandlers } from "./gestures.js";
import { AnnotationLayer, RangeLegend } from "./layers.js";
import { MapPins, usePinTool } from "./pins.js";
import { Scenery } from "./scenery.js";
import { getExploredBounds } from "./sight_raster.js";
import { TokenCard } from "./token_card.js";
import { getCameraFocus, listTokens, TokenOverlays } from "./token_overlays.js";
import { useTokenTool } from "./token_tool.js";
import { describeToken } from "./tokens.js";
import { MapToolbar, TokenMenu, WALL_TOOLS } from "./toolbar.js";
import { useEditor } from "./use_editor.js";
import { ZoomButtons } from "./zoom_buttons.js";

/** @typedef {import("../../../api/protocol.js").Point} Point */
/** @typedef {import("./geometry.js").Token} Token */

const TOKEN_TOOLS = ["token", "select"];
const KEYBOARD_HELP = "Arrows steer, Enter taps, N goes to the next token, D uses a door, + and − zoom, 0 fits, Esc lets go.";

/** @param {{map: import("../../../api/protocol.js").MapView, mapKey: string}} props `mapKey` identifies the map, for saving its viewport. */
export function MapCanvas({ map, mapKey }) {
  const table = useTable();
  const { view, cards, actorId } = table;
  const { viewer } = view;
  const { grid, fog, sight } = map;
  const tokens = listTokens(map, cards);

  const [settings, setSettings] = useState({ ...DEFAULT_TOOL_SETTINGS, snapsToGrid: grid.show_grid });
  const tokenTool = useTokenTool(tokens, grid, settings.tool === "select");
  const selectedToken = tokenTool.findToken(tokenTool.selectedCards[0]?.id);

  const viewportRef = useRef(/** @type {HTMLElement | null} */ (null));
  const visibleBounds = useMemo(
    () => (!viewer.gm && sight && getExploredBounds(sight)) || getVisibleBounds(grid, viewer.gm ? [] : fog),
    [grid, fog, sight?.regions, viewer.gm],
  );
  const actorSquare = tokenTool.findToken(actorId)?.square;
  const camera = useCamera(viewportRef, { mapKey, grid, visibleBounds, focus: getCameraFocus(table, tokens) });

  const editor = useEditor({ map, scale: camera.scale, settings, updateSettings });
  const drawingTool = useDrawingTool(settings, grid, editor?.behaviour);
  const doorControls = useDoorControls(map.doors, camera, (doorId) => updateSettings({ doorId }));
  const moveTool = settings.tool === "token" ? doorControls.extendTool(tokenTool, tokens) : tokenTool.tool;
  const pinTool = usePinTool(tokenTool.tool);
  const containerTool = useContainerTool(tokenTool.tool);
  const tool = pinTool?.tool ?? containerTool?.tool ?? (TOKEN_TOOLS.includes(settings.tool) ? moveTool : drawingTool);
  const isEditingWalls = WALL_TOOLS.includes(settings.tool);

  const [cursor, setCursor] = useState(/** @type {Point | null} */ (null));
  const [announcement, setAnnouncement] = useState("");
  const keyboardCursor = tool.snap(
    cursor ?? getSquareCenter(selectedToken?.square ?? actorSquare ?? [visibleBounds[0], visibleBounds[1]]),
  );

  /** @param {Point} point */
  function moveCursor(point) {
    const snappedPoint = tool.snap(point);
    setCursor(snappedPoint);
    camera.scrollIntoView(snappedPoint);
    setAnnouncement(describePoint(snappedPoint, tokens, map));
  }

  function moveToNextToken() {
    const tokenIndex = tokens.map(({ square }) => isSamePoint(square, toSquare(keyboardCursor))).lastIndexOf(true);
    if (tokens.length) moveCursor(getSquareCenter(tokens[(tokenIndex + 1) % tokens.length].square));
  }

  function cancelSelection() {
    tool.cancelGesture();
    tokenTool.selectTokens();
    setSettings((previous) => ({ ...previous, doorId: "", lightId: "" }));
  }

  /** @param {string[]} ids */
  function selectFromMenu(ids) {
    setSettings({ ...settings, tool: "token" });
    tokenTool.selectTokens(...ids);
    const square = tokenTool.findToken(ids[0])?.square;
    if (square) moveCursor(getSquareCenter(square));
  }

  /** @param {import("../../../api/protocol.js").MapPing} ping */
  function handlePing({ square, sender_name: senderName }) {
    setAnnouncement(`${senderName} points at ${describePoint(square, tokens, map)}`);
    if (viewer.seat_id !== "screen") camera.centerIfOutside(getSquareCenter(square));
  }

  /** @param {Partial<typeof settings>} changes */
  function updateSettings(changes) {
    const { tool: newTool = settings.tool } = changes;
    const keepsSelection = [newTool, settings.tool].every((name) => TOKEN_TOOLS.includes(name));
    if (newTool !== settings.tool && !keepsSelection) cancelSelection();
    setSettings((previous) => ({ ...previous, ...changes }));
  }

  const handleMapKey = makeKeyHandler(camera, tool, { cursor: keyboardCursor, moveCursor, moveToNextToken, cancelSelection });
  const handleKeyDown = (/** @type {KeyboardEvent} */ event) =>
    void (doorControls.handleKey(event, keyboardCursor) || handleMapKey(event));
  const pointerHandlers = usePointerHandlers(camera, tool, setCursor);
  const isCardOnTop = selectedToken && camera.isInLowerHalf(getSquareCenter(selectedToken.square));

  return html`
    <div class="map-container">
      <div class="map-overlay">
        ${viewer.seat_id !== "screen" &&
        html`<${CollapsibleToolbar} isInUse=${settings.tool !== "token"}>
          <${MapToolbar} tool=${settings.tool} canEdit=${Boolean(editor)} onSelect=${(/** @type {string} */ name) => updateSettings({ tool: name })}>
            <${TokenMenu} tokenTool=${tokenTool} onSelect=${selectFromMenu} />
          <//>
        <//>`}
        ${editor?.bar}${pinTool?.cancelButton}${containerTool?.cancelButton}
        <${RangeLegend} rings=${view.rings[tokenTool.movingId] ?? []} />
      </div>
      <div
        ref=${viewportRef}
        class=${joinClasses("map-view", viewer.gm && "gm", grid.has_image && "has-image", sight && "has-sight")}
        role="application"
        aria-label="Map"
        aria-describedby="map-keys"
        tabindex="0"
        onKeyDown=${handleKeyDown}
        onContextMenu=${doorControls.handleContextMenu}
        ...${pointerHandlers}
      >
        <${Scenery} map=${map} camera=${camera} isEditingWalls=${isEditingWalls} />
        <svg
          viewBox=${camera.viewBox}
          aria-hidden="true"
          style=${{ "--label-scale": Math.max(1, Math.round(72 / camera.scale) / 2) }}
        >
          <clipPath id="token-round"><circle r="36" /></clipPath>
          <clipPath id="map-edge"><rect width=${grid.width} height=${grid.height} /></clipPath>
          <${AnnotationLayer} map=${map} isGm=${viewer.gm} />
          <${DoorLayer} doors=${map.doors} />
          ${isEditingWalls && editor?.markers}
          <${TokenOverlays} map=${map} tokens=${tokens} tokenTool=${tokenTool} />
          <${DoorBadges} doors=${map.doors} selectedId=${settings.doorId} />
          ${tool.renderPreview(cursor)}
          <${EphemeralLayer} tokens=${tokens} onPing=${handlePing} />
          <circle class="map-cursor" cx=${keyboardCursor[0]} cy=${keyboardCursor[1]} r=${tool.cursorStep * 0.56} />
        </svg>
      </div>
      ${TOKEN_TOOLS.includes(settings.tool) && html`<${MapPins} camera=${camera} /><${ContainerMarkers} camera=${camera} />`}
      ${view.speaker && html`<${Speaker} speaker=${view.speaker} />`}
      <${EdgeArrows} tokens=${tokens} camera=${camera} />
      <div class="map-footer">
        <div class=${joinClasses("map-status", isCardOnTop && "above")}>
          <p id="map-keys" class="map-hint">${KEYBOARD_HELP}</p>
          <div role="status">${tool.hint && html`<p class="map-hint">${tool.hint}</p>`}</div>
          <${TokenCard} tokenTool=${tokenTool} />
        </div>
        <${ZoomButtons} camera=${camera}>
          <${IconButton} icon="fit" label="Fit the map" onClick=${camera.toggleFit} />
        <//>
      </div>
      <p class="visually-hidden" role="status">${announcement}</p>
    </div>
  `;
}

/** @param {Point} point @param {Token[]} tokens @param {import("../../../api/protocol.js").MapView} map */
function describePoint(point, tokens, { fog, doors }) {
  const [x, y] = toSquare(point);
  const tokenLabels = tokens.filter((token) => isInRectangle(point, getTokenBounds(token))).map(({ card }) => describeToken(card));
  const fogLabels = fog.some((rectangle) => isInRectangle(point, rectangle)) ? ["Fog"] : [];
  const door = findDoorNear(doors, point);
  return [`column ${x + 1}, row ${y + 1}`, ...fogLabels, ...tokenLabels, ...(door ? [describeDoor(door)] : [])].join(". ");
}
