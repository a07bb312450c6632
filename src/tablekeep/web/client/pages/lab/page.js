// The lab as a standalone page, and as the GM's tab at a table.

import { useEffect, useState } from "preact/hooks";

import { fetchJson } from "../../api/http.js";
import { ErrorMessage } from "../../components/dialog.js";
import { PageLayout } from "../../components/page_layout.js";
import { html } from "../../lib/html.js";
import { getHostKey } from "../../lib/local_storage.js";
import { formatRoute } from "../../lib/router.js";
import { getStateKey, useTable } from "../../lib/table_context.js";
import { LabQueryForm } from "./query_form.js";

/** @typedef {import("../../api/protocol.js").LabFormData} LabFormData */

/** @param {{route: URLSearchParams}} props */
export function LabPage({ route }) {
  const key = getHostKey();
  return html`<${PageLayout} title="Lab">
    ${key
      ? html`<${StandaloneLab} hostKey=${key} game=${route.get("lab") ?? ""} />`
      : html`<h1>The lab</h1>
          <p class="note">The lab is the GM’s. Open it on the GM’s own computer, or try the <a href="#odds=">odds of any roll</a>.</p>`}
  <//>`;
}

/** @param {{hostKey: string, game: string}} props */
function StandaloneLab({ hostKey, game }) {
  const { formData, error } = useLabFormData(hostKey, { game });
  return html`<div class="row space-between">
      <h1>The lab</h1>
      <nav class="row tight lab-games" aria-label="Games">
        ${formData?.games.map(
          ({ value, label }) =>
            html`<a
              class="button"
              href=${formatRoute({ lab: value })}
              aria-current=${value === formData.game ? "page" : undefined}
            >
              ${label}
            </a>`,
        )}
      </nav>
    </div>
    <${ErrorMessage} error=${error} />
    ${formData &&
    html`<${LabQueryForm} key=${formData.game} formData=${formData} hostKey=${hostKey} />`}`;
}

export function LabPanel() {
  const table = useTable();
  const stateKey = getStateKey(table);
  const { formData, error } = useLabFormData(table.key, { table: table.id }, stateKey);
  return html`<${ErrorMessage} error=${error} />
    ${formData &&
    html`<${LabQueryForm} formData=${formData} hostKey=${table.key} tableId=${table.id} stateKey=${stateKey} />`}`;
}

/** @param {string} key @param {Record<string, string>} queryParameters @param {string} [stateKey] */
function useLabFormData(key, queryParameters, stateKey) {
  const [response, setResponse] = useState({ formData: /** @type {LabFormData | null} */ (null), error: null });
  useEffect(() => {
    const abortController = new AbortController();
    fetchJson("GET api/lab", { query: queryParameters, key, signal: abortController.signal }).then(
      (formData) => setResponse({ formData, error: null }),
      (error) => abortController.signal.aborted || setResponse((previous) => ({ ...previous, error })),
    );
    return () => abortController.abort();
  }, [JSON.stringify(queryParameters), stateKey]);
  return response;
}
