// One page, person or scene, as the Journal tab and the dialog both show it.

import { ConfirmButton, Dialog } from "../../../components/dialog.js";
import { Icon } from "../../../components/icons.js";
import { showErrorToast, showToast } from "../../../components/toast.js";
import { html, makeInputHandler } from "../../../lib/html.js";
import { useSubscription, useTable } from "../../../lib/table_context.js";
import { openPage } from "./open_page.js";
import { pinPlacement } from "./pin_placement.js";
import { findOffer } from "./section.js";
import { PagePicture, TextNodes } from "./text_nodes.js";

/** @typedef {import("../../../api/protocol.js").PageView} PageView */

export const MISSING_PAGE_TEXT = "This page is not in your journal.";
/** @type {Record<string, [string, string]>} */
const QUEST_TAGS = { open: ["Open", "warn"], done: ["Done", "good"], failed: ["Failed", "bad"] };
const SHARING_OFFER_TYPES = ["publish-handout", "give-handout", "withdraw-handout", "share-note", "unshare-note"];

/**
 * Subscribe to a page, and return it, or null while it loads.
 * @param {string} pageId
 */
export function usePage(pageId) {
  useSubscription({ page_id: pageId });
  const { page } = useTable().view;
  return page?.id === pageId ? page : null;
}

/** @param {{status: string}} props */
export const QuestTag = ({ status }) =>
  status && html`<span class="tag tone-${QUEST_TAGS[status][1]}">${QUEST_TAGS[status][0]}</span>`;

/** @param {{onClose: () => void}} props */
export function PageDialog({ onClose }) {
  const { dialogSubjectId: pageId, showPanel, submitChoice, view } = useTable();
  const page = usePage(pageId);
  const openInJournal = () => {
    onClose();
    showPanel("journal", pageId);
  };
  const removePin = () =>
    submitChoice({ offer: `remove-pin:${view.scene_editor?.scene_id}`, values: { page: pageId } }).then(onClose, showErrorToast);
  const canUnpin = view.viewer.gm && view.pins.some((pin) => pin.page_id === pageId);
  return html`<${Dialog} title=${page?.title || "Journal"} onClose=${onClose} wide>
    ${page && (page.title ? html`<${PageBody} page=${page} />` : html`<p class="muted">${MISSING_PAGE_TEXT}</p>`)}
    ${page?.title &&
    view.viewer.seat_id !== "screen" &&
    html`<div class="row tight">
      <button class="small" onClick=${openInJournal}><${Icon} name="notes" />Open in the journal</button>
      <${SharingButtons} page=${page} />
      ${canUnpin && html`<button class="small quiet" onClick=${removePin}>Remove the pin</button>`}
      ${view.viewer.gm && view.map && !canUnpin && page.source && html`<${PinButton} page=${page} />`}
    </div>`}
  <//>`;
}

/** @param {{page: PageView}} props */
export function PageBody({ page }) {
  const { title, audience, quest, picture, content, backlinks, subject } = page;
  return html`<div class="stack page-body">
    ${(audience || quest) &&
    html`<p class="row tight">
      <${QuestTag} status=${quest} />
      ${audience && html`<span class="tag tone-${page.is_private ? "magic" : "good"}"><${Icon} name=${page.is_private ? "lock" : "eye"} /> ${audience}</span>`}
    </p>`}
    ${picture && html`<${PagePicture} imageId=${picture} description="The picture of ${title}" />`}
    ${content.length > 0 && html`<${TextNodes} class="page-text" nodes=${content} isPrivate=${page.is_private} />`}
    ${subject && html`<${SubjectDetails} subject=${subject} />`}
    ${backlinks?.total_count
      ? html`<div><h3 class="eyebrow">Mentioned in</h3><${MatchList} result=${backlinks} /></div>`
      : subject?.id === page.id && html`<p class="muted">No page mentions this name.</p>`}
  </div>`;
}

/** @param {{subject: import("../../../api/protocol.js").Subject}} props */
function SubjectDetails({ subject: { id, table_id: tableId, description } }) {
  const { showPanel, openDialog, view } = useTable();
  const [panelId, icon, label] = id.startsWith("scene:") ? ["map", "map", "Open the scene"] : ["sheet", "person", "Open the sheet"];
  const openSubject = () => {
    openDialog("");
    showPanel(panelId, tableId);
  };
  return html`${description && html`<p class="subject-description" dir="auto">${description}</p>`}
    ${tableId &&
    view.viewer.seat_id !== "screen" &&
    html`<div class="row"><button class="small" onClick=${openSubject}><${Icon} name=${icon} />${label}</button></div>`}`;
}

/** @param {{result: import("../../../api/protocol.js").PageMatches}} props */
export function MatchList({ result: { matches, total_count: totalCount } }) {
  const table = useTable();
  return html`<ul class="plain-list page-list">
      ${matches.map(
        ({ id, title, excerpt }) => html`<li key=${id}>
          <button class="page-row page-match" onClick=${() => openPage(table, id)}>
            <b dir="auto">${title}</b> <small dir="auto">${excerpt}</small>
          </button>
        </li>`,
      )}
    </ul>
    ${totalCount > matches.length && html`<p class="help">And ${(totalCount - matches.length).toLocaleString()} more.</p>`}`;
}

/** @param {{page: PageView}} props */
function SharingButtons({ page }) {
  const { takeOffer, readOnly } = useTable();
  const offers = readOnly ? [] : SHARING_OFFER_TYPES.flatMap((offerType) => findOffer(page.offers, offerType) ?? []);
  return offers.map(
    (offer) => html`<button key=${offer.id} class="small" onClick=${() => takeOffer(offer)}>
      ${offer.label}${offer.fields.length > 0 && "…"}
    </button>`,
  );
}

/** @param {{page: PageView}} props */
function PinButton({ page: { id, title } }) {
  const { showPanel, openDialog, view } = useTable();
  const startPinning = () => {
    pinPlacement.page = { id, title };
    openDialog("");
    showPanel("map");
    if (!view.map) showToast(`Open a scene that has a map, and tap the square for “${title}”.`);
  };
  return html`<button class="small" onClick=${startPinning}><${Icon} name="pin" />Pin to a map</button>`;
}

/**
 * Sharing, pinning, the quest's status and deleting.
 * @param {{page: PageView}} props
 */
export function PageActions({ page }) {
  const { takeOffer, showPanel, view } = useTable();
  const [questOffer, deleteOffer] = [findOffer(page.offers, "set-quest"), findOffer(page.offers, "delete-note")];
  const deletePage = () => deleteOffer && takeOffer(deleteOffer).then(() => showPanel("journal"));
  return html`<div class="row tight page-actions">
    <${SharingButtons} page=${page} />
    ${view.viewer.gm && html`<${PinButton} page=${page} />`}
    ${questOffer &&
    html`<select aria-label="Quest" value=${page.quest} onChange=${makeInputHandler((status) => takeOffer(questOffer, { status }))}>
      ${questOffer.fields[0].options.map(({ value, label }) => html`<option value=${value}>${value ? `Quest: ${label.toLowerCase()}` : label}</option>`)}
    </select>`}
    ${deleteOffer &&
    html`<${ConfirmButton} class="small quiet" label="Delete" title="Delete “${page.title}”?" onConfirm=${deletePage}>
      ${questOffer ? "Undo brings it back." : "This cannot be undone."}
    <//>`}
  </div>`;
}
