// Keys, seat credentials and preferences in Web Storage. Stored names and values must stay readable across releases.

import { useState } from "preact/hooks";

import { replaceRoute } from "./router.js";

/** @typedef {{key: string, invite?: string, table?: string, game?: string, name?: string}} SeatCredentials */

const KEY_PREFIX = "tablekeep.1.";
/** False if browser_support.js has substituted memory, which a reload erases. */
export const IS_STORAGE_PERSISTENT = localStorage instanceof Storage;
export const MANUAL_DICE_KEY = "real-dice";

/** @template T @param {string} name @param {T} defaultValue @returns {T} */
export const readStorage = (name, defaultValue, storage = localStorage) =>
  JSON.parse(storage.getItem(KEY_PREFIX + name) ?? "null") ?? defaultValue;

/**
 * Store `value` as JSON. A `value` of null removes the entry.
 * @param {string} name
 * @param {unknown} value
 */
export function writeStorage(name, value, storage = localStorage) {
  if (value === null) storage.removeItem(KEY_PREFIX + name);
  else storage.setItem(KEY_PREFIX + name, JSON.stringify(value));
}

/**
 * Like `useState`, but persisted under `name`. Pass `sessionStorage` to scope the value to this browser tab.
 * @template T
 * @param {string} name
 * @param {T} initialValue
 * @returns {[T, (value: T) => void]}
 */
export function useStoredState(name, initialValue, storage = localStorage) {
  const [value, setValue] = useState(() => readStorage(name, initialValue, storage));
  const storeValue = (/** @type {T} */ newValue) => {
    writeStorage(name, newValue, storage);
    setValue(() => newValue);
  };
  return [value, storeValue];
}

export function generateRandomKey() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Return the GM's host key, or "" on a player's device. */
export const getHostKey = () => readStorage("host", "");

/**
 * Store the host key from `route`, and remove it from the address bar, where a player could read it.
 * @param {URLSearchParams} route
 */
export function storeHostKey(route) {
  writeStorage("host", route.get("host"));
  route.delete("host");
  replaceRoute(route);
}

/**
 * Return this device's seat credentials by table id.
 * @returns {Record<string, SeatCredentials>}
 */
export const getSeatCredentials = () => readStorage("passes", {});

/** @param {string} tableId @param {SeatCredentials | undefined} credentials */
export const storeSeatCredentials = (tableId, credentials) =>
  writeStorage("passes", { ...getSeatCredentials(), [tableId]: credentials });
