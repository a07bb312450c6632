// The second row of the GM's toolbar: the tools of the selected group, and their settings.

import { ConfirmButton } from "../../../components/dialog.js";
import { Icon, IconButton } from "../../../components/icons.js";
import { html, makeInputHandler } from "../../../lib/html.js";
import { FOG_TOOLS, DRAWING_TOOLS, WALL_TOOLS } from "./toolbar.js";

/** @typedef {import("./editor_tools.js").EditorContext} EditorContext */

/** @type {Record<string, string>} */
const TOOL_LABELS = {
  room: "Room",
  wall: "Wall",
  door: "Door",
  window: "Window",
  light: "Light",
  "erase-wall": "Erase",
  "lift-fog": "Reveal",
  "lay-fog": "Hide",
  pen: "Pen",
  line: "Line",
  label: "Label",
  erase: "Erase",
};
const INK_LABELS = { shadow: "Black", water: "Blue", plant: "Green", danger: "Red" };
const LIGHTING_LABELS = { bright: "Bright scene", dim: "Dim scene", dark: "Dark scene" };
const DOOR_STATE_LABELS = { open: "Open", closed: "Closed", locked: "Locked" };

/** @param {EditorContext} context */
export function EditorBar(context) {
  const { settings, updateSettings } = context;
  const tools = [WALL_TOOLS, FOG_TOOLS, DRAWING_TOOLS].find((group) => group.includes(settings.tool));
  return html`
    ${tools &&
    html`<div class="map-settings row tight">
      ${tools.map(
        (tool) => html`<${ToggleButton} isPressed=${tool === settings.tool} onClick=${() => updateSettings({ tool })}>
          ${TOOL_LABELS[tool]}
        <//>`,
      )}
      ${["room", "wall"].includes(settings.tool) &&
      html`<label class="map-option">
        <input type="checkbox" checked=${settings.snapsToGrid} onChange=${() => updateSettings({ snapsToGrid: !settings.snapsToGrid })} />
        Snap
      </label>`}
      ${tools === FOG_TOOLS && html`<${FogControls} ...${context} />`}
      ${tools === DRAWING_TOOLS && settings.tool !== "erase" && html`<${DrawingControls} ...${context} />`}
    </div>`}
    ${settings.tool === "light" && html`<${LightControls} ...${context} />`}
    <${DoorControls} ...${context} />
  `;
}

/** @param {{isPressed: boolean, onClick: () => void, children: import("../../../lib/html.js").Children}} props */
const ToggleButton = ({ isPressed, onClick, children }) =>
  html`<button class="small" aria-pressed=${isPressed} onClick=${onClick}>${children}</button>`;

/** @param {{label: string, value: string, options: Record<string, string>, onChange: (value: string) => void}} props */
const Select = ({ label, value, options, onChange }) =>
  html`<select aria-label=${label} value=${value} onChange=${makeInputHandler(onChange)}>
    ${Object.entries(options).map(([option, name]) => html`<option value=${option}>${name}</option>`)}
  </select>`;

/** @param {EditorContext} context */
const FogControls = ({ map, submitEdit }) => html`
  <button class="small quiet" onClick=${() => submitEdit("lay-fog")}>Hide all</button>
  <${ConfirmButton} class="small quiet" label="Reveal all" title="Reveal the whole map?" onConfirm=${() => submitEdit("lift-fog")}>
    While this scene is on show, players get the whole map. Undo cannot take back what they have seen.
  <//>
  ${map.sight && html`<button class="small quiet" onClick=${() => submitEdit("forget-explored")}>Forget explored</button>`}
`;

/** @param {EditorContext} context */
const DrawingControls = ({ settings, updateSettings }) => html`
  <${Select} label="Ink" value=${settings.style} options=${INK_LABELS} onChange=${(/** @type {string} */ style) => updateSettings({ style })} />
  <${ToggleButton} isPressed=${settings.secret} onClick=${() => updateSettings({ secret: !settings.secret })}>
    <${Icon} name="lock" />Secret
  <//>
  ${settings.tool === "label" &&
  html`<input
    class="map-label-input"
    aria-label="Label"
    placeholder="Label"
    dir="auto"
    value=${settings.label}
    onInput=${makeInputHandler((label) => updateSettings({ label }))}
  />`}
`;

/**
 * The radius and colour are those of the selected light or, without one, of the next light.
 * @param {EditorContext} context
 */
function LightControls({ map, settings, updateSettings, submitEdit }) {
  const light = map.lights.find(({ id }) => id === settings.lightId);
  const [radius, colour] = [Math.max(1, Math.round((light ?? settings).radius)), (light ?? settings).colour];
  /** @param {{radius?: number, colour?: string}} changes */
  const updateLight = (changes) =>
    light ? submitEdit("edit-light", { light: light.id, radius, colour, ...changes }) : updateSettings(changes);
  return html`<div class="map-settings row tight" role="group" aria-label=${light ? "This light" : "New lights"}>
    <${Select}
      label="Lighting"
      value=${map.lighting}
      options=${LIGHTING_LABELS}
      onChange=${(/** @type {string} */ lighting) => submitEdit("lighting", { lighting })}
    />
    <label class="map-option">
      Radius
      <input
        key=${light?.id}
        type="number"
        min="1"
        defaultValue=${radius}
        onChange=${makeInputHandler((text) => updateLight({ radius: Number(text) }))}
      />
    </label>
    <input key="colour-${light?.id}" type="color" aria-label="Colour" defaultValue=${colour} onChange=${makeInputHandler((value) => updateLight({ colour: value }))} />
  </div>`;
}

/** @param {EditorContext} context */
function DoorControls({ map, settings, updateSettings, submitEdit }) {
  const door = map.doors.find(({ id }) => id === settings.doorId);
  if (!door) return null;
  const editDoor = (/** @type {Record<string, string>} */ values) => submitEdit("edit-door", { door: door.id, ...values });
  return html`<div class="map-settings row tight" role="group" aria-label="This door">
    ${Object.entries(DOOR_STATE_LABELS).map(
      ([state, label]) => html`<${ToggleButton} isPressed=${state === door.state} onClick=${() => state !== door.state && editDoor({ state })}>
        ${label}
      <//>`,
    )}
    <label class="map-option">
      <input type="checkbox" checked=${door.is_secret} onChange=${() => editDoor({ secrecy: door.is_secret ? "visible" : "secret" })} />
      Secret
    </label>
    <${IconButton} icon="close" label="Close the door’s settings" onClick=${() => updateSettings({ doorId: "" })} />
  </div>`;
}
