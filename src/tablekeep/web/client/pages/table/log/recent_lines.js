// The latest log lines, for phones on which the log is hidden and for screen readers.

import { useEffect, useState } from "preact/hooks";

import { IconButton } from "../../../components/icons.js";
import { html } from "../../../lib/html.js";
import { useTable } from "../../../lib/table_context.js";
import { isSameAction, LogLineList } from "./line.js";

/** @typedef {import("../../../api/protocol.js").LogLine} LogLine */

const MAX_ANNOUNCEMENTS = 12;
const MAX_SUMMARY_LENGTH = 110;

/** @param {LogLine} line */
const formatLine = ({ kind, author, text }) => (kind === "chat" ? `${author}: ${text}` : text);

/**
 * Return the text of the longest suffix of `lines` within `MAX_SUMMARY_LENGTH`, or of the last line. An action's last
 * line states its outcome.
 * @param {LogLine[]} lines
 */
function summarizeLines(lines) {
  const suffixes = lines.map((_, index) => lines.slice(index).map(formatLine).join(" "));
  return suffixes.find((text) => text.length <= MAX_SUMMARY_LENGTH) ?? suffixes.at(-1);
}

/**
 * The last action's lines, at the bottom of a narrow layout. `skipExisting` hides lines that predate mounting. While
 * `isPrompted`, another seat's action collapses to a summary, to leave room for the offers.
 * @param {{skipExisting: boolean, isPrompted: boolean}} props
 */
export function RecentLines({ skipExisting, isPrompted }) {
  const { connection, view } = useTable();
  const { lines, newestLineId } = connection;
  const lastLine = lines.at(-1);
  const [dismissedId, setDismissedId] = useState(skipExisting ? lastLine?.id : "");
  const [expandedId, setExpandedId] = useState("");
  if (!lastLine || lastLine.id === dismissedId) return null;
  const startIndex = newestLineId
    ? Math.max(0, lines.findLastIndex((line) => line.id === newestLineId))
    : lines.findLastIndex((line) => !isSameAction(line, lastLine) || line.undone) + 1;
  const isCollapsed = isPrompted && lastLine.author !== view.viewer.name && expandedId !== lastLine.id;
  // The scene guide has the text to read aloud.
  const recentLines = lines.slice(startIndex).filter(({ text }) => text !== view.scene_guide?.text);
  if (!recentLines.length) return null;
  return html`<section class="recent-lines" aria-label="Latest">
    ${isCollapsed
      ? html`<button class="recent-summary" aria-expanded="false" onClick=${() => setExpandedId(lastLine.id)}>
          <span>${summarizeLines(recentLines)}</span>
        </button>`
      : html`<div class="scrollable" key=${lastLine.id} tabindex="0">
          <${LogLineList} lines=${recentLines} readOnly />
        </div>`}
    <${IconButton} icon="close" label="Dismiss" onClick=${() => setDismissedId(lastLine.id)} />
  </section>`;
}

/** An ARIA live region for new log lines. It excludes older pages and search results. */
export function LogAnnouncer() {
  const { connection } = useTable();
  const [announcedLines, setAnnouncedLines] = useState(/** @type {LogLine[]} */ ([]));
  useEffect(
    () =>
      connection.addListener(({ lines, view }) => {
        if (view) return setAnnouncedLines([]);
        const newLines = lines?.filter((line) => !line.undone);
        if (!newLines?.length) return;
        setAnnouncedLines((previousLines) => [...previousLines.slice(-MAX_ANNOUNCEMENTS), ...newLines]);
      }),
    [connection],
  );
  const linesById = new Map(announcedLines.map((line) => [line.id, line]));
  return html`<div class="visually-hidden" role="log" aria-live="polite" aria-label="New entries">
    ${[...linesById.values()].map((line) => html`<p key=${line.id}>${formatLine(line)}</p>`)}
  </div>`;
}
