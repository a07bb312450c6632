// Draws doors, and opens and closes them.

import { useMemo, useRef } from "preact/hooks";

import { showErrorToast, showToast } from "../../../components/toast.js";
import { html, joinClasses } from "../../../lib/html.js";
import { useTable } from "../../../lib/table_context.js";
import { findNearest, getDistance, getSegmentDistance, getTokenBounds, isInRectangle } from "./geometry.js";
import { useRepeatedTapCheck } from "./repeated_taps.js";

/** @typedef {import("../../../api/protocol.js").DoorView} DoorView */
/** @typedef {import("../../../api/protocol.js").Point} Point */

const TAP_RADIUS_PX = 16;
/** Below half a square, so that a tap on the centre of a square beside a door is not on the door. */
const MAX_TAP_RADIUS_SQUARES = 0.35;
const KEYBOARD_RADIUS_SQUARES = 1.6;

/** Stroke paths for a door's badge, in units of 0.01 squares. */
const BADGE_PATHS = {
  closed: "M-7 10V-10H7V10zM3 1v0",
  open: "M-8 10V-10H8V10M-8-10L1-6V13L-8 10",
  locked: "M-8-2H8V10H-8zM-5-2v-4a5 5 0 0 1 10 0v4",
};

/** @param {DoorView} door */
export const describeDoor = ({ state, is_secret: isSecret }) => `${isSecret ? "Secret door" : "Door"} nearby, ${state}`;

/** @param {DoorView[]} doors @param {Point} point @param {number} [radius] In squares. */
export const findDoorNear = (doors, point, radius = KEYBOARD_RADIUS_SQUARES) =>
  findNearest(doors, ({ start, end }) => getSegmentDistance(point, start, end), radius);

/** @param {DoorView[]} doors @param {Point} point @param {number} scale In pixels per square. */
export const findTappedDoor = (doors, point, scale) =>
  findDoorNear(doors, point, Math.min(MAX_TAP_RADIUS_SQUARES, TAP_RADIUS_PX / scale + 0.1));

/**
 * Return the handlers with which a tap or the D key opens and closes a door. For the GM, Shift or the context menu
 * selects the door instead, to show its settings.
 * @param {DoorView[]} doors
 * @param {import("./camera.js").Camera} camera
 * @param {(doorId: string) => void} onSelect
 */
export function useDoorControls(doors, camera, onSelect) {
  const { view, readOnly, submitChoice } = useTable();
  const isGm = view.viewer.gm;
  const checkRepeatedTap = useRepeatedTapCheck();
  const isLongPressRef = useRef(false);

  /** @param {DoorView} door @param {boolean} [isShiftHeld] */
  function activateDoor(door, isShiftHeld) {
    if (isGm && isShiftHeld) onSelect(door.id);
    else if (isGm) {
      const values = { door: door.id, state: door.state === "open" ? "closed" : "open" };
      submitChoice({ offer: `edit-door:${view.scene_editor?.scene_id}`, values }).catch(showErrorToast);
    } else if (door.actor_id) {
      submitChoice({ offer: "use-door", actor: door.actor_id, values: { door: door.id } }).catch(showErrorToast);
    } else showToast("Move next to the door first.");
  }

  return {
    /**
     * @param {import("./token_tool.js").TokenTool} tokenTool
     * @param {import("./geometry.js").Token[]} tokens
     * @returns {import("./drawing_tools.js").MapTool}
     */
    extendTool: ({ tool, movingId }, tokens) => ({
      ...tool,
      onTap(point, isShiftHeld) {
        const door = !readOnly && findTappedDoor(doors, point, camera.scale);
        const wasLongPress = isLongPressRef.current;
        isLongPressRef.current = false;
        if (door && (checkRepeatedTap(point) || wasLongPress)) return;
        onSelect("");
        // A door can cross the centre of a square, where a tap may mean the square or its token.
        const isNearCentre = getDistance(point, tool.snap(point)) < MAX_TAP_RADIUS_SQUARES;
        const isOnToken = tokens.some((token) => isInRectangle(point, getTokenBounds(token)));
        if (!door || (isNearCentre && (isOnToken || (movingId && door.state === "open")))) tool.onTap(point, isShiftHeld);
        else activateDoor(door, isShiftHeld);
      },
    }),

    /** @param {KeyboardEvent} event @param {Point} cursor @returns {boolean} Whether the key was handled. */
    handleKey(event, cursor) {
      if (event.key.toLowerCase() !== "d" || readOnly || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return false;
      const door = findDoorNear(doors, cursor) ?? doors.find(({ actor_id: actorId }) => !isGm && actorId);
      if (door) activateDoor(door, event.shiftKey);
      else showToast("No door is near the cursor.");
      return true;
    },

    /** @param {PointerEvent} event */
    handleContextMenu(event) {
      // The right button pans, and a long press precedes a drag.
      event.preventDefault();
      const door = isGm && findTappedDoor(doors, camera.toMapPoint([event.clientX, event.clientY]), camera.scale);
      if (door) onSelect(door.id);
      // Lifting the finger after a long press is reported as a tap, which would open the door.
      isLongPressRef.current = Boolean(door) && event.pointerType === "touch";
    },
  };
}

/** @param {DoorView} door */
const getDoorClasses = ({ state, is_secret: isSecret, actor_id: actorId }) =>
  joinClasses(state, isSecret && "secret", actorId && "usable");

/** @param {{doors: DoorView[]}} props */
export const DoorLayer = ({ doors }) => useMemo(() => html`<g>${doors.map(renderDoor)}</g>`, [doors]);

/** @param {DoorView} door */
function renderDoor(door) {
  const { id, start, end, state } = door;
  const length = getDistance(start, end);
  const angle = (Math.atan2(end[1] - start[1], end[0] - start[0]) * 180) / Math.PI;
  return html`<g key=${id} class="door ${getDoorClasses(door)}" transform="translate(${start.join(" ")}) rotate(${angle})">
    <path class="door-threshold" d="M0 0H${length}" />
    <rect class="door-leaf" y="-0.1" width=${state === "open" ? Math.min(length, 1) * 0.8 : length} height="0.2" rx="0.03" />
    <path class="door-posts" d="M0 0h0.001M${length} 0h0.001" />
  </g>`;
}

/**
 * Marks the doors that are usable, locked, secret or selected. It goes above the tokens, which would hide a badge.
 * @param {{doors: DoorView[], selectedId: string}} props
 */
export function DoorBadges({ doors, selectedId }) {
  /** @param {DoorView} door */
  function renderBadge(door) {
    const { id, start, end, state } = door;
    // An open door's badge would cover a token in the doorway.
    if (!((door.actor_id && state !== "open") || door.is_secret || state === "locked" || id === selectedId)) return null;
    return html`<g key=${id} transform="translate(${(start[0] + end[0]) / 2} ${(start[1] + end[1]) / 2})">
      <g class=${joinClasses("door-badge", getDoorClasses(door), id === selectedId && "selected")}>
        <circle r="21" /><path d=${BADGE_PATHS[state]} />
      </g>
    </g>`;
  }
  return useMemo(() => html`<g>${doors.map(renderBadge)}</g>`, [doors, selectedId]);
}
