// A plot of probabilities at evenly spaced points. A slider or the pointer selects the point to read out.

import { useLayoutEffect, useRef, useState } from "preact/hooks";

import { getInputValue, html } from "../../lib/html.js";
import { formatPercent } from "./percent.js";

/** @typedef {{name: string, colorIndex: number, values: number[], notes?: string[]}} Series */
/** @typedef {{x: (index: number) => number, y: (probability: number) => number, step: number}} Scale */

const MARGIN = { top: 10, right: 10, bottom: 24, left: 46 };
const CHARACTER_WIDTH_PX = 7.2;
const MIN_BAR_WIDTH_PX = 5;
const MARKER_PATHS = [
  "M-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0",
  "M-3.6-3.6h7.2v7.2h-7.2z",
  "M0-5l4.8 8.4h-9.6z",
  "M0-5l5 5-5 5-5-5z",
  "M0 5l4.8-8.4h-9.6z",
  "M-1.6-4.6h3.2v3h3v3.2h-3v3h-3.2v-3h-3v-3.2h3z",
];

/**
 * The marker of a series, whose shape identifies it without colour.
 * @param {{colorIndex: number}} props
 */
export const Swatch = ({ colorIndex }) =>
  html`<svg class="swatch hue-${colorIndex}" viewBox="-6 -6 12 12" aria-hidden="true">
    <path d=${MARKER_PATHS[colorIndex]} />
  </svg>`;

/**
 * @param {object} props
 * @param {string} props.title The chart's accessible name.
 * @param {string[]} props.ticks The axis label of each point.
 * @param {(index: number) => string} props.describePoint Returns the full label of a point.
 * @param {Series[]} props.series
 * @param {number} props.initialIndex The point that is selected initially.
 * @param {boolean} [props.linesOnly] Draws lines even where bars would fit.
 * @param {number} [props.threshold] A probability at which to draw a horizontal line.
 * @param {number} [props.decimalPlaces] For the readout.
 */
export function Plot({
  title,
  ticks,
  describePoint,
  series,
  initialIndex,
  linesOnly = false,
  threshold,
  decimalPlaces = 1,
}) {
  const [containerRef, width] = useContainerWidth();
  const [selection, setSelection] = useState({ tick: "", index: -1 });
  const matchingIndex = ticks[selection.index] === selection.tick ? selection.index : ticks.indexOf(selection.tick);
  const selectedIndex = matchingIndex < 0 ? initialIndex : matchingIndex;
  const selectIndex = (/** @type {number} */ index) => index in ticks && setSelection({ tick: ticks[index], index });

  const height = Math.round(Math.min(340, Math.max(200, width * 0.48)));
  const gridlines = computeGridlines(Math.max(threshold ?? 0, ...series.flatMap(({ values }) => values)));
  const [bottom, right] = [height - MARGIN.bottom, width - MARGIN.right];
  const step = (right - MARGIN.left) / ticks.length;
  /** @type {Scale} */
  const scale = {
    step,
    x: (index) => MARGIN.left + (index + 0.5) * step,
    y: (probability) => bottom - (probability / gridlines[gridlines.length - 1]) * (bottom - MARGIN.top),
  };
  const handlePointer = (/** @type {PointerEvent} */ event) => {
    const left = containerRef.current?.getBoundingClientRect().left ?? 0;
    selectIndex(Math.floor((event.clientX - left - MARGIN.left) / step));
  };
  const usesBars =
    !linesOnly && (series.length === 1 || (series.length < 4 && step / series.length >= MIN_BAR_WIDTH_PX));
  const formatValue = (/** @type {Series} */ { values }) => formatPercent(values[selectedIndex], decimalPlaces);
  const cursorWidth = Math.max(2, Math.min(step, usesBars ? 80 * series.length : 16));

  return html`<figure class="plot" ref=${containerRef}>
    ${width > 0 &&
    html`<svg
      width=${width}
      height=${height}
      role="img"
      aria-label=${title}
      onPointerMove=${handlePointer}
      onPointerDown=${handlePointer}
    >
      <rect
        class="cursor"
        x=${scale.x(selectedIndex) - cursorWidth / 2}
        y=${MARGIN.top}
        width=${cursorWidth}
        height=${bottom - MARGIN.top}
      />
      ${gridlines.map(
        (gridline) => html`<g class="gridline" transform="translate(0 ${scale.y(gridline)})">
          <line x1=${MARGIN.left} x2=${right} />
          <text x=${MARGIN.left - 6} dy="0.32em">${+(gridline * 100).toPrecision(3)}%</text>
        </g>`,
      )}
      <${AxisTicks} ticks=${ticks} scale=${scale} width=${width} y=${bottom + 17} />
      ${series.map(
        (dataset, index) => html`<g class="hue-${dataset.colorIndex}">
          <${usesBars ? BarSeries : LineSeries}
            ...${dataset}
            scale=${scale}
            seriesIndex=${index}
            seriesCount=${series.length}
            selectedIndex=${selectedIndex}
          />
        </g>`,
      )}
      ${threshold &&
      html`<line
        class="threshold"
        x1=${MARGIN.left}
        x2=${right}
        y1=${scale.y(threshold)}
        y2=${scale.y(threshold)}
      />`}
    </svg>`}
    <input
      type="range"
      hidden=${ticks.length < 2}
      aria-label="Read the chart at"
      aria-valuetext="${describePoint(selectedIndex)}: ${series.map((dataset) => `${dataset.name} ${formatValue(dataset)}`).join(", ")}"
      max=${ticks.length - 1}
      value=${selectedIndex}
      style=${{ marginInline: `${MARGIN.left + step / 2 - 8}px ${Math.max(0, MARGIN.right + step / 2 - 8)}px` }}
      onInput=${(/** @type {Event} */ event) => selectIndex(Number(getInputValue(event)))}
    />
    <figcaption class="plot-readout">
      <strong>${describePoint(selectedIndex)}</strong>
      ${series.map(
        (dataset) => html`<span>
          <${Swatch} colorIndex=${dataset.colorIndex} /> ${dataset.name} <b>${formatValue(dataset)}</b>
          ${dataset.notes && html` <small class="fraction">${dataset.notes[selectedIndex]}</small>`}
        </span>`,
      )}
    </figcaption>
  </figure>`;
}

/** @param {Series & {scale: Scale, seriesIndex: number, seriesCount: number}} props */
function BarSeries({ values, scale: { x, y, step }, seriesIndex, seriesCount }) {
  const groupWidth = step > 3 ? Math.min(step * 0.8, 64 * seriesCount) : step;
  const width = groupWidth / seriesCount;
  const buildBarPath = (/** @type {number} */ value, /** @type {number} */ index) =>
    `M${x(index) - groupWidth / 2 + seriesIndex * width} ${y(0)}V${y(value)}h${width}V${y(0)}z`;
  return html`<path class="bars" d=${values.map(buildBarPath).join("")} />`;
}

/** @param {Series & {scale: Scale, selectedIndex: number}} props */
function LineSeries({ values, colorIndex, scale: { x, y, step }, selectedIndex }) {
  const interval = step >= 12 ? 1 : Math.ceil(56 / step);
  const hasMarker = (/** @type {number} */ index) =>
    index === selectedIndex || (values[index] > 0 && (index + colorIndex) % interval === 0);
  return html`
    <polyline class="line" points=${values.map((value, index) => `${x(index)},${y(value)}`).join(" ")} />
    ${values.map(
      (value, index) =>
        hasMarker(index) &&
        html`<path
          class="marker"
          d=${MARKER_PATHS[colorIndex]}
          transform="translate(${x(index)} ${y(value)}) scale(${index === selectedIndex ? 1.3 : 0.85})"
        />`,
    )}
  `;
}

/**
 * Renders as many labels as fit, preferring round numbers.
 * @param {{ticks: string[], scale: Scale, width: number, y: number}} props
 */
function AxisTicks({ ticks, scale, width, y }) {
  const labelWidth = Math.max(...ticks.map((tick) => tick.length)) * CHARACTER_WIDTH_PX + 10;
  const interval =
    [1, 2, 5, 10, 20, 25, 50, 100, 200].find((candidate) => candidate * scale.step >= labelWidth) ?? ticks.length;
  const firstIndex = ticks
    .slice(0, interval)
    .reduce(
      (bestIndex, tick, index) => (scoreRoundness(tick) > scoreRoundness(ticks[bestIndex]) ? index : bestIndex),
      0,
    );
  return ticks.map((tick, index) => {
    const fits = scale.x(index) + (tick.length * CHARACTER_WIDTH_PX) / 2 <= width;
    return (
      fits && index % interval === firstIndex && html`<text class="tick" x=${scale.x(index)} y=${y}>${tick}</text>`
    );
  });
}

/**
 * Return a score that ranks 0 above 100, 100 above 50, 50 above 10, and 10 above 5.
 * @param {string} tick
 */
function scoreRoundness(tick) {
  const [, five, zeros] = /(5?)(0*)$/.exec(tick.replaceAll(",", "")) ?? [];
  return tick === "0" ? Infinity : 2 * zeros.length + five.length;
}

/**
 * Return evenly spaced round probabilities from 0 to at least `maxProbability`.
 * @param {number} maxProbability
 */
function computeGridlines(maxProbability) {
  const unit = 10 ** Math.floor(Math.log10((maxProbability || 1) / 5));
  const spacing = unit * ([1, 2, 2.5, 5].find((multiplier) => multiplier * unit * 5 >= maxProbability) ?? 10);
  return Array.from(
    { length: Math.max(1, Math.ceil(maxProbability / spacing - 1e-9)) + 1 },
    (_, index) => index * spacing,
  );
}

/**
 * Return a ref and its element's width. The SVG is rendered unscaled, so that its text has the same size on every
 * device.
 */
function useContainerWidth() {
  const containerRef = useRef(/** @type {HTMLElement | null} */ (null));
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const element = /** @type {HTMLElement} */ (containerRef.current);
    const observer = new ResizeObserver(() => requestAnimationFrame(() => setWidth(element.clientWidth)));
    observer.observe(element);
    setWidth(element.clientWidth);
    return () => observer.disconnect();
  }, []);
  return /** @type {const} */ ([containerRef, width]);
}
