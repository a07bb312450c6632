// The library's entries, for the lobby and for a table. Only the host's key can read them.

import { useEffect, useState } from "preact/hooks";

import { fetchJson } from "../api/http.js";
import { html } from "../lib/html.js";
import { ErrorMessage } from "./dialog.js";

/** @typedef {import("../api/protocol.js").LibraryEntry} LibraryEntry */

/** `entries` is null until they have loaded. @param {string} key */
export function useLibrary(key) {
  const [entries, setEntries] = useState(/** @type {LibraryEntry[] | null} */ (null));
  const [error, setError] = useState(null);
  const loadEntries = () => fetchJson("GET api/library", { key }).then(setEntries, setError);
  useEffect(() => void (key && loadEntries()), [key]);
  return { entries, error, loadEntries };
}

/**
 * `children` are the entry's buttons.
 * @param {{entry: LibraryEntry, gameTitle?: string, children: import("../lib/html.js").Children}} props
 */
export const LibraryRow = ({ entry, gameTitle, children }) =>
  html`<div class="panel stack" role="group" aria-label=${entry.name}>
    <div class="row">
      <span class="grow">
        <b dir="auto">${entry.name}</b><br />
        <small>${[gameTitle, entry.summary].filter(Boolean).join(" · ")}</small>
      </span>
      <span class="row tight">${children}</span>
    </div>
    ${entry.about && html`<p class="help" dir="auto">${entry.about}</p>`}
    ${entry.error && html`<p class="note tone-bad">${entry.error}</p>`}
  </div>`;

/**
 * Shows `error`, with a button that repeats the request if it was only a refusal.
 * @param {{error: import("../api/http.js").ServerError | null, label: string, onOverride: () => void}} props
 */
export const OverridableError = ({ error, label, onOverride }) =>
  error?.isRefusal
    ? html`<div class="note tone-warn stack" role="alert">
        <p>${error.message}</p>
        <button type="button" class="danger" onClick=${onOverride}>${label}</button>
      </div>`
    : html`<${ErrorMessage} error=${error} />`;
