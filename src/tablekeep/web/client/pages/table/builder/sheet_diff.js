// Computes what the last answer changed, for viewports too narrow to show the sheet beside the step.

/** @typedef {import("../../../api/protocol.js").BuilderView} BuilderView */
/** @typedef {{changes: {label: string, from: string, to: string}[], errorMessage: string}} SheetDiff */

const MAX_CHANGE_COUNT = 3;
const MAX_VALUE_LENGTH = 30;

/**
 * Return the changed row values and the newest error. An error stays in the result until it is fixed or a newer one
 * appears.
 * @param {BuilderView | undefined} before
 * @param {BuilderView} after
 * @param {SheetDiff} [previousDiff]
 * @returns {SheetDiff}
 */
export function diffSheets(before, after, previousDiff) {
  if (!before) return { changes: [], errorMessage: "" };
  const [oldValues, newValues] = [collectRowValues(before), collectRowValues(after)];
  const changes = [...newValues]
    .map(([key, { label, text }]) => ({ label, from: oldValues.get(key)?.text ?? "", to: text }))
    .filter(({ from, to }) => from !== to && to && to.length <= MAX_VALUE_LENGTH);
  const [oldErrors, errors] = [listErrors(before), listErrors(after)];
  const errorMessage =
    errors.find((message) => before.sheet && !oldErrors.includes(message)) ??
    errors.find((message) => message === previousDiff?.errorMessage);
  return { changes: before.sheet ? changes.slice(0, MAX_CHANGE_COUNT) : [], errorMessage: errorMessage ?? "" };
}

/** @param {BuilderView} builderView */
export const listErrors = ({ problems }) =>
  problems.filter((diagnostic) => !diagnostic.notice).map((diagnostic) => diagnostic.message);

/**
 * Return each row's first forecast percentage, or its value if it has no forecast, by block title and label.
 * @param {BuilderView} builderView
 */
function collectRowValues({ sheet, budgets }) {
  const findPercent = (/** @type {string} */ id) =>
    sheet?.offers.find((offer) => offer.id === id)?.forecast?.chances[0]?.percent;
  const valueRows = (sheet?.blocks ?? [])
    .filter((block) => block.style !== "text")
    .flatMap(({ title, rows }) => rows.map((row) => ({ title, ...row })))
    .filter((row) => !budgets.some((budget) => budget.label === row.label));
  return new Map(
    valueRows.map(({ title, label, value, offer: offerId }) => [
      `${title}/${label}`,
      { label, text: findPercent(offerId) ?? value },
    ]),
  );
}
