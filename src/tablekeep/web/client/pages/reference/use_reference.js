// Fetches the rules reference: the table's, including homebrew, or the game's when outside a table.

import { useContext } from "preact/hooks";

import { fetchJson } from "../../api/http.js";
import { TableContext } from "../../lib/table_context.js";
import { useResponse } from "../../lib/use_response.js";

/** @typedef {import("../../api/protocol.js").Reference} Reference */

/**
 * Fetch the topics that match `search`. The previous response is returned until the next arrives.
 * @param {string} game
 * @param {string} search
 */
export function useReference(game, search) {
  const table = useContext(TableContext);
  const route = table ? "GET api/tables/{table}/rules" : "GET api/rules/{game}";
  const options = { path: { table: table?.id ?? "", game }, query: { words: search }, key: table?.key };
  const { value, error } = useResponse(async () => ({ search, reference: await fetchJson(route, options) }), [game, search]);
  return { ...value, error };
}
