// Entry point of the browser client: Preact and htm as plain ES modules, with no build step and no game rules.
//
//   pages/       one directory for each top-level page; pages/table/panels.js lists the tabs of a table
//   components/  components that pages share
//   lib/         hooks and utilities without UI
//   api/         WebSocket and HTTP clients, and the protocol's types
//   styles/      design tokens and shared stylesheets
//
// Imports point down this list, except that api/ and lib/ are one layer. eslint.config.js enforces that.
// Code that the Play tab does not need loads through `lazyComponent`, with its own stylesheets.

import { render } from "preact";

import { initializeTheme } from "./components/theme.js";
import { ToastOutlet } from "./components/toast.js";
import { html } from "./lib/html.js";
import { lazyComponent } from "./lib/lazy.js";
import { storeHostKey } from "./lib/local_storage.js";
import { ignoreRepeatedClicks } from "./lib/repeated_clicks.js";
import { useRoute } from "./lib/router.js";
import { TablePage } from "./pages/table/page.js";

const LobbyPage = lazyComponent(() => import("./pages/lobby/page.js").then((module) => module.LobbyPage));

/**
 * Pages by URL fragment key. The first matching key selects the page.
 * @type {Record<string, import("preact").ComponentType<{route: URLSearchParams}>>}
 */
const PAGES = {
  table: TablePage,
  play: lazyComponent(() => import("./pages/solo/page.js").then((module) => module.PlayNowPage), "pages/solo/setup.css"),
  odds: lazyComponent(
    () => import("./pages/odds/page.js").then((module) => module.OddsPage),
    "components/charts/charts.css",
    "pages/odds/odds.css",
  ),
  lab: lazyComponent(
    () => import("./pages/lab/page.js").then((module) => module.LabPage),
    "components/charts/charts.css",
    "pages/lab/lab.css",
  ),
  rules: lazyComponent(
    () => import("./pages/reference/page.js").then((module) => module.RulesPage),
    "pages/reference/reference.css",
  ),
};

function App() {
  const route = useRoute();
  if (route.has("host")) storeHostKey(route);
  const pageName = [...route.keys()].find((key) => Object.hasOwn(PAGES, key));
  return html`<${pageName ? PAGES[pageName] : LobbyPage} route=${route} /><${ToastOutlet} />`;
}

initializeTheme();
ignoreRepeatedClicks();
render(html`<${App} />`, /** @type {HTMLElement} */ (document.getElementById("app")));
