// The open questions that this seat can answer or cancel, and its retry options.

import { useEffect, useRef, useState } from "preact/hooks";

import { ErrorMessage } from "../../../components/dialog.js";
import { RollList } from "../../../components/dice.js";
import { DiceFacesInput } from "../../../components/dice_faces_input.js";
import { ForecastSummary } from "../../../components/forecast.js";
import { RuleLinks } from "../../../components/rule_link.js";
import { showErrorToast } from "../../../components/toast.js";
import { html, makeSubmitHandler } from "../../../lib/html.js";
import { useTable } from "../../../lib/table_context.js";
import { useAsyncAction } from "../../../lib/use_async_action.js";
import { useWideLayout } from "../../../lib/use_wide_layout.js";

/** @typedef {import("../../../api/protocol.js").RetryOption} RetryOption */
/** @typedef {import("../../../api/protocol.js").QuestionView} QuestionView */

/** The questions that the GM can answer for players are collapsed, since several can be open at once. */
export function QuestionPanel() {
  const { viewer, cards, questions, suspended_actions: suspendedActions } = useTable().view;
  const isForPlayer = (/** @type {QuestionView} */ question) => viewer.gm && cards[question.character_id]?.player;
  const renderForm = (/** @type {QuestionView} */ question) =>
    html`<${QuestionForm} key=${question.id} pendingQuestion=${question} />`;
  return html`
    ${questions.filter((question) => !isForPlayer(question)).map(renderForm)}
    ${questions.filter(isForPlayer).map(
      (question) => html`<details class="player-question" key=${question.id}>
        <summary>${cards[question.character_id].player} is being asked. You can answer for them.</summary>
        ${renderForm(question)}
      </details>`,
    )}
    ${suspendedActions.map(
      (action) => html`<div class="note row space-between" key=${action.question_id}>
        <span><b>${action.label}.</b> ${action.wait_reason}</span>
        <${CancelButton} questionId=${action.question_id} />
      </div>`,
    )}
  `;
}

/** @param {{questionId: string}} props */
function CancelButton({ questionId }) {
  const { sendRequest, readOnly } = useTable();
  const { runAction, busy } = useAsyncAction();
  const cancelQuestion = () => sendRequest("cancel_question", { question_id: questionId }).catch(showErrorToast);
  return html`<button
    class="small"
    aria-busy=${busy}
    disabled=${readOnly}
    onClick=${() => runAction(cancelQuestion)}
  >
    Cancel
  </button>`;
}

/** @param {{pendingQuestion: QuestionView}} props */
function QuestionForm({ pendingQuestion }) {
  const { id, character_id: characterId, question, notation, rolls, can_cancel: canCancel } = pendingQuestion;
  const { view, sendRequest, readOnly } = useTable();
  const { runAction, busy, error } = useAsyncAction();
  const [faces, setFaces] = useState("");
  const isWide = useWideLayout();
  const containerRef = useRef(/** @type {HTMLElement | null} */ (null));
  const isForPlayer = view.viewer.gm && view.cards[characterId]?.player;
  const sendAnswer = (/** @type {string} */ value) =>
    runAction(() => sendRequest("answer_question", { question_id: id, value }));

  useEffect(() => {
    const isTyping = document.activeElement?.matches("input, textarea, select, dialog *");
    // On a phone, focusing the input would open the keyboard over the dice buttons.
    const focusTarget = (isWide && containerRef.current?.querySelector("input")) || containerRef.current;
    if (!isTyping && !isForPlayer) focusTarget?.focus();
  }, []);

  return html`<div class="question" ref=${containerRef} tabindex="-1" role="group" aria-label="Question">
    <div class="question-header">
      <h2>${question.text}</h2>
      ${canCancel && html`<${CancelButton} questionId=${id} />`}
    </div>
    <${RollList} rolls=${rolls} />
    ${notation &&
    html`<form class="stack" onSubmit=${makeSubmitHandler(() => sendAnswer(faces))}>
      <${DiceFacesInput} notation=${notation} value=${faces} onChange=${setFaces}>
        <button class="primary" aria-busy=${busy} disabled=${readOnly || !faces.trim()}>Enter</button>
      <//>
    </form>`}
    <${ErrorMessage} error=${error} />
    <div class="offers">
      ${question.answers.map(
        ({ value, label, forecast }) => html`<${AnswerButton}
          label=${label}
          forecast=${forecast}
          busy=${busy}
          onClick=${() => sendAnswer(value)}
        />`,
      )}
    </div>
    <${RuleLinks} topics=${question.rules} />
  </div>`;
}

export function RetryOffers() {
  const { view, sendRequest, actorId } = useTable();
  const { runAction, busy, error } = useAsyncAction();
  const { viewer, solo } = view;
  const retries = view.retries.filter((retry) => !solo?.auto_ids.includes(retry.character_id));
  if (!retries.length) return null;
  const getCharacterName = (/** @type {RetryOption} */ { character_id: characterId }) => view.cards[characterId]?.name;
  const showsNames = solo
    ? retries.some((retry) => retry.character_id !== actorId)
    : viewer.gm || viewer.controlled_ids.length > 1;
  const formatLabel = (/** @type {RetryOption} */ retry) => {
    const duplicates = retries.filter(
      ({ character_id: characterId, label }) => characterId === retry.character_id && label === retry.label,
    );
    const ordinalSuffix =
      duplicates.length > 1 ? `, roll ${duplicates.indexOf(retry) + 1} of ${duplicates.length}` : "";
    return `${showsNames ? `${getCharacterName(retry)}: ` : ""}${retry.label}${ordinalSuffix}`;
  };
  const retryButtons = html`<div class="offers">
    ${retries.map(
      (retry) => html`<${AnswerButton}
        key=${retry.key}
        label=${formatLabel(retry)}
        forecast=${retry.forecast}
        busy=${busy}
        onClick=${() => runAction(() => sendRequest("retry_roll", { key: retry.key }))}
      />`,
    )}
  </div>`;
  const namesSuffix = showsNames ? ` for ${[...new Set(retries.map(getCharacterName))].join(", ")}` : "";
  return html`<div class="retry-offers scrollable">
    ${retries.length > 1
      ? html`<details key=${retries.map(({ key }) => key).join()}>
          <summary>${retries.length} rolls can be tried again${namesSuffix}</summary>
          ${retryButtons}
        </details>`
      : retryButtons}
    <${ErrorMessage} error=${error} />
  </div>`;
}

/**
 * @param {object} props
 * @param {string} props.label
 * @param {import("../../../api/protocol.js").Forecast} props.forecast
 * @param {boolean} props.busy
 * @param {() => void} props.onClick
 */
function AnswerButton({ label, forecast, busy, onClick }) {
  const { readOnly } = useTable();
  return html`<div class="offer">
    <button class="offer-main" aria-busy=${busy} disabled=${readOnly} onClick=${onClick}>
      <span class="offer-label">${label} </span>
      ${forecast.lines.map((line) => html`<span class="offer-detail">${line} </span>`)}
      <${ForecastSummary} forecast=${forecast} />
      ${forecast.warning && html`<span class="offer-warning">${forecast.warning}</span>`}
    </button>
  </div>`;
}
