import { useEffect } from "preact/hooks";

import { Icon, IconButton } from "../../components/icons.js";
import { showErrorToast } from "../../components/toast.js";
import { html } from "../../lib/html.js";
import { useTable } from "../../lib/table_context.js";
import { useAsyncAction } from "../../lib/use_async_action.js";
import { useWideLayout } from "../../lib/use_wide_layout.js";

/** @param {{children: import("../../lib/html.js").Children}} props */
export function TableHeader({ children }) {
  const { view, readOnly, openDialog, sendRequest } = useTable();
  const isWide = useWideLayout();
  const { runAction, busy } = useAsyncAction();
  const { gm } = view.viewer;
  useSearchShortcut(() => readOnly || openDialog(gm ? "tools" : "search"));

  /** @param {string} icon @param {string} label @param {object} props */
  const renderButton = (icon, label, props) =>
    isWide
      ? html`<button class="quiet" ...${props}><${Icon} name=${icon} /><span>${label}</span></button>`
      : html`<${IconButton} icon=${icon} label=${label} ...${props} />`;
  /** @param {string} icon @param {string} label @param {string} dialogId */
  const renderDialogButton = (icon, label, dialogId) =>
    renderButton(icon, label, { onClick: () => openDialog(dialogId) });
  /** @param {"undo" | "redo"} direction @param {string} label */
  const renderHistoryButton = (direction, label) => {
    const action = view.history?.[direction];
    const sendCommand = () => action && sendRequest(`${direction}_action`, { action_id: action.id });
    return renderButton(direction, label, {
      title: action ? `${label}: ${action.label}` : label,
      disabled: !action,
      "aria-busy": busy,
      "data-repeatable": true,
      onClick: () => runAction(async () => sendCommand()?.catch(showErrorToast)),
    });
  };

  return html`<header class="app-header">
    <div class="table-name">
      <h1 dir="auto">${view.table.name}</h1>
      <small>${view.table.game_title} · ${view.viewer.name}</small>
    </div>
    ${children}
    <div class="row controls">
      ${gm && renderHistoryButton("undo", "Undo")} ${gm && (isWide || view.history?.redo) && renderHistoryButton("redo", "Redo")}
      ${gm ? renderDialogButton("tools", "Tools", "tools") : !readOnly && renderDialogButton("search", "Search", "search")}
      ${gm && isWide && renderDialogButton("invite", "Invite", "invite")}
      ${!readOnly && renderDialogButton("d20", "Dice", "dice")}
      <${IconButton} icon="menu" label="Menu" onClick=${() => openDialog("menu")} />
    </div>
  </header>`;
}

/**
 * Call `openSearch` on / or Ctrl+K, unless the user is typing or a dialog is open.
 * @param {() => void} openSearch
 */
function useSearchShortcut(openSearch) {
  useEffect(() => {
    const handleKey = (/** @type {KeyboardEvent} */ event) => {
      const isTyping = event.target instanceof Element && event.target.matches("input, textarea, select");
      const isShortcut = event.ctrlKey || event.metaKey ? event.key === "k" : event.key === "/" && !isTyping;
      if (!isShortcut || document.querySelector("dialog[open]")) return;
      event.preventDefault();
      openSearch();
    };
    document.addEventListener("keydown", handleKey);
    return () => document.removeEventListener("keydown", handleKey);
  });
}
