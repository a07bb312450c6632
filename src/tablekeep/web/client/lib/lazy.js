import { useLayoutEffect, useState } from "preact/hooks";

import { html } from "./html.js";

/** @type {Map<string, Promise<unknown>>} */
const stylesheetPromises = new Map();

/**
 * Return a component that loads its module and stylesheets on first render, or when `preload` is called.
 * @template P
 * @param {() => Promise<import("preact").ComponentType<P>>} loadComponent
 * @param {string[]} stylesheetPaths Relative to the client's root directory.
 * @returns {import("preact").FunctionComponent<P> & {preload: () => Promise<void>}}
 */
export function lazyComponent(loadComponent, ...stylesheetPaths) {
  /** @type {import("preact").ComponentType<P> | undefined} */
  let LoadedComponent;
  const preload = async () => {
    [LoadedComponent] = await Promise.all([loadComponent(), ...stylesheetPaths.map(loadStylesheet)]);
  };
  /** @param {P} props */
  function LazyComponent(props) {
    const [loadStatus, setLoadStatus] = useState("");
    useLayoutEffect(() => {
      if (LoadedComponent) return;
      preload().then(
        () => setLoadStatus("loaded"),
        () => setLoadStatus("failed"),
      );
    }, []);
    if (LoadedComponent) return html`<${LoadedComponent} ...${props} />`;
    if (loadStatus !== "failed") return html`<span class="loading" role="status">Loading…</span>`;
    return html`<p class="note tone-bad" role="alert">
      This could not be loaded. <button onClick=${() => location.reload()}>Reload</button>
    </p>`;
  }
  return Object.assign(LazyComponent, { preload });
}

/** @param {string} href */
function loadStylesheet(href) {
  if (!stylesheetPromises.has(href)) {
    const promise = new Promise((onload, onerror) => {
      const link = document.createElement("link");
      document.head.append(Object.assign(link, { rel: "stylesheet", href, onload, onerror }));
    });
    stylesheetPromises.set(href, promise);
  }
  return stylesheetPromises.get(href);
}
