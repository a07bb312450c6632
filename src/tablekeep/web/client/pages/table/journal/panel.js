// The Journal tab: the list of pages, and beside it the open page or else the table's reports.

import { useEffect, useRef } from "preact/hooks";

import { downloadFile } from "../../../api/http.js";
import { ConfirmButton, ErrorMessage } from "../../../components/dialog.js";
import { Icon, IconButton } from "../../../components/icons.js";
import { html, joinClasses } from "../../../lib/html.js";
import { useStoredState } from "../../../lib/local_storage.js";
import { useSubscription, useTable } from "../../../lib/table_context.js";
import { useAsyncAction } from "../../../lib/use_async_action.js";
import { PeopleList } from "../treasure/lazy.js";
import { DiceStatistics } from "./dice_statistics.js";
import { EMPTY_SOURCE, PageEditor } from "./editor.js";
import { HiddenItems } from "./hidden_items.js";
import { MISSING_PAGE_TEXT, PageActions, PageBody, usePage } from "./page.js";
import { NEW_PAGE_ID, PageList } from "./page_list.js";
import { findNewPageId, JournalSection } from "./section.js";

export function JournalPanel() {
  const { view, subjectId: pageId } = useTable();
  useSubscription({ journal: true });
  if (!view.journal) return null;
  return html`<div class="journal">
    <div class=${joinClasses("journal-columns", pageId && "has-page")}>
      <${PageList} journal=${view.journal} />
      ${pageId
        ? html`<${OpenPage} key=${pageId} pageId=${pageId} />`
        : html`<div class="stack"><${PeopleList} /><${EveningSection} />${view.viewer.gm && html`<${HiddenItems} />`}<${DiceStatistics} /></div>`}
    </div>
  </div>`;
}

/** @param {{pageId: string}} props */
function OpenPage({ pageId }) {
  const { id: tableId, view, showPanel, readOnly } = useTable();
  const isNew = pageId === NEW_PAGE_ID;
  const page = usePage(isNew ? "" : pageId);
  const [storedDraft, setDraft] = useStoredState(
    `page-draft.${tableId}.${view.viewer.seat_id}.${pageId}`,
    /** @type {import("./editor.js").PageDraft | null} */ (null),
  );
  const articleRef = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => articleRef.current?.closest(".scrollable")?.scrollTo({ top: 0 }), []);
  const draft = readOnly ? null : (storedDraft ?? (isNew ? { base: EMPTY_SOURCE, values: EMPTY_SOURCE } : null));
  const source = readOnly ? null : page?.source;

  function renderContent() {
    if (!isNew && !page) return null;
    if (draft) return html`<${PageEditor} page=${page} draft=${draft} setDraft=${setDraft} />`;
    if (!page?.title) return html`<p class="muted">${MISSING_PAGE_TEXT}</p>`;
    return html`<${PageBody} page=${page} />${source && html`<${PageActions} page=${page} />`}`;
  }

  return html`<article ref=${articleRef} class="panel stack journal-page">
    <div class="page-header">
      <${IconButton} icon="back" label="Back to the journal" onClick=${() => showPanel("journal")} />
      <div class="grow">
        ${page?.folder && html`<p class="eyebrow" dir="auto">${page.folder.replaceAll("/", " / ")}</p>`}
        <h2 dir="auto">${isNew ? "New page" : page?.title || "Journal"}</h2>
      </div>
      ${source && !draft && html`<button onClick=${() => setDraft({ base: source, values: source })}><${Icon} name="pencil" />Edit</button>`}
    </div>
    ${renderContent()}
  </article>`;
}

function EveningSection() {
  const { id: tableId, key, view, connection, submitChoice, showPanel } = useTable();
  const { runAction, busy, error } = useAsyncAction();
  const path = `api/tables/${tableId}/log.md?${new URLSearchParams({ seat: view.viewer.seat_id })}`;
  const downloadLog = () => runAction(() => downloadFile(path, `${view.table.name}.md`, { key }));
  async function endEvening() {
    await submitChoice({ offer: "end-evening" });
    showPanel("journal", findNewPageId(view, connection));
  }
  return html`<${JournalSection} title="This evening" icon="book">
    <div class="row">
      ${view.viewer.gm &&
      html`<${ConfirmButton} label="End the evening" title="End the evening?" onConfirm=${() => runAction(endEvening)}>
        Everyone gets a page with the places, fights, loot, quests and awards that the players know of. You can edit it,
        and it opens the next evening.
      <//>`}
      <button aria-busy=${busy} onClick=${downloadLog}><${Icon} name="download" />Save the log as Markdown</button>
    </div>
    ${view.viewer.gm &&
    html`<p class="help">Your copy of the log has your secrets in it. A player’s has only what they could read.</p>`}
    <${ErrorMessage} error=${error} />
  <//>`;
}
