// The registry of a table's dialogs. At most one is open, and each takes an `onClose` prop.

import { lazyComponent } from "../../lib/lazy.js";
import { DiceRoller } from "./dialogs/dice_roller.js";
import { MenuDialog } from "./dialogs/menu.js";
import { SEARCH_STYLESHEET, ToolsDialog } from "./dialogs/tools.js";
import { JOURNAL_STYLESHEETS } from "./panels.js";
import { TREASURE_STYLESHEET } from "./treasure/lazy.js";

/** @type {Record<string, import("preact").ComponentType<{onClose: () => void}>>} */
export const DIALOGS = {
  amend: lazyComponent(() => import("./dialogs/amend.js").then((module) => module.AmendDialog)),
  dice: DiceRoller,
  encounter: lazyComponent(() => import("./dialogs/save_encounter.js").then((module) => module.SaveEncounterDialog)),
  export: lazyComponent(() => import("./dialogs/export.js").then((module) => module.ExportDialog)),
  grid: lazyComponent(
    () => import("./map/grid_fitter.js").then((module) => module.GridFitterDialog),
    "pages/table/map/grid_fitter.css",
  ),
  homebrew: lazyComponent(
    () => import("./dialogs/homebrew.js").then((module) => module.HomebrewDialog),
    "pages/table/dialogs/homebrew.css",
  ),
  inventory: lazyComponent(() => import("./treasure/inventory.js").then((module) => module.InventoryDialog), TREASURE_STYLESHEET),
  invite: lazyComponent(() => import("./dialogs/invite.js").then((module) => module.InviteDialog)),
  generate: lazyComponent(() => import("./dialogs/generate.js").then((module) => module.GenerateDialog)),
  library: lazyComponent(() => import("./dialogs/library.js").then((module) => module.LibraryDialog)),
  menu: MenuDialog,
  "new-npc": lazyComponent(() => import("./people/new_npc.js").then((module) => module.NewNpcDialog)),
  "personal-link": lazyComponent(() => import("./dialogs/personal_link.js").then((module) => module.PersonalLinkDialog)),
  page: lazyComponent(() => import("./journal/page.js").then((module) => module.PageDialog), ...JOURNAL_STYLESHEETS),
  playtest: lazyComponent(
    () => import("./playtest/dialog.js").then((module) => module.PlaytestDialog),
    "components/charts/charts.css",
    "pages/table/playtest/playtest.css",
  ),
  search: lazyComponent(() => import("./dialogs/search.js").then((module) => module.SearchDialog), SEARCH_STYLESHEET),
  tools: ToolsDialog,
  treasure: lazyComponent(() => import("./treasure/dialog.js").then((module) => module.TreasureDialog), TREASURE_STYLESHEET),
};
