// The Tools dialog: the search box and secondary offers for the GM, and the character chooser for a player.

import { Dialog } from "../../../components/dialog.js";
import { Icon } from "../../../components/icons.js";
import { OfferGroups } from "../../../components/offer_button.js";
import { Portrait } from "../../../components/portrait.js";
import { html } from "../../../lib/html.js";
import { lazyComponent } from "../../../lib/lazy.js";
import { useSubscription, useTable } from "../../../lib/table_context.js";
import { useAsyncAction } from "../../../lib/use_async_action.js";
import { useWideLayout } from "../../../lib/use_wide_layout.js";

/** @typedef {import("../../../api/protocol.js").OfferView} OfferView */

export const SEARCH_STYLESHEET = "pages/table/dialogs/search.css";
export const SearchBox = lazyComponent(() => import("./search.js").then((module) => module.SearchBox), SEARCH_STYLESHEET);

/** In the browser, the Play tab shows an adventure's notes, and the Menu's "Sit as a player" makes the table the GM. */
const TERMINAL_ONLY_OFFER_IDS = ["scene-notes", "introduction", "table-as-gm"];

/** @param {OfferView} offer */
export const isBrowserOffer = (offer) => !TERMINAL_ONLY_OFFER_IDS.includes(offer.id);

/** @param {{onClose: () => void}} props */
export function ToolsDialog({ onClose }) {
  const { gm } = useTable().view.viewer;
  return html`<${Dialog} title=${gm ? "Tools" : "Add a character"} wide onClose=${onClose}>
    <${gm ? GmTools : CharacterChooser} onSelect=${onClose} />
  <//>`;
}

/** @param {{onSelect: () => void}} props */
function GmTools({ onSelect }) {
  const { view, takeOffer, openOfferForm, showPanel, openDialog } = useTable();
  // On a phone, focusing the search box would open the keyboard over the tools.
  const isWide = useWideLayout();
  useSubscription({ tools: true });
  const selectTool = (/** @type {OfferView} */ offer) => {
    onSelect();
    return offer.fields.length ? openOfferForm(offer) : takeOffer(offer);
  };
  const openBuilder = () => {
    onSelect();
    showPanel("builder");
  };
  // Adding characters is the GM's most frequent task, but the server lists that group last.
  const firstGroup = view.tools?.find((offer) => offer.id === "load")?.group;
  const tools = (view.tools ?? [])
    .filter(isBrowserOffer)
    .sort((first, second) => Number(second.group === firstGroup) - Number(first.group === firstGroup));
  return html`<${SearchBox} onSelect=${onSelect} autoFocus=${isWide}>
    <div class="row">
      <button onClick=${openBuilder}><${Icon} name="pencil" />Build a character</button>
      <button onClick=${() => openDialog("encounter")}><${Icon} name="download" />Save as an encounter</button>
      <button onClick=${() => openDialog("homebrew")}><${Icon} name="book" />Homebrew</button>
    </div>
    <div class="tool-list"><${OfferGroups} offers=${tools} onTake=${selectTool} /></div>
  <//>`;
}

/** @param {{onSelect?: () => void}} props */
export function CharacterChooser({ onSelect = () => {} }) {
  const { view, cards, takeOffer, showPanel } = useTable();
  const { runAction, busy } = useAsyncAction();
  useSubscription({ tools: true });
  const findTool = (/** @type {string} */ id) => view.tools?.find((offer) => offer.id === id);
  const [templateOffer, loadOffer] = [findTool("ready-made"), findTool("load")];
  const makeClickHandler = (/** @type {() => unknown} */ action) => () => {
    onSelect();
    runAction(async () => action());
  };

  const companionOffers = view.tools?.filter(({ id }) => id.startsWith("take-over:")) ?? [];
  const isCompanion = (/** @type {string} */ name) => cards.some((card) => card.name === name && findTool(`take-over:${card.id}`));

  return html`
    ${companionOffers.length > 0 &&
    html`<${OfferGroups} offers=${companionOffers} onTake=${(/** @type {OfferView} */ offer) => makeClickHandler(() => takeOffer(offer))()} />`}
    <div class="offers">
      ${templateOffer?.fields[0].options.filter(({ label }) => !isCompanion(label)).map(({ value, label, help }) => {
        const player = cards.find((card) => card.name === label)?.player;
        return html`<div class="offer" key=${value}>
          <button
            class="offer-main ready-made"
            aria-busy=${busy}
            onClick=${makeClickHandler(() => takeOffer(templateOffer, { [templateOffer.fields[0].name]: value }))}
          >
            <${Portrait} card=${{ name: label }} />
            <span class="offer-label">${label} </span>
            <span class="offer-detail">${help} </span>
            ${player && html`<span class="offer-warning">${player} plays one already.</span>`}
          </button>
        </div>`;
      })}
    </div>
    <div class="row">
      <button onClick=${makeClickHandler(() => showPanel("builder"))}><${Icon} name="pencil" />Build your own</button>
      ${loadOffer &&
      html`<button onClick=${makeClickHandler(() => takeOffer(loadOffer))}>
        <${Icon} name="upload" />Load a file
      </button>`}
    </div>
  `;
}
