/**
 * Open a page, a person or a scene: in the Journal tab if that is open, and otherwise in a dialog.
 * @param {import("../../../lib/table_context.js").TableContextValue} table
 * @param {string} pageId
 */
export function openPage({ panelId, showPanel, openDialog }, pageId) {
  if (panelId !== "journal") return openDialog("page", pageId);
  openDialog("");
  showPanel("journal", pageId);
}
