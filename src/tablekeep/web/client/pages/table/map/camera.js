// The map's viewport: fitting, following the fight, panning and zooming.

import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";

import { prefersReducedMotion } from "./animation_clock.js";
import { clamp } from "./geometry.js";

/** @typedef {import("../../../api/protocol.js").Point} Point */
/** @typedef {import("../../../api/protocol.js").Rectangle} Rectangle */
/** @typedef {{x: number, y: number, scale: number}} Viewport The centre in squares, and the scale in pixels per square. */
/** @typedef {ReturnType<typeof useCamera>} Camera */

/**
 * @typedef {object} CameraFocus What the camera keeps in view.
 * @property {string} key The camera reconsiders its viewport only when this changes.
 * @property {string} fightId
 * @property {Rectangle} [bounds] The fight's area.
 * @property {Point} [anchor] The point to show if the whole area would be too small to tap.
 */

const MAX_SCALE = 160;
const MAX_AUTO_SCALE = 96;
const MAX_FIGHT_SCALE = 64;
const MIN_TAP_SCALE = 28;
/** Squares around the fighters, to leave room for a move. */
const FIGHT_MARGIN = 2;
const TRANSITION_MS = 350;

/**
 * The viewport that the user has set on each map, restored when they return to the tab. It ends with `fightId`.
 * @type {Map<string, Viewport & {fightId: string}>}
 */
const manualViewports = new Map();

/**
 * Until the user pans or zooms, the viewport fits `focus.bounds`, or `visibleBounds` outside a fight. If that scale is
 * below `MIN_TAP_SCALE`, it shows the area around `focus.anchor` instead.
 * @param {import("preact").RefObject<HTMLElement>} viewportRef
 * @param {{mapKey: string, grid: import("../../../api/protocol.js").MapGridView, visibleBounds: Rectangle, focus: CameraFocus}} options
 */
export function useCamera(viewportRef, { mapKey, grid, visibleBounds, focus }) {
  const [width, height, actualHeight] = useViewportSize(viewportRef);
  const [, rerender] = useState({});

  /** @param {Rectangle} rectangle @returns {Viewport} */
  const fitViewport = ([left, top, right, bottom], maxScale = MAX_AUTO_SCALE) => ({
    x: (left + right) / 2,
    y: (top + bottom) / 2,
    scale: Math.min(maxScale, width / (right - left + 1), height / (bottom - top + 1)),
  });
  const fullViewport = fitViewport([0, 0, grid.width, grid.height]);

  /** @param {Viewport} viewport @param {Rectangle} rectangle */
  const containsRectangle = ({ x, y, scale }, [left, top, right, bottom]) =>
    Math.max(x - left, right - x) <= width / scale / 2 && Math.max(y - top, bottom - y) <= height / scale / 2;

  /**
   * Keep `previous` while it shows what matters, because any change shifts the map under the user's finger.
   * @param {Viewport | null} previous
   * @returns {Viewport}
   */
  function computeAutomaticViewport(previous) {
    const { bounds = visibleBounds, anchor } = focus;
    const wholeViewport = fitViewport(visibleBounds);
    const closeViewport = fitViewport(expandRectangle(bounds, FIGHT_MARGIN), MAX_FIGHT_SCALE);
    const preferredScale = focus.bounds ? Math.max(closeViewport.scale, wholeViewport.scale) : wholeViewport.scale;
    const scale = anchor ? Math.max(preferredScale, MIN_TAP_SCALE) : preferredScale;
    const center = { x: (bounds[0] + bounds[2]) / 2, y: (bounds[1] + bounds[3]) / 2, scale };
    const requiredBounds =
      anchor && !containsRectangle(center, bounds) ? expandRectangle([...anchor, ...anchor], FIGHT_MARGIN) : bounds;
    if (previous && previous.scale > scale / 1.5 && containsRectangle(previous, requiredBounds)) return previous;
    const [x, y] = [width / scale, height / scale].map((span, axis) => {
      const fightCenter = clampCenter(anchor?.[axis] ?? 0, bounds[axis], bounds[axis + 2], span);
      const anchorOffset = Math.max(0, span / 2 - FIGHT_MARGIN);
      const anchoredCenter =
        anchor && requiredBounds !== bounds
          ? clamp(fightCenter, anchor[axis] - anchorOffset, anchor[axis] + anchorOffset)
          : fightCenter;
      return clampCenter(anchoredCenter, visibleBounds[axis], visibleBounds[axis + 2], span);
    });
    return { x, y, scale };
  }

  const sizeKey = [width, height].join();
  const layoutKey = [sizeKey, focus.fightId].join();
  const previousRef = useRef({ layoutKey: "", viewport: fullViewport });
  const targetViewport = useMemo(() => {
    const previous = previousRef.current;
    const viewport = computeAutomaticViewport(previous.layoutKey === layoutKey ? previous.viewport : null);
    previousRef.current = { layoutKey, viewport };
    return viewport;
  }, [layoutKey, visibleBounds.join(), focus.key]);
  const automaticViewport = useViewportTransition(targetViewport, sizeKey);

  if (focus.fightId && manualViewports.get(mapKey)?.fightId !== focus.fightId) manualViewports.delete(mapKey);
  const getViewport = () => manualViewports.get(mapKey) ?? automaticViewport;

  /** @param {Viewport} viewport */
  function setViewport({ x, y, scale }) {
    manualViewports.set(mapKey, { x: clamp(x, 0, grid.width), y: clamp(y, 0, grid.height), scale, fightId: focus.fightId });
    rerender({});
  }

  /** @param {Point} point */
  function centerIfOutside([x, y]) {
    if (!containsRectangle(getViewport(), [x, y, x, y])) setViewport({ x, y, scale: getViewport().scale });
  }

  const focusKeyRef = useRef(focus.key);
  useEffect(() => {
    if (focusKeyRef.current !== focus.key && focus.anchor && manualViewports.has(mapKey)) centerIfOutside(focus.anchor);
    focusKeyRef.current = focus.key;
  }, [focus.key]);

  /**
   * Convert client coordinates to map coordinates.
   * @param {Point} clientPoint
   * @returns {Point}
   */
  function toMapPoint([clientX, clientY]) {
    const bounds = /** @type {HTMLElement} */ (viewportRef.current).getBoundingClientRect();
    const { x, y, scale } = getViewport();
    const [centerX, centerY] = [bounds.left + bounds.width / 2, bounds.top + height / 2];
    return [x + (clientX - centerX) / scale, y + (clientY - centerY) / scale];
  }

  const { x, y, scale } = getViewport();
  const [left, top] = [x - width / scale / 2, y - height / scale / 2];
  return {
    scale,
    viewBox: `${left} ${top} ${width / scale} ${actualHeight / scale}`,
    /** @type {Rectangle} */
    bounds: [left, top, left + width / scale, top + actualHeight / scale],
    toMapPoint,
    centerIfOutside,
    /** @param {Point} point */
    isInLowerHalf: (point) => (point[1] - y) * scale > (actualHeight - height) / 2,

    /** Return to the automatic viewport or, from there, zoom out to the visible area or the whole map. */
    toggleFit() {
      if (manualViewports.delete(mapKey)) return rerender({});
      const visibleViewport = fitViewport(visibleBounds);
      setViewport(getViewport().scale === visibleViewport.scale ? fullViewport : visibleViewport);
    },

    /**
     * The deltas are in pixels.
     * @param {number} deltaX
     * @param {number} deltaY
     */
    panBy(deltaX, deltaY) {
      const { x, y, scale } = getViewport();
      setViewport({ x: x - deltaX / scale, y: y - deltaY / scale, scale });
    },

    /** @param {number} factor @param {Point} [anchor] The map point that stays fixed on screen. */
    zoomBy(factor, anchor = [getViewport().x, getViewport().y]) {
      const { x, y, scale: previousScale } = getViewport();
      const scale = clamp(previousScale * factor, fullViewport.scale / 2, MAX_SCALE);
      const [offsetX, offsetY] = [(x - anchor[0]) * previousScale, (y - anchor[1]) * previousScale];
      setViewport({ x: anchor[0] + offsetX / scale, y: anchor[1] + offsetY / scale, scale });
    },

    /**
     * Pan by the minimum distance that brings `point` into the central part of the viewport.
     * @param {Point} point
     */
    scrollIntoView([pointX, pointY]) {
      const { x, y, scale } = getViewport();
      const [maxOffsetX, maxOffsetY] = [width / scale / 3, height / scale / 4];
      const viewport = {
        x: clamp(x, pointX - maxOffsetX, pointX + maxOffsetX),
        y: clamp(y, pointY - maxOffsetY, pointY + maxOffsetY),
      };
      if (viewport.x !== x || viewport.y !== y) setViewport({ ...viewport, scale });
    },
  };
}

/** @param {Rectangle} rectangle @param {number} margin @returns {Rectangle} */
const expandRectangle = ([left, top, right, bottom], margin) => [left - margin, top - margin, right + margin, bottom + margin];

/**
 * Return a viewport that moves to `target` over `TRANSITION_MS`, or at once if `sizeKey` has changed too.
 * @param {Viewport} target
 * @param {string} sizeKey
 */
function useViewportTransition(target, sizeKey) {
  const [, rerender] = useState({});
  const stateRef = useRef({ sizeKey, viewport: target });
  if (stateRef.current.sizeKey !== sizeKey || prefersReducedMotion()) stateRef.current = { sizeKey, viewport: target };
  useLayoutEffect(() => {
    const [start, startTime] = [stateRef.current.viewport, performance.now()];
    if (start === target) return;
    let frameId = requestAnimationFrame(function renderFrame() {
      const progress = 1 - (1 - Math.min(1, (performance.now() - startTime) / TRANSITION_MS)) ** 2;
      const interpolate = (/** @type {keyof Viewport} */ key) => start[key] + (target[key] - start[key]) * progress;
      const viewport = progress < 1 ? { x: interpolate("x"), y: interpolate("y"), scale: interpolate("scale") } : target;
      stateRef.current.viewport = viewport;
      if (progress < 1) frameId = requestAnimationFrame(renderFrame);
      rerender({});
    });
    return () => cancelAnimationFrame(frameId);
  }, [target]);
  return stateRef.current.viewport;
}

/**
 * Return the centre nearest to `preferredCenter` at which a view of length `span` extends least beyond `min` and `max`.
 * @type {(...numbers: number[]) => number}
 */
function clampCenter(preferredCenter, min, max, span) {
  const maxOffset = Math.max(0, (max - min + 1 - span) / 2);
  return clamp(preferredCenter, (min + max) / 2 - maxOffset, (min + max) / 2 + maxOffset);
}

/**
 * Return `[width, layoutHeight, actualHeight]`. `layoutHeight` ignores changes under 20%, so that the map does not move
 * when a banner appears or disappears.
 * @param {import("preact").RefObject<HTMLElement>} viewportRef
 */
function useViewportSize(viewportRef) {
  const [size, setSize] = useState([1, 1, 1]);
  useLayoutEffect(() => {
    const element = /** @type {HTMLElement} */ (viewportRef.current);
    const measureElement = () =>
      setSize(([width, height]) => {
        const [newWidth, newHeight] = [element.clientWidth || 1, element.clientHeight || 1];
        const isMinorResize = newWidth === width && Math.abs(newHeight - height) < height / 5;
        return [newWidth, isMinorResize ? height : newHeight, newHeight];
      });
    const observer = new ResizeObserver(measureElement);
    observer.observe(element);
    measureElement();
    return () => observer.disconnect();
  }, []);
  return size;
}
