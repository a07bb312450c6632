/** @typedef {import("../../../api/protocol.js").Field} Field */

/** @param {string} name @param {"yaml" | "pack"} extension */
export const toFileName = (name, extension) =>
  `${name.toLowerCase().match(/[\p{L}\p{N}]+/gu)?.join("-") ?? "unnamed"}.${extension}`;

/**
 * Return a field for a form that has no offer.
 * @param {Field["kind"]} kind
 * @param {string} label
 * @param {Field["default"]} defaultValue
 * @returns {Field}
 */
export const makeField = (kind, label, defaultValue, help = "") => ({
  ...{ kind, label, help, name: label, default: defaultValue, options: [] },
  ...{ low: 0, high: 0, rule: "", tucked: false, required: false },
});
