// The raster below the map's SVG: the picture or floor, terrain, grid, lighting and walls.

import { useMemo } from "preact/hooks";

import { html } from "../../../lib/html.js";
import { useTable } from "../../../lib/table_context.js";
import { paintLighting } from "./lighting.js";
import { RasterLayer } from "./raster_layer.js";
import { clipOutWallSquares, paintGround, paintStructures, Terrain } from "./terrain.js";
import { useTileImages } from "./tile_images.js";
import { paintWalls, WALL_STYLES } from "./walls.js";

/** @typedef {import("./raster_layer.js").PaintArea} PaintArea */

/** @param {{map: import("../../../api/protocol.js").MapView, camera: import("./camera.js").Camera, isEditingWalls: boolean}} props */
export function Scenery({ map, camera, isEditingWalls }) {
  const isGm = useTable().view.viewer.gm;
  const { grid, tiles, drawings, walls, doors, lights, sight } = map;
  const { revision, isLoading, drawTiles } = useTileImages(map, camera);
  const spriteCache = useMemo(() => new Map(), [walls, doors]);
  const terrain = useMemo(() => new Terrain(drawings, grid), [drawings, grid]);

  /** @param {CanvasRenderingContext2D} context @param {PaintArea} area */
  function paintScenery(context, area) {
    context.save();
    context.beginPath();
    context.rect(0, 0, grid.width, grid.height);
    context.fillStyle = grid.has_image ? "#080d10" : "#efe3c6";
    context.fill();
    context.clip();
    drawTiles(context);
    paintGround(context, terrain, area.bounds);
    if (grid.show_grid) paintGrid(context, area, grid.has_image ? "#00000040" : "#4a351433");
    paintStructures(context, terrain, area.bounds);
    context.restore();
    paintLighting(context, area, { map, isGm, spriteCache });
    const hasWallArt = grid.has_image || terrain.hasWalls;
    context.save();
    if (!isEditingWalls) clipOutWallSquares(context, terrain, area.bounds);
    paintWalls(context, area, walls, WALL_STYLES[isEditingWalls ? "editing" : hasWallArt ? "picture" : "drawn"]);
    context.restore();
  }

  const dependencies = [grid, tiles, revision, drawings, walls, doors, lights, sight, isGm, isEditingWalls];
  return html`<${RasterLayer} camera=${camera} paint=${paintScenery} dependencies=${dependencies} isLoading=${isLoading} />`;
}

/** @param {CanvasRenderingContext2D} context @param {PaintArea} area @param {string} colour */
function paintGrid(context, { bounds: [left, top, right, bottom], scale }, colour) {
  const lineWidth = Math.min(1 / scale, 0.06);
  context.fillStyle = colour;
  for (let x = Math.ceil(left); x < right; x++) context.fillRect(x - lineWidth / 2, top, lineWidth, bottom - top);
  for (let y = Math.ceil(top); y < bottom; y++) context.fillRect(left, y - lineWidth / 2, right - left, lineWidth);
}
