// The journal's search box, quests and folders.

import { useMemo, useState } from "preact/hooks";

import { Icon, IconButton } from "../../../components/icons.js";
import { showErrorToast } from "../../../components/toast.js";
import { html, makeInputHandler } from "../../../lib/html.js";
import { useStoredState } from "../../../lib/local_storage.js";
import { useTable } from "../../../lib/table_context.js";
import { useResponse } from "../../../lib/use_response.js";
import { MatchList, QuestTag } from "./page.js";
import { findOffer } from "./section.js";

/** @typedef {import("../../../api/protocol.js").JournalView} JournalView */
/** @typedef {import("../../../api/protocol.js").PageSummary & {id: string}} PageRow */
/** @typedef {{path: string, pages: PageRow[], folders: Map<string, Folder>}} Folder */

export const NEW_PAGE_ID = "new:";
const ROWS_PER_STEP = 100;
const QUEST_ORDER = ["open", "done", "failed"];
const { compare: compareTitles } = new Intl.Collator(undefined, { numeric: true });

/** @param {{journal: JournalView}} props */
export function PageList({ journal }) {
  const { id: tableId, showPanel, sendRequest, readOnly, view } = useTable();
  const [search, setSearch] = useState("");
  const [openPaths, setOpenPaths] = useStoredState(`folders.${tableId}`, /** @type {string[]} */ ([]), sessionStorage);
  const { root, quests } = useMemo(() => buildTree(journal.pages), [journal.pages]);
  const fetchMatches = () => sendRequest("search_pages", { search }).catch(showErrorToast);
  const { value: result } = useResponse(Boolean(search.trim()) && fetchMatches, [search, journal.pages]);
  const toggleFolder = (/** @type {string} */ path) =>
    setOpenPaths(openPaths.includes(path) ? openPaths.filter((other) => other !== path) : [...openPaths, path]);
  const emptyText = view.viewer.gm
    ? "Write places, people, handouts and quests here. Players see a page only when you show it."
    : "Your notes, and the pages that the GM shows you, are kept here.";

  return html`<section class="panel stack journal-list" aria-label="Pages">
    <div class="journal-search">
      <input type="search" aria-label="Search the journal" placeholder="Search" maxlength="200" value=${search} onInput=${makeInputHandler(setSearch)} />
      ${!readOnly && html`<button class="primary" aria-label="New page" onClick=${() => showPanel("journal", NEW_PAGE_ID)}><${Icon} name="plus" />Page</button>`}
    </div>
    ${result
      ? html`<div role="status">${result.total_count ? html`<${MatchList} result=${result} />` : html`<p class="muted">No page has that.</p>`}</div>`
      : html`${quests.length > 0 && html`<div><h2 class="eyebrow">Quests</h2><${PageRows} pages=${quests} /></div>`}
          <div>
            ${quests.length > 0 && (root.pages.length > 0 || root.folders.size > 0) && html`<h2 class="eyebrow">Pages</h2>`}
            <${FolderContent} folder=${root} openPaths=${openPaths} onToggle=${toggleFolder} />
            ${!Object.keys(journal.pages).length && html`<p class="muted">${emptyText}</p>`}
          </div>`}
  </section>`;
}

/**
 * Only open folders are rendered.
 * @param {{folder: Folder, openPaths: string[], onToggle: (path: string) => void}} props
 * @returns {import("preact").VNode}
 */
function FolderContent({ folder, openPaths, onToggle }) {
  const { view, readOnly, openOfferForm } = useTable();
  const renameOffer = readOnly ? undefined : findOffer(view.journal?.offers ?? [], "rename-folder");
  const subfolders = [...folder.folders].sort(([first], [second]) => compareTitles(first, second));
  return html`${subfolders.map(([name, subfolder]) => {
      const isOpen = openPaths.includes(subfolder.path);
      return html`<div key=${name}>
        <div class="folder-row">
          <button class="page-row" aria-expanded=${isOpen} onClick=${() => onToggle(subfolder.path)}>
            <${Icon} name="forward" /><b dir="auto">${name}</b>
          </button>
          ${isOpen &&
          renameOffer &&
          html`<${IconButton} icon="pencil" label="Rename ${name}" onClick=${() => openOfferForm(renameOffer, { folder: subfolder.path, name: subfolder.path })} />`}
        </div>
        ${isOpen && html`<div class="folder-content"><${FolderContent} folder=${subfolder} openPaths=${openPaths} onToggle=${onToggle} /></div>`}
      </div>`;
    })}
    <${PageRows} pages=${folder.pages} />`;
}

/** @param {{pages: PageRow[]}} props */
function PageRows({ pages }) {
  const { showPanel, subjectId } = useTable();
  const [rowCount, setRowCount] = useState(ROWS_PER_STEP);
  return html`<ul class="plain-list page-list">
      ${pages.slice(0, rowCount).map(
        ({ id, title, quest, is_shared: isShared }) => html`<li key=${id}>
          <button class="page-row" aria-current=${id === subjectId ? "page" : undefined} onClick=${() => showPanel("journal", id)}>
            <span class="grow" dir="auto">${title}</span>
            ${isShared && html`<span class="muted" role="img" aria-label="Shared" title="Shared"><${Icon} name="eye" /></span>`}
            <${QuestTag} status=${quest} />
          </button>
        </li>`,
      )}
    </ul>
    ${pages.length > rowCount &&
    html`<button class="small quiet" onClick=${() => setRowCount(rowCount + ROWS_PER_STEP)}>Show more of ${pages.length.toLocaleString()}</button>`}`;
}

/** A quest is listed among the quests, and also in its folder if it has one. @param {JournalView["pages"]} summaries */
function buildTree(summaries) {
  const pages = Object.entries(summaries).map(([id, summary]) => ({ ...summary, id }));
  pages.sort((first, second) => compareTitles(first.title, second.title));
  /** @type {Folder} */
  const root = { path: "", pages: [], folders: new Map() };
  for (const page of pages.filter(({ quest, folder }) => folder || !quest)) {
    let folder = root;
    for (const name of page.folder.split("/").filter(Boolean)) {
      const path = folder.path ? `${folder.path}/${name}` : name;
      const subfolder = folder.folders.get(name) ?? { path, pages: [], folders: new Map() };
      folder.folders.set(name, subfolder);
      folder = subfolder;
    }
    folder.pages.push(page);
  }
  return { root, quests: QUEST_ORDER.flatMap((status) => pages.filter(({ quest }) => quest === status)) };
}
