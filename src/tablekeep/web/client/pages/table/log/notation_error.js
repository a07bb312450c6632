import { ErrorMessage } from "../../../components/dialog.js";
import { html } from "../../../lib/html.js";

/**
 * Shows `error`. For a dice notation error, it also marks the position in `text` and offers the suggested corrections.
 * @param {object} props
 * @param {import("../../../api/http.js").ServerError | null} props.error
 * @param {string} props.text
 * @param {(suggestion: string) => void} props.onSuggestion
 */
export function NotationError({ error, text, onSuggestion }) {
  const position = error?.position;
  if (!error || typeof position !== "number") return html`<${ErrorMessage} error=${error} />`;
  const characters = [...text];
  const [before, after] = [characters.slice(0, position).join(""), characters.slice(position + 1).join("")];
  return html`<div class="note tone-bad stack tight" role="alert">
    <code class="notation-error">${before}<mark>${characters[position] ?? " "}</mark>${after}</code>
    <p>${error.message}</p>
    <div class="row tight">
      ${error.suggestions.map(
        (suggestion) => html`<button type="button" class="small" onClick=${() => onSuggestion(suggestion)}>
          Use ${suggestion}
        </button>`,
      )}
    </div>
  </div>`;
}
