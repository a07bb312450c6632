// The builder's sticky summary: remaining budgets, and the effect of the last answer.

import { useState } from "preact/hooks";

import { html } from "../../../lib/html.js";

/** @param {{budgets: import("../../../api/protocol.js").ResourceBar[]}} props */
export const BudgetList = ({ budgets }) =>
  html`<div class="budgets">
    ${budgets.map(({ label, value, maximum, tone }) => {
      const remaining = maximum - value;
      return html`<p key=${label} class="budget tone-${tone}">
        <span>${label} <b>${remaining < 0 ? `${-remaining} over` : `${remaining} left`}</b> </span>
        <span class="gauge"><span style=${{ width: `${Math.min(100, (100 * value) / (maximum || 1))}%` }} /></span>
      </p>`;
    })}
  </div>`;

/**
 * Omits the changes that predate mounting.
 * @param {{sheetDiff?: import("./sheet_diff.js").SheetDiff}} props
 */
export function SheetChanges({ sheetDiff }) {
  const [initialDiff] = useState(sheetDiff);
  const changes = (sheetDiff === initialDiff ? [] : sheetDiff?.changes)?.map(
    ({ label, from, to }) => html`<span>${label} ${from && `${from} → `}<b>${to}</b> </span>`,
  );
  return html`<p class="builder-changes" role="status">
    ${sheetDiff?.errorMessage ? html`<strong>${sheetDiff.errorMessage}</strong>` : changes}
  </p>`;
}
