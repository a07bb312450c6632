// Unprompted notifications: the recap after a long gap between sessions, and new handouts. Neither takes the focus,
// because the user may be typing.

import { useEffect, useRef, useState } from "preact/hooks";

import { html } from "../../../lib/html.js";
import { useStoredState } from "../../../lib/local_storage.js";
import { useTable } from "../../../lib/table_context.js";
import { openPage } from "./open_page.js";
import { RichContent } from "./rich_text.js";

/** A shared display has no user to dismiss a notification. */
const AUTO_DISMISS_MS = 60_000;

export function RecapCard() {
  const { id, view, sendRequest, connection } = useTable();
  const [recap, setRecap] = useState(/** @type {import("../../../api/protocol.js").Recap | null} */ (null));
  // Refetch on reconnect, so that a browser tab left open between sessions also shows the recap.
  const isOnline = connection.status === "open";
  useEffect(() => {
    if (isOnline) sendRequest("get_recap").then(setRecap, () => setRecap(null));
  }, [view.viewer.seat_id, isOnline]);
  const [dismissedAt, setDismissedAt] = useStoredState(`recap.${id}`, 0);
  const isVisible = recap !== null && recap.end_time > dismissedAt && !view.is_impersonating;
  const dismissRecap = () => setDismissedAt(recap?.end_time ?? 0);
  useAutoDismiss(isVisible, dismissRecap);
  if (!isVisible) return null;
  return html`<section class="panel stack" aria-label="Recap">
    <div class="row space-between">
      <h2 dir="auto">${recap.title}</h2>
      <button class="primary" onClick=${dismissRecap}>Play on</button>
    </div>
    <${RichContent} nodes=${recap.content} />
  </section>`;
}

export function HandoutNotification() {
  const table = useTable();
  const { handouts, viewer } = table.view;
  const seat = viewer.seat_id;
  const previous = useRef({ seat, handouts });
  const [pageId, setPageId] = useState("");
  useEffect(() => {
    const addedId = seat === previous.current.seat && Object.keys(handouts).find((id) => !(id in previous.current.handouts));
    previous.current = { seat, handouts };
    if (addedId) setPageId(addedId);
    if (addedId && seat === "screen") table.openDialog("page", addedId);
  }, [handouts, seat]);
  useAutoDismiss(pageId, () => table.openDialog(""));
  if (!(pageId in handouts) || seat === "screen") return null;
  const readPage = () => {
    setPageId("");
    openPage(table, pageId);
  };
  return html`<div class="banner tone-magic">
    <p>The GM hands you <b dir="auto">${handouts[pageId]}</b>.</p>
    <button class="small primary" onClick=${readPage}>Read it</button>
    <button class="small quiet" onClick=${() => setPageId("")}>Later</button>
  </div>`;
}

/** @param {unknown} content @param {() => void} onDismiss */
function useAutoDismiss(content, onDismiss) {
  const isSharedDisplay = useTable().view.viewer.seat_id === "screen";
  useEffect(() => {
    const timer = isSharedDisplay && content ? setTimeout(onDismiss, AUTO_DISMISS_MS) : 0;
    return () => clearTimeout(timer);
  }, [content]);
}
