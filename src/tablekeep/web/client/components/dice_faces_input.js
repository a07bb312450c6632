import { useId, useRef } from "preact/hooks";

import { html, makeInputHandler } from "../lib/html.js";
import { DieFace } from "./dice.js";

const MAX_FACE_BUTTONS = 20;

/**
 * Input for the faces of physical dice, by keyboard or buttons. `children` are rendered beside the text input.
 * A phone's numeric keyboard may have no space key, so a button types the separator.
 * @param {object} props
 * @param {string} props.notation
 * @param {string} props.value
 * @param {(value: string) => void} props.onChange
 * @param {import("../lib/html.js").Children} [props.children]
 */
export function DiceFacesInput({ notation, value, onChange, children }) {
  const id = useId();
  const sides = Math.max(0, ...[...notation.matchAll(/d(\d+)/gi)].map((match) => Number(match[1])));
  const faces = Array.from({ length: sides <= MAX_FACE_BUTTONS ? sides : 0 }, (_, index) => index + 1);
  const inputRef = useRef(/** @type {HTMLInputElement | null} */ (null));
  const appendSeparator = () => {
    onChange(value.trim() && `${value.trim()} `);
    inputRef.current?.focus();
  };
  return html`<div class="field">
    <label class="field-label" for=${id}>Faces, one for each die</label>
    <div class="row tight" data-repeatable>
      ${faces.map(
        (face) => html`<button
          type="button"
          class="die-button"
          onClick=${() => onChange(`${value.trim()} ${face}`.trim())}
        >
          <${DieFace} die=${{ sides, face }} />
        </button>`,
      )}
    </div>
    <div class="row">
      <input
        id=${id}
        ref=${inputRef}
        class="grow"
        autocomplete="off"
        inputmode=${/df/i.test(notation) ? "text" : "numeric"}
        placeholder="Such as 4 2"
        value=${value}
        onInput=${makeInputHandler(onChange)}
      />
      <button type="button" class="touch-only" onClick=${appendSeparator}>Next die</button>
      ${children}
    </div>
  </div>`;
}
