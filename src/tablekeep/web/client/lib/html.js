import htm from "htm";
import { h } from "preact";

/** @typedef {import("preact").ComponentChildren} Children */

/** @type {(strings: TemplateStringsArray, ...values: unknown[]) => import("preact").VNode} */
export const html = /** @type {any} */ (htm.bind(h));

/**
 * Join the truthy `names` into a class attribute.
 * @param {unknown[]} names
 */
export const joinClasses = (...names) => names.filter(Boolean).join(" ");

/** @param {Event} event */
export const getInputValue = (event) => /** @type {HTMLInputElement} */ (event.currentTarget).value;

/**
 * Return an event handler that calls `onValue` with the input's value.
 * @param {(text: string) => void} onValue
 */
export const makeInputHandler = (onValue) => (/** @type {Event} */ event) => onValue(getInputValue(event));

/**
 * Return a submit handler that prevents navigation and calls `onSubmit`.
 * @param {() => unknown} onSubmit
 */
export const makeSubmitHandler = (onSubmit) => (/** @type {Event} */ event) => {
  event.preventDefault();
  event.stopPropagation();
  onSubmit();
};

/**
 * Return `[key, items]` pairs, in order of each key's first occurrence.
 * @template T
 * @param {T[]} items
 * @param {(item: T) => string} getKey
 * @returns {[string, T[]][]}
 */
export function groupBy(items, getKey) {
  const keys = [...new Set(items.map(getKey))];
  return keys.map((key) => [key, items.filter((item) => getKey(item) === key)]);
}
