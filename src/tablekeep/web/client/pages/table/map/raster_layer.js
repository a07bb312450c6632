// A canvas that follows the camera. While the camera moves it is only transformed, and it is repainted afterwards.

import { useLayoutEffect, useRef } from "preact/hooks";

import { html } from "../../../lib/html.js";

/** @typedef {import("../../../api/protocol.js").Rectangle} Rectangle */
/** @typedef {{bounds: Rectangle, scale: number}} PaintArea `bounds` is in squares, and `scale` in CSS pixels per square. */

/** The area painted beyond each side of the viewport, as a proportion of its size. */
const OVERSCAN = 0.2;
const MAX_CANVAS_PIXELS = 5_000_000;
const MAX_PIXEL_RATIO = 2;
const REPAINT_DELAY_MS = 120;

/**
 * @param {object} props
 * @param {{viewBox: string, scale: number}} props.camera
 * @param {(context: CanvasRenderingContext2D, area: PaintArea) => void} props.paint One unit of `context` is one square.
 * @param {unknown[]} props.dependencies The values that `paint` reads.
 * @param {boolean} props.isLoading
 */
export function RasterLayer({ camera: { viewBox, scale }, paint, dependencies, isLoading }) {
  const canvasRef = useRef(/** @type {HTMLCanvasElement | null} */ (null));
  const paintedAreaRef = useRef(/** @type {PaintArea} */ ({ bounds: [0, 0, 0, 0], scale: 0 }));
  const [left, top, width, height] = viewBox.split(" ").map(Number);

  function repaint() {
    const canvas = /** @type {HTMLCanvasElement} */ (canvasRef.current);
    const [marginX, marginY] = [width, height].map((length) => Math.round(length * scale * OVERSCAN) / scale);
    const [cssWidth, cssHeight] = [(width + 2 * marginX) * scale, (height + 2 * marginY) * scale];
    const pixelRatio = Math.min(devicePixelRatio, MAX_PIXEL_RATIO, Math.sqrt(MAX_CANVAS_PIXELS / cssWidth / cssHeight));
    // Assigning the size also clears the canvas and resets its context.
    canvas.width = Math.max(1, Math.round(cssWidth * pixelRatio));
    canvas.height = Math.max(1, Math.round(cssHeight * pixelRatio));
    Object.assign(canvas.style, { width: `${canvas.width / pixelRatio}px`, height: `${canvas.height / pixelRatio}px` });
    const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    context.scale(scale * pixelRatio, scale * pixelRatio);
    context.translate(marginX - left, marginY - top);
    paintedAreaRef.current = {
      bounds: [left - marginX, top - marginY, left + width + marginX, top + height + marginY],
      scale,
    };
    paint(context, paintedAreaRef.current);
    alignToCamera();
  }

  function alignToCamera() {
    const { bounds, scale: paintedScale } = paintedAreaRef.current;
    const translation = `${(bounds[0] - left) * scale}px, ${(bounds[1] - top) * scale}px`;
    /** @type {HTMLCanvasElement} */ (canvasRef.current).style.transform =
      `translate(${translation}) scale(${scale / paintedScale})`;
  }

  const scheduler = useRef({ repaint, timer: 0 }).current;
  scheduler.repaint = repaint;
  const viewportSize = [width, height].map((length) => Math.round(length * scale)).join();
  useLayoutEffect(repaint, [viewportSize, ...dependencies]);
  useLayoutEffect(() => {
    const { bounds, scale: paintedScale } = paintedAreaRef.current;
    alignToCamera();
    const isCovered = bounds[0] <= left && bounds[1] <= top && bounds[2] >= left + width && bounds[3] >= top + height;
    if (isCovered && paintedScale === scale) return;
    // A blurred canvas can wait for the end of the gesture. One that leaves a gap cannot.
    if (scheduler.timer && !isCovered) return;
    clearTimeout(scheduler.timer);
    scheduler.timer = setTimeout(() => {
      scheduler.timer = 0;
      scheduler.repaint();
    }, REPAINT_DELAY_MS);
  }, [viewBox]);
  useLayoutEffect(() => () => clearTimeout(scheduler.timer), []);

  // A phone can discard the canvas of a tab in the background.
  return html`<canvas
    ref=${canvasRef}
    class="map-raster"
    aria-hidden="true"
    data-loading=${isLoading || undefined}
    oncontextrestored=${repaint}
  />`;
}
