// Markdown with links and buttons. The renderer is loaded on first use.

import { lazyComponent } from "../../../lib/lazy.js";

const RICH_TEXT_STYLESHEET = "pages/table/journal/rich_text.css";

/** Renders `text` as the server parses it for this seat. */
export const RichText = lazyComponent(
  () => import("./text_nodes.js").then((module) => module.ServerRenderedText),
  RICH_TEXT_STYLESHEET,
);

/** Renders nodes that a view already has. */
export const RichContent = lazyComponent(
  () => import("./text_nodes.js").then((module) => module.TextNodes),
  RICH_TEXT_STYLESHEET,
);
