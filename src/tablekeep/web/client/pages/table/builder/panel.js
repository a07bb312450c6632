// The character builder: one step at a time, beside a preview of the sheet.

import { useEffect, useRef, useState } from "preact/hooks";

import { Dialog, ErrorMessage } from "../../../components/dialog.js";
import { Icon, IconButton } from "../../../components/icons.js";
import { OfferButton } from "../../../components/offer_button.js";
import { html, joinClasses } from "../../../lib/html.js";
import { useHistoryListener } from "../../../lib/router.js";
import { useTable } from "../../../lib/table_context.js";
import { useAsyncAction } from "../../../lib/use_async_action.js";
import { RenderedSheet } from "../sheet/rendered_sheet.js";
import { EMPTY_DRAFT, getDisplayedValue, useBuilderDraft, useBuilderPreview } from "./draft.js";
import { ReviewStep, SubmitButton } from "./review_step.js";
import { listErrors } from "./sheet_diff.js";
import { StepFields } from "./step.js";
import { BudgetList, SheetChanges } from "./summary_bar.js";

/** @typedef {import("../../../api/protocol.js").BuilderView} BuilderView */
/** @typedef {import("./draft.js").BuilderDraft} BuilderDraft */

const REVIEW_STEP_TITLE = "Finish";

/** The tab's `subjectId` is the id of the character to edit, or "" for a new character. */
export const BuilderPanel = () => html`<${CharacterBuilder} key=${useTable().subjectId} />`;

function CharacterBuilder() {
  const { cards, subjectId } = useTable();
  const editedCard = cards.find(({ id }) => id === subjectId);
  const [draft, updateDraft] = useBuilderDraft();
  const { builderView, sheetDiff, error } = useBuilderPreview(draft.answers);
  const [isPreviewOpen, setIsPreviewOpen] = useState(false);
  const headingRef = useStepFocus(draft.step);
  useHistoryListener((/** @type {{builderStep?: string} | null} */ state) => {
    if (state?.builderStep !== undefined) updateDraft({ step: state.builderStep });
  });
  if (!builderView) {
    return error ? html`<${ErrorMessage} error=${error} />` : html`<span class="loading" role="status">Loading…</span>`;
  }

  const { steps, required_offer_id: requiredOfferId, sheet } = builderView;
  const titles = [...steps.map((step) => step.title), ...(requiredOfferId ? [] : [REVIEW_STEP_TITLE])];
  const stepIndex = Math.max(0, titles.indexOf(draft.step));
  const step = steps.at(stepIndex);
  const goToStep = (/** @type {number} */ index) => {
    if (index === stepIndex) return;
    history.replaceState({ ...history.state, builderStep: titles[stepIndex] }, "");
    history.pushState({ ...history.state, builderStep: titles[index] }, "");
    updateDraft({ step: titles[index] });
  };
  /** @param {import("../../../api/protocol.js").Field} field */
  const getValue = (field) => getDisplayedValue(field, draft.answers, builderView);
  /** @param {BuilderDraft["answers"]} newAnswers */
  const updateAnswers = (newAnswers) => updateDraft({ answers: { ...draft.answers, ...newAnswers } });
  const draftProps = { draft, builderView, updateDraft };
  const renderedSheet =
    sheet &&
    html`<${RenderedSheet}
      sheet=${sheet}
      portraitId=${editedCard?.portrait ?? draft.portrait}
      isDraft
    />`;

  return html`<div class=${joinClasses("builder", stepIndex > 0 && "in-progress")}>
    <div class="row space-between tight builder-header">
      <h2 dir="auto">${editedCard ? `Edit ${editedCard.name}` : "New character"}</h2>
      <${DraftActions} ...${draftProps} />
    </div>
    <${StepTabs}
      titles=${titles}
      stepIndex=${stepIndex}
      errorCount=${listErrors(builderView).length}
      onSelect=${goToStep}
    />
    <div class=${joinClasses("builder-body", !step && "reviewing")}>
      <div class="panel stack builder-step">
        <h3 ref=${headingRef} tabindex="-1">${titles[stepIndex]}</h3>
        <${ErrorMessage} error=${error} />
        ${step
          ? html`<${StepFields}
              key=${step.title}
              step=${step}
              getValue=${getValue}
              onChange=${updateAnswers}
            />`
          : html`<${ReviewStep} ...${draftProps} />`}
        ${(stepIndex === 0 || requiredOfferId) &&
        builderView.offers.map(
          (offer) => html`<${OfferButton} key=${offer.id} offer=${{ ...offer, urgent: offer.id === requiredOfferId }} />`,
        )}
      </div>
      <div class="builder-sheet" role="group" aria-label="The sheet so far">${renderedSheet}</div>
      ${!requiredOfferId &&
      html`<div class="builder-footer">
        ${step && html`<${SheetChanges} key=${step.title} sheetDiff=${sheetDiff} />`}
        <${BudgetList} budgets=${builderView.budgets} />
        <div class="row">
          <${IconButton}
            icon="back"
            label="Back"
            class="square"
            data-repeatable
            disabled=${stepIndex === 0}
            onClick=${() => goToStep(stepIndex - 1)}
          />
          ${step && sheet &&
          html`<button class="builder-preview-button" onClick=${() => setIsPreviewOpen(true)}>
            Sheet
          </button>`}
          ${step
            ? html`<button class="primary grow" data-repeatable onClick=${() => goToStep(stepIndex + 1)}>
                <span class="builder-next">Next: ${titles[stepIndex + 1]}</span>
              </button>`
            : html`<${SubmitButton} ...${draftProps} />`}
        </div>
      </div>`}
    </div>
    ${isPreviewOpen &&
    html`<${Dialog} title="The sheet so far" wide onClose=${() => setIsPreviewOpen(false)}>
      ${renderedSheet}
    <//>`}
  </div>`;
}

/**
 * Return a ref for the step's heading. When `stepTitle` changes, scroll to the top and focus the heading.
 * @param {string} stepTitle
 */
function useStepFocus(stepTitle) {
  const headingRef = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => {
    headingRef.current?.closest(".builder")?.scrollIntoView({ block: "start" });
    headingRef.current?.focus({ preventScroll: true });
  }, [stepTitle]);
  return headingRef;
}

/** @param {{titles: string[], stepIndex: number, errorCount: number, onSelect: (index: number) => void}} props */
function StepTabs({ titles, stepIndex, errorCount, onSelect }) {
  const listRef = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => {
    listRef.current?.children[stepIndex]?.scrollIntoView({ block: "nearest", inline: "center" });
  }, [stepIndex]);
  return html`<nav ref=${listRef} class="builder-steps" aria-label="Steps">
    ${titles.map(
      (title, index) => html`<button
        key=${title}
        aria-current=${index === stepIndex ? "step" : undefined}
        onClick=${() => onSelect(index)}
      >
        ${title}
        ${title === REVIEW_STEP_TITLE && errorCount > 0 &&
        html` <span class="tag tone-bad">${errorCount} to mend</span>`}
      </button>`,
    )}
  </nav>`;
}

/**
 * The buttons that randomize and reset the draft. The previous draft can be restored after either.
 * @param {{draft: BuilderDraft, builderView: BuilderView, updateDraft: (changes: Partial<BuilderDraft>) => void}} props
 */
function DraftActions({ draft, builderView, updateDraft }) {
  const { sendRequest, takeOffer, subjectId } = useTable();
  const { runAction, busy, error } = useAsyncAction();
  const [previousDraft, setPreviousDraft] = useState(/** @type {BuilderDraft | null} */ (null));
  const { answers, lucky: randomAnswers } = draft;
  const hasAnswers = Object.keys(answers).length > 0;

  /** @param {Partial<BuilderDraft>} changes */
  function replaceDraft(changes) {
    const serializeWithoutName = (/** @type {object} */ values) => JSON.stringify({ ...values, name: "" });
    if (hasAnswers && !(randomAnswers && serializeWithoutName(randomAnswers) === serializeWithoutName(answers))) {
      setPreviousDraft(draft);
    }
    updateDraft(changes);
  }

  async function randomizeAnswers() {
    const requiredOffer = builderView.offers.find((offer) => offer.id === builderView.required_offer_id);
    // The server handles a socket's requests in order, so the second need not wait for the first's reply.
    const [, generated] = await Promise.all([requiredOffer && takeOffer(requiredOffer), sendRequest("generate_character")]);
    const hasTypedName = answers.name && answers.name !== randomAnswers?.name;
    replaceDraft({
      answers: hasTypedName ? { ...generated, name: answers.name } : generated,
      lucky: generated,
      step: REVIEW_STEP_TITLE,
    });
  }

  const restoreDraft = (/** @type {BuilderDraft} */ savedDraft) => {
    updateDraft(savedDraft);
    setPreviousDraft(null);
  };
  return html`<div class="row tight">
    ${!subjectId &&
    html`<button data-repeatable aria-busy=${busy} onClick=${() => runAction(randomizeAnswers)}>
      <${Icon} name="d20" />Surprise me
    </button>`}
    ${previousDraft &&
    html`<button class="quiet" onClick=${() => restoreDraft(previousDraft)}>
      <${Icon} name="undo" />Back to my draft
    </button>`}
    ${hasAnswers && html`<${IconButton} icon="trash" label="Start again" onClick=${() => replaceDraft(EMPTY_DRAFT)} />`}
    <${ErrorMessage} error=${error} />
  </div>`;
}
