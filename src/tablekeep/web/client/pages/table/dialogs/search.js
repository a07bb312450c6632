// The search box, which finds actions, characters, creatures, scenes, journal pages and rules.

import { useLayoutEffect, useRef, useState } from "preact/hooks";

import { Dialog, ErrorMessage } from "../../../components/dialog.js";
import { RuleLink } from "../../../components/rule_link.js";
import { showErrorToast } from "../../../components/toast.js";
import { html, makeInputHandler } from "../../../lib/html.js";
import { useTable } from "../../../lib/table_context.js";
import { useResponse } from "../../../lib/use_response.js";
import { openPage } from "../journal/open_page.js";
import { isBrowserOffer } from "./tools.js";

/** @typedef {import("../../../api/protocol.js").SearchResults} SearchResults */
/** @typedef {import("../../../api/protocol.js").SearchMatch} SearchMatch */
/** @typedef {import("../../../api/protocol.js").OfferView} OfferView */

/** The GM's actions that have their own screen, and so are not among the server's offers. */
const GM_SHORTCUTS = [
  { name: "New adventure or scene", detail: "Scene tab", panelId: "map" },
  { name: "Export an adventure or a scene", detail: "Scene tab, under More", panelId: "map" },
  { name: "New page, note, handout or quest", detail: "Journal tab", panelId: "journal" },
  { name: "End the evening", detail: "Journal tab, which writes the recap", panelId: "journal" },
  { name: "Homebrew", detail: "Packs, and your own creatures and items", dialogId: "homebrew" },
  { name: "Library", detail: "Adventures and packs from other tables", dialogId: "library" },
  { name: "Invite players", detail: "", dialogId: "invite" },
  { name: "Sit as a player, and let the table be the GM", detail: "Menu", dialogId: "menu" },
];

/** @param {string} query */
function findShortcuts(query) {
  const queryWords = query.toLowerCase().split(/\s+/);
  return GM_SHORTCUTS.filter(({ name }) => queryWords.every((word) => ` ${name.toLowerCase()}`.includes(` ${word}`)));
}

/** @param {{onClose: () => void}} props */
export const SearchDialog = ({ onClose }) =>
  html`<${Dialog} title="Search" onClose=${onClose}>
    <${SearchBox} onSelect=${onClose} autoFocus>
      <p class="help">Try “initiative”, a name or something that you want to do. Press / to get here.</p>
    <//>
  <//>`;

/**
 * `children` are shown until the user types.
 * @param {{onSelect: () => void, autoFocus?: boolean, children: import("../../../lib/html.js").Children}} props
 */
export function SearchBox({ onSelect, autoFocus = false, children }) {
  const [text, setText] = useState("");
  const { results, query, error } = useSearchResults(text.trim());
  const inputRef = useRef(/** @type {HTMLInputElement | null} */ (null));
  const resultsRef = useRef(/** @type {HTMLElement | null} */ (null));
  // The dialog moves the focus when it opens, which is after this effect.
  useLayoutEffect(() => queueMicrotask(() => autoFocus && inputRef.current?.focus()), []);
  const focusFirstResult = (/** @type {KeyboardEvent} */ event) => {
    if (event.key !== "ArrowDown" && event.key !== "Enter") return;
    event.preventDefault();
    resultsRef.current?.querySelector("button")?.focus();
  };
  return html`
    <input
      ref=${inputRef}
      type="search"
      maxlength="100"
      aria-label="Search"
      placeholder="Find an action, creature, page or rule"
      value=${text}
      onInput=${makeInputHandler(setText)}
      onKeyDown=${focusFirstResult}
    />
    <${ErrorMessage} error=${error} />
    ${text.trim() && results
      ? html`<div class="search-results" ref=${resultsRef}>
          <${ResultGroups} results=${results} query=${query} text=${text.trim()} onSelect=${onSelect} />
        </div>`
      : children}
  `;
}

/** @param {{results: SearchResults, query: string, text: string, onSelect: () => void}} props `query` lags behind `text`. */
function ResultGroups({ results: { table: matches, topics }, query, text, onSelect }) {
  const table = useTable();
  const { view, takeOffer, openOfferForm, showPanel, openDialog, submitChoice } = table;
  /** @param {string} name @param {string} detail @param {() => unknown} action */
  const renderResult = (name, detail, action) =>
    html`<button
      class="quiet"
      onClick=${() => {
        onSelect();
        action();
      }}
    >
      <b>${name}</b> <small>${detail}</small>
    </button>`;
  /** @param {SearchMatch[]} items @param {(id: string) => unknown} open */
  const renderMatches = (items, open) => items.map(({ id, name, detail }) => renderResult(name, detail, () => open(id)));
  const renderOffer = (/** @type {OfferView} */ offer) =>
    renderResult(offer.label, [view.cards[offer.actor]?.name, offer.group].filter(Boolean).join(" · "), () =>
      offer.fields.length || offer.forecast ? openOfferForm(offer) : takeOffer(offer),
    );
  const groups = Object.entries({
    Actions: matches.offers.filter(isBrowserOffer).map(renderOffer),
    "At the table": renderMatches(matches.characters, (id) => showPanel("sheet", id)),
    Bestiary: renderMatches(matches.creatures, (creature) => matches.add_creature && openOfferForm(matches.add_creature, { creature })),
    Scenes: renderMatches(matches.scenes, (id) => showPanel("map", id)),
    Journal: renderMatches(matches.pages, (id) => openPage(table, id)),
    "Go to": (view.viewer.gm ? findShortcuts(query) : []).map(({ name, detail, panelId, dialogId = "" }) =>
      renderResult(name, detail, () => (panelId ? showPanel(panelId) : openDialog(dialogId))),
    ),
    Rules: topics.map(
      ({ name, detail }) => html`<${RuleLink} topic=${name} class="quiet"><b>${name}</b> <small>${detail}</small><//>`,
    ),
  }).filter(([, buttons]) => buttons.length);
  return html`
    <p class="help" role="status">${!groups.length && `Nothing matches “${query}”.`}</p>
    ${groups.map(([title, buttons]) => html`<section key=${title}><h3 class="eyebrow">${title}</h3>${buttons}</section>`)}
    ${view.viewer.gm &&
    html`<section>
      ${renderResult("New NPC", text, () => submitChoice({ offer: "add-npc", values: { line: text } }).catch(showErrorToast))}
    </section>`}
  `;
}

/**
 * The previous response is returned until the next arrives.
 * @param {string} query
 */
function useSearchResults(query) {
  const { sendRequest, actorId } = useTable();
  const fetchResults = async () => ({ query, results: await sendRequest("search", { query, actor_id: actorId }) });
  const { value, error } = useResponse(Boolean(query) && fetchResults, [query, actorId]);
  return { ...value, error };
}
