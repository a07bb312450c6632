// The Scene tab, on which the GM prepares any scene, and the map as the Play tab shows it.

import { html } from "../../../lib/html.js";
import { lazyComponent } from "../../../lib/lazy.js";
import { useSubscription, useTable } from "../../../lib/table_context.js";
import { SceneText } from "../play/scene_text.js";
import { MapCanvas } from "./canvas.js";

const SceneEditor = lazyComponent(
  () => import("../scenes/editor.js").then((module) => module.SceneEditor),
  "pages/table/scenes/scenes.css",
);

export function SceneMap() {
  const { id: tableId, view } = useTable();
  const { scene, map, viewer } = view;
  const sceneKey = view.scene_editor?.scene_id ?? scene?.name;
  const mapKey = [tableId, viewer.seat_id, sceneKey, map?.grid.width, map?.grid.height].join();
  return map && html`<${MapCanvas} key=${mapKey} map=${map} mapKey=${mapKey} />`;
}

export function MapPanel() {
  const { view, openedSceneId } = useTable();
  useSubscription({ scene_id: openedSceneId });
  const canvas = view.map && html`<${SceneMap} />`;
  return html`<div class="map-panel">
    ${view.viewer.gm ? html`<${SceneEditor} />` : html`${canvas}<${SceneText} />`}
  </div>`;
}
