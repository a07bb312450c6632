// The dialog for free rolls, which are not part of any offer.

import { useState } from "preact/hooks";

import { Dialog } from "../../../components/dialog.js";
import { DieFace } from "../../../components/dice.js";
import { DiceFacesInput } from "../../../components/dice_faces_input.js";
import { FieldInput } from "../../../components/field_input.js";
import { html, makeInputHandler, makeSubmitHandler } from "../../../lib/html.js";
import { MANUAL_DICE_KEY, readStorage, useStoredState } from "../../../lib/local_storage.js";
import { useTable } from "../../../lib/table_context.js";
import { useAsyncAction } from "../../../lib/use_async_action.js";
import { NotationError } from "../log/notation_error.js";

const DIE_SIZES = [4, 6, 8, 10, 12, 20, 100];
const MAX_RECENT_ROLLS = 5;
const VISIBILITY_FIELD = {
  kind: "choice",
  label: "Who sees it",
  options: [
    { value: "open", label: "Everyone" },
    { value: "gm", label: "Me and the GM" },
    { value: "blind", label: "Only the GM (blind)" },
  ],
};

/**
 * The dialog's subject, if any, is its initial visibility and notation, such as "gm:2d6".
 * @param {{onClose: () => void}} props
 */
export function DiceRoller({ onClose }) {
  const { sendRequest, dialogSubjectId } = useTable();
  const [initialVisibility, initialText] = (dialogSubjectId || "open:").split(":");
  const [text, setText] = useState(initialText);
  const [visibility, setVisibility] = useState(/** @type {import("../../../api/protocol.js").RollDiceRequest["visibility"]} */ (initialVisibility));
  const [faces, setFaces] = useState("");
  const [recentRolls, setRecentRolls] = useStoredState("recent-rolls", /** @type {string[]} */ ([]));
  const { runAction, busy, error, clearError } = useAsyncAction();

  const updateText = (/** @type {string} */ newText) => {
    clearError();
    setText(newText);
  };
  const handleDieClick = (/** @type {number} */ sides) => updateText(addDie(text, sides));
  const sendRoll = () =>
    runAction(async () => {
      await sendRequest("roll_dice", { text, visibility, faces });
      setRecentRolls([...new Set([text.trim(), ...recentRolls])].slice(0, MAX_RECENT_ROLLS));
      onClose();
    });
  /** @param {string} label @param {string} newText */
  const renderShortcut = (label, newText) =>
    html`<button type="button" class="small" onClick=${() => updateText(newText)}>${label}</button>`;

  return html`<${Dialog} title="Dice" onClose=${onClose}>
    <form class="stack" onSubmit=${makeSubmitHandler(sendRoll)}>
      <div class="dice-palette" data-repeatable>
        ${DIE_SIZES.map(
          (sides) => html`<button type="button" class="die-button" onClick=${() => handleDieClick(sides)}>
            <${DieFace} die=${{ sides }} />
          </button>`,
        )}
      </div>
      <input
        class="notation"
        aria-label="Dice to roll"
        autocomplete="off"
        autocapitalize="none"
        placeholder="Tap dice, or type 4d6kh3"
        value=${text}
        onInput=${makeInputHandler(updateText)}
      />
      <div class="row tight dice-shortcuts" data-repeatable>
        ${text
          ? [renderShortcut("−1", addBonus(text, -1)), renderShortcut("+1", addBonus(text, 1)), renderShortcut("Clear", "")]
          : recentRolls.map((notation) => renderShortcut(notation, notation))}
      </div>
      <${NotationError} error=${error} text=${text} onSuggestion=${updateText} />
      <${FieldInput} field=${VISIBILITY_FIELD} value=${visibility} onChange=${setVisibility} />
      <details open=${readStorage(MANUAL_DICE_KEY, false)}>
        <summary>I rolled real dice</summary>
        <${DiceFacesInput} notation=${text} value=${faces} onChange=${setFaces} />
      </details>
      <div class="form-footer stack">
        <button class="big primary" aria-busy=${busy} disabled=${!text.trim()}>Roll</button>
      </div>
    </form>
  <//>`;
}

/** @param {string} text @param {number} sides */
function addDie(text, sides) {
  const termPattern = new RegExp(`(^|\\+\\s*)(\\d+)d${sides}(?=\\s*([+-]|$))`);
  if (termPattern.test(text)) return text.replace(termPattern, (_, prefix, count) => `${prefix}${+count + 1}d${sides}`);
  return text.trim() ? `${text.trim()} + 1d${sides}` : `1d${sides}`;
}

/** @param {string} text @param {number} delta */
function addBonus(text, delta) {
  const [bonusTerm = "", sign = "+", amount = "0"] = text.match(/\s*([+-])\s*(\d+)\s*$/) ?? [];
  const bonus = Number(sign + amount) + delta;
  const baseText = text.slice(0, text.length - bonusTerm.length);
  return bonus ? `${baseText} ${bonus < 0 ? "-" : "+"} ${Math.abs(bonus)}` : baseText;
}
