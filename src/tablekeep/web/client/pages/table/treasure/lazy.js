// The components for containers, shops and people, each loaded on first use.

import { lazyComponent } from "../../../lib/lazy.js";

export const TREASURE_STYLESHEET = "pages/table/treasure/treasure.css";
const PEOPLE_STYLESHEET = "pages/table/people/people.css";

export const TreasureBar = lazyComponent(() => import("./bar.js").then((module) => module.TreasureBar), TREASURE_STYLESHEET);
export const TreasureEditor = lazyComponent(() => import("./editor.js").then((module) => module.TreasureEditor), TREASURE_STYLESHEET);
export const PeopleList = lazyComponent(() => import("../people/list.js").then((module) => module.PeopleList), PEOPLE_STYLESHEET);
export const Speaker = lazyComponent(() => import("../people/speaker.js").then((module) => module.Speaker), PEOPLE_STYLESHEET);
