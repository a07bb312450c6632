// The Homebrew dialog: the table's packs and their items. Each edit is an offer.

import { useState } from "preact/hooks";

import { downloadFile } from "../../../api/http.js";
import { Dialog, ErrorMessage } from "../../../components/dialog.js";
import { FieldInput } from "../../../components/field_input.js";
import { Icon, IconButton } from "../../../components/icons.js";
import { html } from "../../../lib/html.js";
import { useTable } from "../../../lib/table_context.js";
import { useAsyncAction } from "../../../lib/use_async_action.js";
import { useResponse } from "../../../lib/use_response.js";
import { makeField, toFileName } from "./download_helpers.js";
import { ItemFormDialog } from "./item_form.js";

/** @typedef {import("../../../api/protocol.js").OfferView} OfferView */
/** @typedef {import("../../../api/protocol.js").HomebrewView} HomebrewView */

const SEARCH_FIELD = makeField("text", "Find something to change", "", "Yours, a pack’s or the game’s own.");

/** @param {{onClose: () => void}} props */
export function HomebrewDialog({ onClose }) {
  const { showPanel } = useTable();
  const [itemOffer, setItemOffer] = useState(/** @type {OfferView | null} */ (null));
  const [search, setSearch] = useState("");
  const homebrew = useHomebrewView(search);
  const newItemOffers = homebrew?.offers.filter((offer) => offer.id.startsWith("new-item:"));
  const openSceneTab = () => {
    onClose();
    showPanel("map");
  };
  return html`<${Dialog} title="Homebrew" wide onClose=${onClose}>
    ${homebrew
      ? html`<div class="homebrew">
          <${PackList} homebrew=${homebrew} />
          <section class="stack">
            <h3 class="eyebrow">Make your own</h3>
            <div class="row tight">
              ${newItemOffers?.map(
                (offer) => html`<button class="small" key=${offer.id} onClick=${() => setItemOffer(offer)}>
                  <${Icon} name="plus" />${offer.label}
                </button>`,
              )}
              <button class="small" onClick=${openSceneTab}><${Icon} name="plus" />New adventure</button>
            </div>
            <${FieldInput} field=${SEARCH_FIELD} value=${search} onChange=${setSearch} />
            <${ItemList} homebrew=${homebrew} isSearching=${search.trim() !== ""} onEdit=${setItemOffer} />
          </section>
        </div>`
      : html`<span class="loading" role="status">Loading…</span>`}
    ${itemOffer && html`<${ItemFormDialog} offer=${itemOffer} onClose=${() => setItemOffer(null)} />`}
  <//>`;
}

/**
 * Fetch the homebrew view for `search`, and again after each new log line.
 * @param {string} search
 */
function useHomebrewView(search) {
  const { sendRequest, connection } = useTable();
  return useResponse(() => sendRequest("search_homebrew", { search }), [search, connection.lines.at(-1)?.id]).value;
}

/** @param {{homebrew: HomebrewView}} props */
function PackList({ homebrew }) {
  const { id: tableId, key, openOfferForm, openDialog } = useTable();
  const { runAction, error } = useAsyncAction();
  const [addOffer, removeOffer] = ["add-pack", "remove-pack"].map(
    (offerId) => /** @type {OfferView} */ (homebrew.offers.find((offer) => offer.id === offerId)),
  );
  /** @param {string} name @param {boolean} hasPictures */
  const downloadPack = (name, hasPictures) => {
    const path = `api/tables/${tableId}/pack?${new URLSearchParams({ name })}`;
    return runAction(() => downloadFile(path, toFileName(name, hasPictures ? "pack" : "yaml"), { key }));
  };
  return html`<section class="stack">
    <h3 class="eyebrow">Packs</h3>
    ${homebrew.packs.length
      ? html`<ul>
          ${homebrew.packs.map(
            ({ name, about, summary, has_pictures: hasPictures }) => html`<li key=${name}>
              <span><b>${name}</b> <small>${about}</small> <small>Holds ${summary}.</small></span>
              <${IconButton} icon="download" label="Download ${name}" onClick=${() => downloadPack(name, hasPictures)} />
              <${IconButton}
                icon="trash"
                label="Remove ${name}"
                onClick=${() => openOfferForm(removeOffer, { pack: name })}
              />
            </li>`,
          )}
        </ul>`
      : html`<p class="muted">A pack is a file of things to add to the game. This table has none.</p>`}
    <${ErrorMessage} error=${error} />
    <div class="row">
      <button onClick=${() => openOfferForm(addOffer)}><${Icon} name="upload" />${addOffer.label}</button>
      <button onClick=${() => openDialog("library")}><${Icon} name="book" />Add from the library</button>
      <button onClick=${() => openDialog("export", "creatures")}><${Icon} name="download" />Export creatures</button>
    </div>
  </section>`;
}

/** @param {{homebrew: HomebrewView, isSearching: boolean, onEdit: (offer: OfferView) => void}} props */
function ItemList({ homebrew, isSearching, onEdit }) {
  const { takeOffer } = useTable();
  return html`
    <ul>
      ${homebrew.results.map(
        ({ name, noun, pack, edit_offer: editOffer, delete_offer: deleteOffer }) => html`<li key=${editOffer.id}>
          <span><b>${name}</b> <small>${[noun, pack].filter(Boolean).join(" · ")}</small></span>
          ${deleteOffer &&
          html`<${IconButton}
            icon="trash"
            label=${deleteOffer.label}
            onClick=${() => takeOffer(deleteOffer)}
          />`}
          <${IconButton} icon="pencil" label=${editOffer.label} onClick=${() => onEdit(editOffer)} />
        </li>`,
      )}
    </ul>
    <p class="muted" role="status">
      ${homebrew.is_truncated ? "There are more. Type a name to narrow it down." : ""}
      ${isSearching && !homebrew.results.length ? "Nothing has that name." : ""}
    </p>
  `;
}
