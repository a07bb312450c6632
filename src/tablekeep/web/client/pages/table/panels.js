// The registry of lazily loaded tabs: all except "play", "party" and "log".

import { lazyComponent } from "../../lib/lazy.js";

/**
 * A panel's component takes no props and calls `useTable`. It renders in a scrolling flex column, below the table's
 * `h1`.
 *
 * @typedef {object} Panel
 * @property {string} id
 * @property {string} label
 * @property {string} icon
 * @property {ReturnType<typeof lazyComponent<{}>>} Component
 * @property {(table: import("../../lib/table_context.js").TableContextValue) => boolean} [isListed] Whether the tab bar shows it. Defaults to true.
 */

const SHEET_STYLESHEETS = ["sheet.css", "pages/table/sheet/sheet.css", "pages/reference/reference.css"];

export const JOURNAL_STYLESHEETS = ["pages/table/journal/journal.css", "pages/table/journal/rich_text.css"];

const MAP_STYLESHEETS = ["pages/table/map/map.css", "pages/table/map/tokens.css"];

/** The map in the current view, as the Play tab and the shared display show it. */
export const SceneMap = lazyComponent(
  () => import("./map/panel.js").then((module) => module.SceneMap),
  ...MAP_STYLESHEETS,
);

/** A player's Play tab while the table is the GM. */
export const Gamebook = lazyComponent(
  () => import("./gamebook/panel.js").then((module) => module.Gamebook),
  "pages/table/gamebook/gamebook.css",
  "pages/solo/setup.css",
);

/** @type {Panel[]} */
export const PANELS = [
  {
    id: "map",
    label: "Scene",
    icon: "map",
    Component: lazyComponent(
      () => import("./map/panel.js").then((module) => module.MapPanel),
      ...MAP_STYLESHEETS,
    ),
    // A player with a character has the scene on the Play tab.
    isListed: ({ view }) => view.viewer.gm || Boolean(view.scene && !view.viewer.controlled_ids.length),
  },
  {
    id: "sheet",
    label: "Sheet",
    icon: "person",
    Component: lazyComponent(
      () => import("./sheet/panel.js").then((module) => module.SheetPanel),
      ...SHEET_STYLESHEETS,
    ),
    isListed: ({ view }) => view.viewer.gm || view.viewer.controlled_ids.length > 0,
  },
  {
    id: "builder",
    label: "Make a character",
    icon: "pencil",
    Component: lazyComponent(
      () => import("./builder/panel.js").then((module) => module.BuilderPanel),
      ...SHEET_STYLESHEETS,
      "pages/table/builder/builder.css",
    ),
    isListed: () => false,
  },
  {
    id: "journal",
    label: "Journal",
    icon: "notes",
    Component: lazyComponent(
      () => import("./journal/panel.js").then((module) => module.JournalPanel),
      ...JOURNAL_STYLESHEETS,
    ),
  },
  {
    id: "lab",
    label: "Lab",
    icon: "flask",
    Component: lazyComponent(
      () => import("../lab/page.js").then((module) => module.LabPanel),
      "components/charts/charts.css",
      "pages/lab/lab.css",
    ),
    isListed: ({ view }) => view.viewer.gm,
  },
  {
    id: "rules",
    label: "Rules",
    icon: "book",
    Component: lazyComponent(
      () => import("../reference/page.js").then((module) => module.RulesPanel),
      "pages/reference/reference.css",
    ),
    isListed: () => false,
  },
];
