// Loads the map editor for the GM.

import { useEffect, useState } from "preact/hooks";

import { showErrorToast } from "../../../components/toast.js";
import { html } from "../../../lib/html.js";
import { useTable } from "../../../lib/table_context.js";

/** @typedef {import("./editor_tools.js").EditorContext} EditorContext */

/** @type {[typeof import("./editor_tools.js"), typeof import("./editor_bar.js")] | undefined} */
let modules;

/**
 * Return the selected tool's behaviour, and the editor's elements. Returns null for a player, and until it has loaded.
 * @param {Omit<EditorContext, "submitEdit">} options
 */
export function useEditor(options) {
  const { view, submitChoice, connection } = useTable();
  const [, rerender] = useState(modules);
  useEffect(() => {
    if (!view.viewer.gm || modules) return;
    Promise.all([import("./editor_tools.js"), import("./editor_bar.js")]).then(
      (loadedModules) => rerender((modules = loadedModules)),
      () => showErrorToast(new Error("The map editor could not be loaded. Reload the page.")),
    );
  }, [view.viewer.gm, connection.status]);
  if (!view.viewer.gm || !modules) return null;

  const [{ getEditorBehaviour, LightMarkers }, { EditorBar }] = modules;
  /** @type {EditorContext} */
  const context = {
    ...options,
    submitEdit: (offerKind, values) =>
      void submitChoice({ offer: `${offerKind}:${view.scene_editor?.scene_id}`, values }).catch(showErrorToast),
  };
  return {
    behaviour: getEditorBehaviour(context),
    bar: html`<${EditorBar} ...${context} />`,
    markers: html`<${LightMarkers} ...${context} />`,
  };
}
