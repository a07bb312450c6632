// The Sheet tab: a character's sheet, its toolbar and the character's other offers.

import { useEffect, useState } from "preact/hooks";

import { downloadFile, fetchResponse } from "../../../api/http.js";
import { Dialog } from "../../../components/dialog.js";
import { Icon } from "../../../components/icons.js";
import { OfferButton } from "../../../components/offer_button.js";
import { resolveTargetId, TargetPicker } from "../../../components/target_picker.js";
import { showErrorToast } from "../../../components/toast.js";
import { getInputValue, groupBy, html } from "../../../lib/html.js";
import { useSubscription, useTable } from "../../../lib/table_context.js";
import { toFileName } from "../dialogs/download_helpers.js";
import { Profile } from "../people/profile.js";
import { PortraitPicker } from "./portrait_picker.js";
import { printMarkup } from "./print.js";
import { RenderedSheet } from "./rendered_sheet.js";

/** @typedef {import("../../../api/protocol.js").CharacterCardView} CharacterCardView */
/** @typedef {import("../../../api/protocol.js").SheetView} SheetView */

const MAX_EXPANDED_OFFERS = 6;

export function SheetPanel() {
  const { view, cards, subjectId, actorId, showPanel } = useTable();
  const findCard = (/** @type {string} */ id) => cards.find((card) => card.id === id);
  const card = findCard(subjectId) ?? findCard(actorId) ?? cards.find(({ controlled }) => controlled) ?? cards[0];
  useSubscription({ sheet_id: card?.id ?? "" });
  if (!card) {
    return html`<div class="panel stack">
      <h2>Nobody has a sheet yet</h2>
      <button class="big primary" onClick=${() => showPanel("builder")}>Make a character</button>
    </div>`;
  }
  const sheet = view.sheet?.card.id === card.id ? view.sheet : null;
  return html`<div class="sheet-panel stack">
    <${SheetToolbar} card=${card} />
    ${sheet
      ? html`<${Profile} sheet=${sheet} />
          <${RenderedSheet} key=${card.id} sheet=${sheet} portraitId=${card.portrait} />
          ${!sheet.blocks.length && html`<p class="muted">You know no more of them than this.</p>`}
          <${SheetOffers} key="offers:${card.id}" sheet=${sheet} />`
      : html`<span class="loading" role="status">Loading…</span>`}
  </div>`;
}

/** @param {{card: CharacterCardView}} props */
function SheetToolbar({ card }) {
  const { id: tableId, key, view, cards, readOnly, submitChoice, showPanel, openDialog } = useTable();
  const [dialog, setDialog] = useState("");
  const closeDialog = () => setDialog("");
  const path = `api/tables/${tableId}/characters/${encodeURIComponent(card.id)}`;
  const canControl = card.controlled || view.viewer.gm;
  const downloadCharacter = () =>
    downloadFile(`${path}/file`, toFileName(card.name, "yaml"), { key }).catch(showErrorToast);
  const printSheet = async (/** @type {string} */ query) => {
    closeDialog();
    await printMarkup(await (await fetchResponse(`${path}/sheet${query}`, { key })).text());
  };
  useEffect(() => {
    const handleKeyDown = (/** @type {KeyboardEvent} */ event) => {
      if (event.key !== "p" || !(event.ctrlKey || event.metaKey) || readOnly) return;
      event.preventDefault();
      printSheet("").catch(showErrorToast);
    };
    window.addEventListener("keydown", handleKeyDown);
    return () => window.removeEventListener("keydown", handleKeyDown);
  }, [path, readOnly]);
  const setPortrait = (/** @type {string} */ imageId) =>
    submitChoice({ offer: "portrait", actor: card.id, values: { picture: imageId } });
  const handleSelect = (/** @type {Event} */ event) => showPanel("sheet", getInputValue(event));

  return html`<div class="row tight sheet-toolbar">
    ${cards.length > 1 &&
    html`<select aria-label="Whose sheet" value=${card.id} onChange=${handleSelect}>
      ${cards.map((candidate) => html`<option key=${candidate.id} value=${candidate.id}>${candidate.name}</option>`)}
    </select>`}
    ${!readOnly &&
    html`<div class="row tight">
      ${canControl && html`<button class="quiet" onClick=${scrollToOffers}><${Icon} name="tools" />Actions</button>`}
      ${view.sheet?.has_inventory &&
      html`<button class="quiet" onClick=${() => openDialog("inventory", card.id)}><${Icon} name="chest" />Items</button>`}
      ${view.sheet?.editable &&
      html`<button class="quiet" onClick=${() => showPanel("builder", card.id)}>
        <${Icon} name="pencil" />Edit
      </button>`}
      ${canControl &&
      html`<button class="quiet" onClick=${() => setDialog("portrait")}>
        <${Icon} name="person" />Portrait
      </button>`}
      <button class="quiet" onClick=${() => setDialog("print")}><${Icon} name="print" />Print</button>
      ${canControl &&
      html`<button class="quiet" onClick=${downloadCharacter}>
        <${Icon} name="download" />Save file
      </button>`}
    </div>`}
    ${dialog === "portrait" &&
    html`<${Dialog} title="Portrait" onClose=${closeDialog}>
      <${PortraitPicker} imageId=${card.portrait} onChange=${setPortrait} />
    <//>`}
    ${dialog === "print" &&
    html`<${Dialog} title="Print" onClose=${closeDialog}>
      <p class="muted">On A4 or Letter. To keep a copy, choose PDF as the printer.</p>
      <button class="big primary" onClick=${() => printSheet("").catch(showErrorToast)}>This sheet</button>
      <button class="big" onClick=${() => printSheet("?blank").catch(showErrorToast)}>A blank sheet</button>
    <//>`}
  </div>`;
}

/** The offers are below the sheet, which is several screens long on a phone. */
function scrollToOffers() {
  const firstSummary = /** @type {HTMLElement | null} */ (document.querySelector(".sheet-offers summary"));
  firstSummary?.scrollIntoView();
  firstSummary?.focus();
}

/**
 * The offers that no sheet row refers to, by group. Groups above `MAX_EXPANDED_OFFERS` start collapsed.
 * @param {{sheet: SheetView}} props
 */
function SheetOffers({ sheet }) {
  const rowOfferIds = new Set(sheet.blocks.flatMap((block) => block.rows.map((row) => row.offer)));
  const offers = sheet.offers.filter((offer) => !rowOfferIds.has(offer.id));
  const [preferredTargetId, selectTarget] = useState("");
  const targetId = resolveTargetId(sheet, preferredTargetId);
  const groups = groupBy(offers, (offer) => offer.group || "More");
  const pickerGroupName = groups.find(([, group]) => group.some((offer) => offer.target))?.[0];
  return groups.map(
    ([name, group]) => html`<details key=${name} class="sheet-offers" open=${group.length <= MAX_EXPANDED_OFFERS}>
      <summary>${name}</summary>
      ${name === pickerGroupName &&
      html`<${TargetPicker} offerList=${sheet} selectedId=${targetId} onSelect=${selectTarget} />`}
      <div class="offers">
        ${group
          .filter(({ target }) => !target || target === targetId)
          .map((offer) => html`<${OfferButton} key=${offer.id} offer=${offer} />`)}
      </div>
    </details>`,
  );
}
