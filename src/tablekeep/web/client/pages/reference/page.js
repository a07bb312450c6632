// The searchable rules reference, as a standalone page and as a table's tab.

import { useEffect, useId, useState } from "preact/hooks";

import { fetchJson } from "../../api/http.js";
import { ErrorMessage } from "../../components/dialog.js";
import { Icon } from "../../components/icons.js";
import { PageLayout } from "../../components/page_layout.js";
import { getInputValue, groupBy, html } from "../../lib/html.js";
import { formatRoute, replaceFragmentThrottled } from "../../lib/router.js";
import { useTable } from "../../lib/table_context.js";
import { RuleSourceLegend, TopicBody } from "./entry.js";
import { useReference } from "./use_reference.js";

/** @typedef {import("../../api/protocol.js").Reference} Reference */

/**
 * `#rules=` lists the games, and `#rules=GAME&words=WORDS` searches one game's reference.
 * @param {{route: URLSearchParams}} props
 */
export function RulesPage({ route }) {
  const game = route.get("rules");
  if (!game) return html`<${PageLayout} title="Rules"><${GameList} /><//>`;
  const updateRoute = (/** @type {string} */ search) =>
    replaceFragmentThrottled(formatRoute({ rules: game, ...(search && { words: search }) }));
  return html`<${PageLayout} title="Rules">
    <${ReferenceBrowser}
      key=${formatRoute(route)}
      game=${game}
      initialSearch=${route.get("words") ?? ""}
      onSearch=${updateRoute}
      headingLevel=${1}
    />
  <//>`;
}

export const RulesPanel = () => html`<${ReferenceBrowser} game=${useTable().view.table.game} headingLevel=${2} />`;

function GameList() {
  const [games, setGames] = useState(/** @type {import("../../api/protocol.js").GameSummary[]} */ ([]));
  const [error, setError] = useState(null);
  useEffect(() => void fetchJson("GET api/rules").then(setGames, setError), []);
  return html`
    <h1>The rules</h1>
    <${ErrorMessage} error=${error} />
    <div class="game-links">
      ${games.map(
        ({ name, title, blurb }) => html`<a class="panel stack" href=${formatRoute({ rules: name })}>
          <h2><${Icon} name="book" /> ${title}</h2>
          <p>${blurb}</p>
        </a>`,
      )}
    </div>
  `;
}

/**
 * `headingLevel` is the level of the top heading.
 * @param {{game: string, headingLevel: number, initialSearch?: string, onSearch?: (search: string) => void}} props
 */
function ReferenceBrowser({ game, headingLevel, initialSearch = "", onSearch }) {
  const [search, setSearch] = useState(initialSearch);
  const { reference, search: resultSearch, error } = useReference(game, search.trim());
  const id = useId();
  if (!reference) {
    return error
      ? html`<${`h${headingLevel}`}>The rules<//><${ErrorMessage} error=${error} />`
      : html`<span class="loading" role="status">Loading…</span>`;
  }
  const handleSearch = (/** @type {Event} */ event) => {
    setSearch(getInputValue(event));
    onSearch?.(getInputValue(event));
  };
  const resultCount = reference.topics.length;
  const chapters = groupBy(reference.topics, (entry) => (resultSearch ? "Found" : entry.chapter));
  const getTopicId = (/** @type {string} */ name) => `${id}-${encodeURIComponent(name)}`;
  return html`<div class="rules">
    <div class="stack rules-header">
      <${`h${headingLevel}`}>${reference.title}: the rules<//>
      <div class="rules-search" role="search">
        <${Icon} name="search" />
        <input
          type="search"
          aria-label="Search the rules"
          placeholder="Search the rules"
          value=${search}
          onInput=${handleSearch}
        />
      </div>
      <${ErrorMessage} error=${error} />
      <p class="muted" role="status">
        ${resultSearch && `${resultCount || "No"} ${resultCount === 1 ? "topic has" : "topics have"} those words.`}
      </p>
      ${!resultSearch &&
      html`<p class="muted">${reference.credit}</p><${RuleSourceLegend} sourceLabels=${reference.source_labels} />`}
    </div>
    ${!resultSearch && html`<${TableOfContents} chapters=${chapters} getTopicId=${getTopicId} />`}
    <div class="rules-text">
      ${chapters.map(
        ([chapter, entries]) => html`<div class="stack" key=${chapter}>
          <${`h${headingLevel + 1}`} class=${resultSearch ? "visually-hidden" : "rules-chapter"}>${chapter}<//>
          ${entries.map(
            (entry) => html`<article class="panel stack" key=${entry.name} id=${getTopicId(entry.name)} tabindex="-1">
              <${`h${headingLevel + 2}`} class="rules-topic">
                ${entry.name} ${resultSearch && html`<small>${entry.chapter}</small>`}
              <//>
              <${TopicBody} topic=${entry} sourceLabels=${reference.source_labels} />
            </article>`,
          )}
        </div>`,
      )}
    </div>
  </div>`;
}

/**
 * Uses buttons instead of anchor links, because the router owns the URL fragment.
 * @param {{chapters: [string, Reference["topics"]][], getTopicId: (name: string) => string}} props
 */
function TableOfContents({ chapters, getTopicId }) {
  const scrollToTopic = (/** @type {string} */ name) => {
    const topic = document.getElementById(getTopicId(name));
    topic?.scrollIntoView();
    topic?.focus({ preventScroll: true });
  };
  return html`<nav class="rules-contents" aria-label="Contents">
    ${chapters.map(
      ([chapter, entries]) => html`<details key=${chapter}>
        <summary>${chapter}</summary>
        ${entries.map(({ name }) => html`<button class="quiet" onClick=${() => scrollToTopic(name)}>${name}</button>`)}
      </details>`,
    )}
  </nav>`;
}
