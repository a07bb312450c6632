// Routing by URL fragment, which browsers do not send to servers.

import { useEffect, useState } from "preact/hooks";

/** @typedef {Record<string, string> | URLSearchParams} Route */

const readRoute = () => new URLSearchParams(location.hash.slice(1));

export function useRoute() {
  const [route, setRoute] = useState(readRoute);
  useEffect(() => {
    const handleHashChange = () => setRoute(readRoute());
    window.addEventListener("hashchange", handleHashChange);
    return () => window.removeEventListener("hashchange", handleHashChange);
  }, []);
  return route;
}

/** @param {Route} route */
export const formatRoute = (route) => `#${new URLSearchParams(route)}`;

/**
 * Replace the URL fragment without navigating or adding a history entry.
 * @param {Route} route
 */
export const replaceRoute = (route) => history.replaceState(history.state, "", formatRoute(route));

/** WebKit throws after 100 changes to the history in 30 seconds. */
const MIN_FRAGMENT_INTERVAL_MS = 400;
let lastFragmentTime = -Infinity;
let fragmentTimer = 0;

/**
 * Like `replaceRoute`, but throttled, for a fragment that changes with each keystroke.
 * @param {string} fragment
 */
export function replaceFragmentThrottled(fragment) {
  const originalHref = location.href;
  const replaceFragment = () => {
    lastFragmentTime = performance.now();
    if (location.href === originalHref) history.replaceState(history.state, "", fragment);
  };
  clearTimeout(fragmentTimer);
  const delayMs = lastFragmentTime + MIN_FRAGMENT_INTERVAL_MS - performance.now();
  if (delayMs > 0) fragmentTimer = setTimeout(replaceFragment, delayMs);
  else replaceFragment();
}

/**
 * Call `listener` with the entry's state after Back or Forward.
 * @template State
 * @param {(state: State | null) => void} listener
 */
export function useHistoryListener(listener) {
  useEffect(() => {
    const handlePopState = (/** @type {PopStateEvent} */ event) => listener(event.state);
    window.addEventListener("popstate", handlePopState);
    return () => window.removeEventListener("popstate", handlePopState);
  });
}

/** @param {string} title */
export function useTitle(title) {
  useEffect(() => {
    document.title = title ? `${title} · Tablekeep` : "Tablekeep";
  }, [title]);
}
