import { Icon } from "../../../components/icons.js";
import { html, joinClasses } from "../../../lib/html.js";
import { useTable } from "../../../lib/table_context.js";

/** The buttons that open the scene's shops and containers. */
export function TreasureBar() {
  const { view, openDialog } = useTable();
  // On a map, these have a marker, and a dungeon may have dozens.
  const summaries = view.treasure.filter((item) => !(item.square && (item.is_hidden || item.is_empty)));
  return html`<div class="row tight treasure-bar" role="group" aria-label="Shops and loot">
    ${summaries.map(
      ({ id, kind, name, is_hidden: isHidden, is_empty: isEmpty }) => html`<button
        key=${id}
        class=${joinClasses("small", isHidden && "secret", isEmpty && "empty")}
        onClick=${() => openDialog("treasure", id)}
      >
        <${Icon} name=${kind === "shop" ? "shop" : "chest"} /><span dir="auto">${name}</span>
        ${(isHidden || isEmpty) && html`<small>${isHidden ? "hidden" : "empty"}</small>`}
      </button>`,
    )}
  </div>`;
}
