// The editor for a chapter's challenges.

import { Icon, IconButton } from "../../components/icons.js";
import { getInputValue, html } from "../../lib/html.js";

/** @typedef {import("../../api/protocol.js").ChapterQuery["challenges"][number]} ChallengeSpec */

/** @param {import("../../api/protocol.js").LabFormData} formData @param {number} index @returns {ChallengeSpec} */
const makeChallenge = ({ attributes }, index) => ({
  name: `Challenge ${index + 1}`,
  difficulty: 6 + (index % 3),
  attribute: attributes[index % attributes.length]?.value,
});

/**
 * Return the table's prepared challenges, or three defaults if it has none.
 * @param {import("../../api/protocol.js").LabFormData} formData
 */
export const getInitialChallenges = (formData) =>
  formData.challenges.length ? formData.challenges : [0, 1, 2].map((index) => makeChallenge(formData, index));

/** @param {import("./fighter_picker.js").PickerProps<ChallengeSpec[]>} props */
export function ChallengeEditor({ formData, value, onChange }) {
  /** @param {number} index @param {string} key */
  const makeChangeHandler = (index, key) => (/** @type {Event} */ event) =>
    onChange(
      value.map((challenge, otherIndex) =>
        otherIndex === index ? { ...challenge, [key]: getInputValue(event) } : challenge,
      ),
    );
  return html`<div class="field" role="group" aria-label="Challenges">
    <span class="field-label">Challenges, in order</span>
    <ol class="plain-list lab-challenges">
      ${value.map(
        ({ name, difficulty, attribute = "" }, index) => html`<li>
          <input
            aria-label="Challenge ${index + 1}: name"
            dir="auto"
            maxlength="80"
            value=${name}
            onInput=${makeChangeHandler(index, "name")}
          />
          <${IconButton}
            icon="close"
            label="Remove challenge ${index + 1}"
            onClick=${() => onChange(value.filter((_, otherIndex) => otherIndex !== index))}
          />
          <div class="row">
            <label class="row">
              <span><span class="visually-hidden">Challenge ${index + 1}: </span>Difficulty</span>
              <input inputmode="numeric" value=${difficulty} onInput=${makeChangeHandler(index, "difficulty")} />
            </label>
            <select
              class="grow"
              aria-label="Challenge ${index + 1}: attribute"
              value=${attribute}
              onChange=${makeChangeHandler(index, "attribute")}
            >
              ${formData.attributes.map((option) => html`<option value=${option.value}>${option.label}</option>`)}
            </select>
          </div>
        </li>`,
      )}
    </ol>
    <button type="button" class="quiet" onClick=${() => onChange([...value, makeChallenge(formData, value.length)])}>
      <${Icon} name="plus" />Add a challenge
    </button>
  </div>`;
}
