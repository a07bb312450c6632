// The Odds page keeps all its state in the URL fragment, so that it can be shared.

export const MAX_ROLL_COUNT = 6;

/** @typedef {keyof import("../../api/protocol.js").ProbabilitySeries} ChartView */

/** @type {Record<ChartView, string>} */
export const VIEW_LABELS = { exactly: "Exactly", at_least: "At least", at_most: "At most" };

export function readUrlState() {
  // Preserve a literal "+" in a hand-written URL, which URLSearchParams would decode as a space.
  const route = new URLSearchParams(location.hash.slice(1).replaceAll("+", "%2B"));
  const view = route.get("view") ?? "";
  return {
    texts: route.getAll("odds").slice(0, MAX_ROLL_COUNT),
    view: /** @type {ChartView} */ (Object.hasOwn(VIEW_LABELS, view) ? view : "exactly"),
    fractions: route.get("fractions") === "1",
    showsTable: route.get("table") === "1",
  };
}

/** @param {{texts: string[], view: string, fractions: boolean, showsTable: boolean}} state */
export function formatUrlState({ texts, view, fractions, showsTable }) {
  const filledTexts = texts.filter((text) => text.trim());
  const pairs = (filledTexts.length ? filledTexts : [""]).map((text) => ["odds", text]);
  const route = new URLSearchParams(pairs);
  if (view !== "exactly") route.set("view", view);
  if (fractions) route.set("fractions", "1");
  if (showsTable) route.set("table", "1");
  return `#${String(route).replaceAll("+", "%20")}`;
}
