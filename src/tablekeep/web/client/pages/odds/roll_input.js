import { useId } from "preact/hooks";

import { Swatch } from "../../components/charts/plot.js";
import { IconButton } from "../../components/icons.js";
import { getInputValue, html } from "../../lib/html.js";

/** @typedef {import("./results.js").RollOutcome} RollOutcome */

const ERROR_CONTEXT_LENGTH = 18;

/**
 * The input for one dice expression, with its description or its error.
 * @param {object} props
 * @param {number} props.index
 * @param {string} props.text
 * @param {RollOutcome} [props.roll] The server's last result for this input.
 * @param {(text: string) => void} props.onChange
 * @param {(() => void) | false} props.onRemove
 * @param {() => void} props.onEnter
 */
export function RollInput({ index, text, roll, onChange, onRemove, onEnter }) {
  const id = useId();
  const label = `Roll ${index + 1}`;
  return html`<div class="odds-roll">
    <${Swatch} colorIndex=${index} />
    <input
      aria-label=${label}
      aria-describedby=${id}
      aria-invalid=${Boolean(roll && "error" in roll)}
      placeholder=${index ? "Another roll" : "Such as 4d6kh3"}
      autocomplete="off"
      autocapitalize="none"
      autocorrect="off"
      spellcheck=${false}
      maxlength="1500"
      value=${text}
      onInput=${(/** @type {Event} */ event) => onChange(getInputValue(event))}
      onKeyDown=${(/** @type {KeyboardEvent} */ event) => event.key === "Enter" && onEnter()}
    />
    ${onRemove && html`<${IconButton} icon="close" label="Remove ${label.toLowerCase()}" onClick=${onRemove} />`}
    <div id=${id} class="odds-feedback" aria-live="polite">
      ${roll && "error" in roll
        ? html`<${RollError} roll=${roll} onSuggestion=${onChange} />`
        : html`<p class="help">${roll?.description}</p>`}
    </div>
  </div>`;
}

/** @param {{roll: import("../../api/protocol.js").ErrorResponse & {text: string}, onSuggestion: (text: string) => void}} props */
function RollError({ roll: { text, error }, onSuggestion }) {
  const position = error.position ?? -1;
  // `position` counts code points, whereas string indexes count UTF-16 units.
  const characters = [...text];
  const sliceText = (/** @type {number} */ start, /** @type {number} */ end) =>
    characters.slice(Math.max(0, start), end).join("");
  const prefix = sliceText(position - ERROR_CONTEXT_LENGTH, position);
  const suffix = sliceText(position + 1, position + ERROR_CONTEXT_LENGTH);
  return html`<div class="note tone-bad stack tight">
    ${position >= 0 &&
    html`<code>
      ${position > ERROR_CONTEXT_LENGTH && "…"}${prefix}<mark>${characters[position] ?? " "}</mark>${suffix}
    </code>`}
    <p>${error.message}</p>
    <div class="row tight">
      ${error.suggestions.map(
        (suggestion) => html`<button class="small" onClick=${() => onSuggestion(suggestion)}>
          Try ${suggestion}
        </button>`,
      )}
    </div>
  </div>`;
}
