/**
 * Format `probability` as a percentage. Only impossible and certain events are shown as 0% and 100%.
 * @param {number} probability
 * @param {number} [decimalPlaces]
 */
export function formatPercent(probability, decimalPlaces = 1) {
  const resolution = 10 ** -decimalPlaces;
  const percentage = probability * 100;
  if (probability <= 0) return "0%";
  if (probability > 1 - 1e-12) return "100%";
  if (percentage < resolution / 2) return `<${resolution.toFixed(decimalPlaces)}%`;
  if (percentage >= 100 - resolution / 2) return `>${(100 - resolution).toFixed(decimalPlaces)}%`;
  return `${percentage.toFixed(decimalPlaces)}%`;
}

/**
 * Format a confidence interval, with a second decimal place near 0% or 100%.
 * @param {{low: number, high: number}} interval
 */
export function formatInterval({ low, high }) {
  const decimalPlaces = low < 0.001 || high > 0.999 ? 2 : 1;
  return [low, high].map((probability) => `${(probability * 100).toFixed(decimalPlaces)}%`).join(" to ");
}

/**
 * Format a difference of probabilities as signed percentage points.
 * @param {number} change
 */
export function formatChange(change) {
  const percentagePoints = Math.abs(change * 100).toFixed(1);
  return `${Number(percentagePoints) ? (change < 0 ? "−" : "+") : "±"}${percentagePoints}%`;
}
