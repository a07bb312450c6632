import { IconButton } from "../../../components/icons.js";
import { html } from "../../../lib/html.js";
import { ZOOM_STEP } from "./gestures.js";

/** @param {{camera: {zoomBy: (factor: number) => void}, children?: import("../../../lib/html.js").Children}} props */
export const ZoomButtons = ({ camera, children }) =>
  html`<div class="map-zoom" data-repeatable>
    <${IconButton} icon="plus" label="Zoom in" onClick=${() => camera.zoomBy(ZOOM_STEP)} />
    <${IconButton} icon="minus" label="Zoom out" onClick=${() => camera.zoomBy(1 / ZOOM_STEP)} />
    ${children}
  </div>`;
