// Downloads and draws the tiles of a map's image.

import { useEffect, useLayoutEffect, useState } from "preact/hooks";

import { fetchResponse } from "../../../api/http.js";
import { useTable } from "../../../lib/table_context.js";

/** @typedef {import("../../../api/protocol.js").Tile} Tile */
/** @typedef {import("../../../api/protocol.js").MapView} MapView */
/** @typedef {{tile: Tile, bitmap: ImageBitmap}} TileImage */

const MAX_CONCURRENT_REQUESTS = 4;
/** The minimum ratio of an image's pixels to the device's, along one axis. */
const MIN_SAMPLING_RATIO = 0.7;
/** Tiles are kept current within this margin around the viewport, as a proportion of its size. */
const VIEWPORT_MARGIN = 0.2;
const REPAINT_INTERVAL_MS = 150;

/** Return the greatest reduction of `tiles` that is sharp at `scale`. @param {MapView} map @param {number} scale */
function selectReduction({ tiles, grid: { image_pixels: pixels, image_placement: placement } }, scale) {
  if (!pixels || !placement) return 1;
  const maxReduction = pixels[0] / placement.column_count / (scale * Math.min(devicePixelRatio, 2) * MIN_SAMPLING_RATIO);
  return tiles.reduce((best, { reduction }) => (reduction > best && reduction <= maxReduction ? reduction : best), 1);
}

/**
 * Return the decoded images of a map's tiles, and whether any in view is outstanding. When a tile's key changes, its
 * previous image stays until the new one has loaded. A tile out of view is loaded once, and again when it is in view.
 * @param {MapView} map
 * @param {import("./camera.js").Camera} camera
 */
export function useTileImages(map, { scale, bounds: [left, top, right, bottom] }) {
  const { id: tableId, key: accessKey, view, connection } = useTable();
  const [loader] = useState(() => ({
    imagesById: /** @type {Map<string, TileImage>} */ (new Map()),
    requestsByKey: /** @type {Map<string, AbortController>} */ (new Map()),
    queue: /** @type {Tile[]} */ ([]),
    /** The keys that are in view and not loaded. */
    awaitedKeys: /** @type {Set<string>} */ (new Set()),
    query: "",
    repaintTimer: 0,
  }));
  const { imagesById, requestsByKey } = loader;
  const [revision, setRevision] = useState(0);
  const isLoaded = (/** @type {Tile} */ tile) => imagesById.get(tile.id)?.tile.key === tile.key;

  const reduction = selectReduction(map, scale);
  const tiles = map.tiles.filter((tile) => tile.reduction === reduction);
  const [marginX, marginY] = [(right - left) * VIEWPORT_MARGIN, (bottom - top) * VIEWPORT_MARGIN];
  const tilesInView = tiles.filter(
    ({ x, y, width, height }) => x < right + marginX && y < bottom + marginY && x + width > left - marginX && y + height > top - marginY,
  );

  function startRequests() {
    while (requestsByKey.size < MAX_CONCURRENT_REQUESTS && loader.queue.length) loadTile(/** @type {Tile} */ (loader.queue.shift()));
  }

  /** A repaint is slow, so tiles share one until the last that is awaited. @param {number} delay */
  function scheduleRepaint(delay) {
    if (loader.repaintTimer && delay) return;
    clearTimeout(loader.repaintTimer);
    loader.repaintTimer = setTimeout(() => {
      loader.repaintTimer = 0;
      setRevision((previous) => previous + 1);
    }, delay);
  }

  /** @param {Tile} tile */
  async function loadTile(tile) {
    const abortController = new AbortController();
    const { signal } = abortController;
    requestsByKey.set(tile.key, abortController);
    try {
      const response = await fetchResponse(`api/tables/${tableId}/tiles/${tile.key}?${loader.query}`, { key: accessKey, signal });
      const bitmap = await createImageBitmap(await response.blob());
      if (signal.aborted) return bitmap.close();
      imagesById.get(tile.id)?.bitmap.close();
      imagesById.set(tile.id, { tile, bitmap });
      const wasLastAwaited = loader.awaitedKeys.delete(tile.key) && !loader.awaitedKeys.size;
      scheduleRepaint(wasLastAwaited ? 0 : REPAINT_INTERVAL_MS);
    } catch {
      // The tile key is stale or the client is offline. The effect runs again in both cases.
    } finally {
      if (requestsByKey.get(tile.key) === abortController) requestsByKey.delete(tile.key);
      startRequests();
    }
  }

  /** Abort the requests, and release the images, that none of `retainedTiles` needs. @param {Tile[]} retainedTiles */
  function releaseOtherTiles(retainedTiles) {
    const tilesById = new Map(retainedTiles.map((tile) => [tile.id, tile]));
    const keys = new Set(retainedTiles.filter((tile) => tile.reduction === reduction).map((tile) => tile.key));
    for (const [key, abortController] of requestsByKey) {
      if (!keys.has(key) && requestsByKey.delete(key)) abortController.abort();
    }
    for (const [id, { tile, bitmap }] of imagesById) {
      const isRetained = tile.reduction === reduction ? tilesById.has(id) : tilesById.get(id)?.key === tile.key;
      if (!isRetained && imagesById.delete(id)) bitmap.close();
    }
  }

  useLayoutEffect(() => {
    releaseOtherTiles(map.tiles);
    const getDistance = (/** @type {Tile} */ { x, y, width, height }) =>
      Math.hypot(2 * x + width - left - right, 2 * y + height - top - bottom);
    const awaitedTiles = tilesInView.filter((tile) => !isLoaded(tile)).sort((a, b) => getDistance(a) - getDistance(b));
    const neededTiles = new Set([...awaitedTiles, ...tiles.filter((tile) => !imagesById.has(tile.id))]);
    loader.awaitedKeys = new Set(awaitedTiles.map((tile) => tile.key));
    loader.queue = [...neededTiles].filter((tile) => !requestsByKey.has(tile.key));
    loader.query = String(new URLSearchParams({ scene: view.scene_editor?.scene_id ?? "", seat: view.viewer.seat_id }));
    startRequests();
  }, [map.tiles, tilesInView.map((tile) => tile.id).join(), connection.status]);
  useEffect(
    () => () => {
      loader.queue = [];
      clearTimeout(loader.repaintTimer);
      releaseOtherTiles([]);
    },
    [],
  );

  return {
    revision,
    isLoading: !tilesInView.every(isLoaded),
    /** @param {CanvasRenderingContext2D} context */
    drawTiles(context) {
      // The images of another reduction fill the gaps until this one has loaded.
      const hasGaps = !tilesInView.every((tile) => imagesById.has(tile.id));
      const otherTiles = hasGaps ? map.tiles.filter((tile) => tile.reduction !== reduction).reverse() : [];
      // Snapping each edge to a device pixel avoids seams between tiles.
      const transform = context.getTransform();
      const toPixelX = (/** @type {number} */ x) => Math.round(x * transform.a + transform.e);
      const toPixelY = (/** @type {number} */ y) => Math.round(y * transform.d + transform.f);
      context.resetTransform();
      for (const { id, x, y, width, height } of [...otherTiles, ...tiles]) {
        const [bitmap, pixelX, pixelY] = [imagesById.get(id)?.bitmap, toPixelX(x), toPixelY(y)];
        if (bitmap) context.drawImage(bitmap, pixelX, pixelY, toPixelX(x + width) - pixelX, toPixelY(y + height) - pixelY);
      }
      context.setTransform(transform);
    },
  };
}
