import { html } from "../lib/html.js";
import { useTitle } from "../lib/router.js";
import { Icon } from "./icons.js";
import { ThemeSwitch } from "./theme.js";

/**
 * The layout of every page outside a table. `children` must include the `h1`.
 * @param {{title?: string, narrow?: boolean, children: import("../lib/html.js").Children}} props
 */
export function PageLayout({ title = "", narrow = false, children }) {
  useTitle(title);
  return html`
    <header class="app-header">
      <a class="brand" href="#"><${Icon} name="d20" /><span>Tablekeep</span></a>
      <nav class="row" aria-label="Pages">
        <a class="button quiet" href="#odds=">Odds</a>
        <a class="button quiet" href="#lab">Lab</a>
        <a class="button quiet" href="#rules=">Rules</a>
      </nav>
      <${ThemeSwitch} />
    </header>
    <main class=${narrow ? "page narrow" : "page"}>${children}</main>
  `;
}
