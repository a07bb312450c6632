// Short-lived map events from other clients: pings and drag previews.

import { useEffect, useState } from "preact/hooks";

import { html } from "../../../lib/html.js";
import { useServerEvent } from "../../../lib/table_context.js";
import { getSquareCenter, isSamePoint } from "./geometry.js";
import { PingMarker } from "./layers.js";
import { TokenShape } from "./tokens.js";

const PING_DURATION_MS = 3500;
const DRAG_PREVIEW_DURATION_MS = 2000;

/** @param {{tokens: import("./geometry.js").Token[], onPing: (ping: import("../../../api/protocol.js").MapPing) => void}} props */
export function EphemeralLayer({ tokens, onPing }) {
  const [ping, drag] = [useExpiringEvent("ping", PING_DURATION_MS), useExpiringEvent("drag", DRAG_PREVIEW_DURATION_MS)];
  useServerEvent("ping", onPing);
  const draggedToken = tokens.find(({ card }) => card.id === drag?.character_id);
  return html`
    ${drag &&
    draggedToken &&
    !isSamePoint(draggedToken.square, drag.square) &&
    html`<${TokenShape} ...${draggedToken} square=${drag.square} className="drag-preview" />`}
    ${ping &&
    html`<${PingMarker}
      key=${ping.square.join()}
      position=${getSquareCenter(ping.square)}
      senderName=${ping.sender_name}
    />`}
  `;
}

/**
 * Return the payload of the last `eventKey` event, or null once it is `durationMs` old.
 * @template {"ping" | "drag"} Key
 * @param {Key} eventKey
 * @param {number} durationMs
 */
function useExpiringEvent(eventKey, durationMs) {
  const [payload, setPayload] = useState(/** @type {import("../../../api/protocol.js").Update[Key] | null} */ (null));
  useServerEvent(eventKey, setPayload);
  useEffect(() => {
    const timer = setTimeout(() => setPayload(null), durationMs);
    return () => clearTimeout(timer);
  }, [payload]);
  return payload;
}
