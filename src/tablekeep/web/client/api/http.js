// The HTTP client. Paths are relative, such as `api/tables`. Failed requests reject with `ServerError`.

/** @typedef {import("./protocol.js").JsonRoutes} JsonRoutes */
/** @typedef {{key?: string, json?: unknown, body?: Blob, method?: string, signal?: AbortSignal}} RequestOptions */

/**
 * `path` has a value for each `{name}` in the route, and `query` the query parameters.
 * @template Json
 * @typedef {object} RouteOptions
 * @property {Record<string, string>} [path]
 * @property {Record<string, string>} [query]
 * @property {string} [key]
 * @property {Json} [json]
 * @property {Blob} [body]
 * @property {AbortSignal} [signal]
 */

const UNREACHABLE_MESSAGE = "Tablekeep cannot be reached. Is it running, and are you on its network?";

/** A failed or refused request. `isRefusal` is true if the game's rules refused it. */
export class ServerError extends Error {
  /** @param {Partial<import("./protocol.js").ErrorPayload>} payload */
  constructor(payload) {
    super(payload.message);
    this.isRefusal = payload.is_refusal ?? false;
    this.isStale = payload.is_stale ?? false;
    this.position = payload.position ?? null;
    this.suggestions = payload.suggestions ?? [];
  }
}

/**
 * Send a request and resolve to its successful response. The default method is POST with `json` or `body`, otherwise
 * GET.
 * @param {string} path
 * @param {RequestOptions} [options]
 */
export async function fetchResponse(path, { key, json, body, method, signal } = {}) {
  const content = json === undefined ? body : JSON.stringify(json);
  const response = await fetch(path, {
    method: method ?? (content === undefined ? "GET" : "POST"),
    headers: key ? { Authorization: `Bearer ${key}` } : {},
    body: content,
    signal,
  }).catch((error) => {
    throw signal?.aborted ? error : new ServerError({ message: UNREACHABLE_MESSAGE });
  });
  if (response.ok) return response;
  /** @type {Partial<import("./protocol.js").ErrorResponse> | null} */
  const errorBody = await response.json().catch(() => null);
  throw new ServerError(errorBody?.error?.message ? errorBody.error : { message: describeStatus(response.status) });
}

/**
 * Return the message for an error response whose body has none.
 * @param {number} status
 */
function describeStatus(status) {
  // A reverse proxy returns these when Tablekeep does not respond.
  if ([502, 503, 504].includes(status)) return UNREACHABLE_MESSAGE;
  if (status === 413) return "The server refused the upload as too large (HTTP 413).";
  if (status >= 500) return `The server failed to do that (HTTP ${status}). The terminal that runs it has the details.`;
  return `The server refused the request (HTTP ${status}).`;
}

/**
 * Send a request to `route`, such as "GET api/rules/{game}", and resolve to its successful response.
 * @param {string} route
 * @param {RouteOptions<unknown>} options
 */
export function fetchRoute(route, { path = {}, query, ...options }) {
  const [method, pathTemplate] = route.split(" ");
  const url = pathTemplate.replace(/\{(\w+)\}/g, (_, name) => encodeURIComponent(path[name]));
  return fetchResponse(query ? `${url}?${new URLSearchParams(query)}` : url, { ...options, method });
}

/**
 * @template {keyof JsonRoutes} Route
 * @param {Route} route
 * @param {RouteOptions<JsonRoutes[Route]["request"]>} [options]
 * @returns {Promise<JsonRoutes[Route]["result"]>}
 */
export const fetchJson = async (route, options = {}) => (await fetchRoute(route, options)).json();

/**
 * Upload `file` to a table. Resolve to the upload's id.
 * @param {{id: string, key: string}} table
 * @param {File} file
 * @param {"files" | "pictures"} [kind]
 * @returns {Promise<string>}
 */
export async function uploadFile({ id, key }, file, kind = "files") {
  const options = { path: { table: id }, query: { name: file.name }, key, body: file };
  return (await fetchJson(`POST api/tables/{table}/${kind}`, options)).id;
}

/**
 * Save the response body as a file called `name`.
 * @param {string} path
 * @param {string} name
 * @param {RequestOptions} [options]
 */
export const downloadFile = async (path, name, options) =>
  saveBlob(await (await fetchResponse(path, options)).blob(), name);

/** @param {Blob} blob @param {string} name */
export function saveBlob(blob, name) {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
