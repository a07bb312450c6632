// Reads the response of a long-running server job. Aborting the request cancels the job.

import { fetchRoute, ServerError } from "./http.js";

/** @typedef {import("./protocol.js").JobRoutes} JobRoutes */

/**
 * Read an NDJSON stream of progress messages, and resolve to its final result. Reject with `ServerError` if the job
 * fails or the stream ends early.
 * @template {keyof JobRoutes} Route
 * @param {Route} route
 * @param {import("./http.js").RouteOptions<JobRoutes[Route]["request"]>} options
 * @param {(proportion: number) => void} [onProgress]
 * @returns {Promise<JobRoutes[Route]["result"]>}
 */
export async function fetchJobResult(route, options, onProgress) {
  const body = /** @type {ReadableStream} */ ((await fetchRoute(route, options)).body);
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  const readChunk = async () => (await reader.read().catch(() => null))?.value;
  let partialLine = "";
  for (let chunk = await readChunk(); chunk !== undefined; chunk = await readChunk()) {
    const lines = (partialLine + chunk).split("\n");
    partialLine = lines.pop() ?? "";
    for (const line of lines) {
      /** @type {import("./protocol.js").Protocol["job_message"]} */
      const message = JSON.parse(line);
      if ("error" in message) throw new ServerError(message.error);
      if ("result" in message) return /** @type {JobRoutes[Route]["result"]} */ (message.result);
      onProgress?.(message.progress);
    }
  }
  throw new ServerError({ message: "The connection was lost before the result arrived." });
}
