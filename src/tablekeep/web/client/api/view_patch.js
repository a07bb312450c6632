// Applies the server's structural diffs. web/realtime/view_patch.py defines their format.

/**
 * Return `value` with `patch` applied. `value` is not modified, and what the patch leaves out keeps its identity.
 * @param {unknown} value
 * @param {unknown} patch
 * @returns {unknown}
 */
export function applyPatch(value, patch) {
  if (patch === null || typeof patch !== "object") return patch;
  if (Array.isArray(patch)) return patch[0];
  if (Array.isArray(value)) {
    const { ranges = [[0, value.length]], ...itemPatches } = /** @type {{ranges?: [number, number][]}} */ (patch);
    const items = ranges.flatMap(([start, stop]) => value.slice(start, stop));
    for (const [index, itemPatch] of Object.entries(itemPatches)) items[+index] = applyPatch(items[+index], itemPatch);
    return items;
  }
  const entries = new Map(Object.entries(/** @type {object} */ (value)));
  for (const [key, entryPatch] of Object.entries(patch)) {
    if (Array.isArray(entryPatch) && !entryPatch.length) entries.delete(key);
    else entries.set(key, applyPatch(entries.get(key), entryPatch));
  }
  return Object.fromEntries(entries);
}
