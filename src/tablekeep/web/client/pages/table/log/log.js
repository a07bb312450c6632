// The log panel, with pagination, search and the chat form.

import { useRef, useState } from "preact/hooks";

import { Icon } from "../../../components/icons.js";
import { showErrorToast } from "../../../components/toast.js";
import { html, makeInputHandler } from "../../../lib/html.js";
import { useTable } from "../../../lib/table_context.js";
import { useAsyncAction } from "../../../lib/use_async_action.js";
import { useResponse } from "../../../lib/use_response.js";
import { ChatForm } from "./chat.js";
import { LogLineList } from "./line.js";

/** @typedef {import("../../../api/protocol.js").LogLine} LogLine */

/** Must match the server's log page size. */
const PAGE_SIZE = 60;

export function LogPanel() {
  const { connection, readOnly, view, openDialog } = useTable();
  const [search, setSearch] = useState("");
  const searchResults = useLogSearch(search.trim());
  const { runAction, busy } = useAsyncAction();
  const [exhaustedKey, setExhaustedKey] = useState("");
  const scrollerRef = useRef(/** @type {HTMLElement | null} */ (null));
  const lines = searchResults.lines ?? connection.lines;
  const loadOlderPage = () =>
    runAction(async () => {
      const page = await (searchResults.lines ? searchResults : connection).loadOlderLines();
      if (page.length < PAGE_SIZE) setExhaustedKey(search + (page[0] ?? lines[0]).id);
    });
  const reviseLine = (/** @type {string} */ lineId) => openDialog("amend", lineId);
  const scrollToLatest = () => {
    setSearch("");
    scrollerRef.current?.scrollTo({ top: 0 });
  };

  return html`
    <label class="log-search">
      <${Icon} name="search" /><span class="visually-hidden">Search the log</span>
      <input
        type="search"
        placeholder="Search the log"
        maxlength="200"
        value=${search}
        onInput=${makeInputHandler(setSearch)}
      />
    </label>
    <div class="lines scrollable" ref=${scrollerRef} tabindex="0" role="group" aria-label="Entries">
      <div>
        ${lines.length >= PAGE_SIZE &&
        exhaustedKey !== search + lines[0].id &&
        html`<button class="small quiet" aria-busy=${busy} onClick=${loadOlderPage}>Show older entries</button>`}
        ${!lines.length &&
        html`<p class="help">${searchResults.lines ? "Nothing in the log matches." : "The story starts here."}</p>`}
        <${LogLineList} lines=${lines} onRevise=${view.viewer.gm ? reviseLine : undefined} />
      </div>
    </div>
    ${!readOnly && html`<${ChatForm} onSent=${scrollToLatest} />`}
  `;
}

/**
 * Search the log. The returned `lines` is undefined while `search` is empty.
 * @param {string} search
 */
function useLogSearch(search) {
  const { sendRequest, view } = useTable();
  const fetchPage = () => sendRequest("get_log_page", { search }).catch(showErrorToast);
  const { value: firstPage } = useResponse(Boolean(search) && fetchPage, [search, view.viewer.seat_id]);
  const [extended, setExtended] = useState({ firstPage, lines: firstPage });
  const lines = extended.firstPage === firstPage ? extended.lines : firstPage;

  async function loadOlderLines() {
    const page = await sendRequest("get_log_page", { search, before_id: lines?.[0]?.id ?? "" });
    setExtended({ firstPage, lines: [...page, ...(lines ?? [])] });
    return page;
  }

  return { lines, loadOlderLines };
}
