// A line chart with a cursor. It is laid out in percentages, so that it fits any width with its text at full size.
import { html, nothing, svg, type TemplateResult } from "lit";
import type { Unit } from "../../engine/index.js";
import { numeral, quantity, roundStep } from "../../text/quantity.js";
import { type Range, rangeInput } from "../slider.js";
import { cutAtPoles, type Line, type Point } from "./series.js";

export interface Chart {
  lines: readonly Line[];
  /** The horizontal axis is a slider, which moves the cursor. */
  x: Range & { label: TemplateResult };
  y: { label: TemplateResult; unit: Unit; extent: [number, number]; value: number | undefined };
  /** The class that colours the line. */
  role: string;
  /** Draws it as an influence line: shaded, with a load for its cursor. */
  influence?: boolean;
  marks?: readonly { at: Point; valley: boolean; text: string }[];
}

/** Round values across a range, in SI. */
function ticks([low, high]: readonly [number, number], { symbol, factor }: Unit, most: number): number[] {
  const span = (high - low) / factor;
  const angle =
    symbol === "°" && span > 50 ? [15, 30, 45, 90, 180, 360].find((step) => span / step <= most) : undefined;
  const step = (angle ?? roundStep(span, most)) * factor;
  const first = Math.ceil(low / step - 1e-6);
  return Array.from({ length: Math.floor(high / step + 1e-6) - first + 1 }, (_, i) => (first + i) * step);
}

export function renderChart({ lines, x, y, role, influence, marks = [] }: Chart) {
  const [least, most] = y.extent;
  const size = Math.max(Math.abs(least), Math.abs(most));
  const span = most - least > 1e-9 * size ? most - least : 0;
  const margin = span * (marks.length || influence ? 0.2 : 0.06) || size / 2 || y.unit.factor;
  const [low, high] = [least - margin, most + margin];
  const across = (value: number) => (100 * (value - x.range[0])) / (x.range[1] - x.range[0]);
  const down = (value: number) => Math.min(Math.max((100 * (high - value)) / (high - low), -1e3), 1e3);
  const clamped = (share: number) => `${Math.min(Math.max(share, 0), 100)}%`;
  const corners = (line: Line) => line.map(([u, v]) => `${across(u).toFixed(2)},${down(v).toFixed(2)}`).join(" ");
  const toAxis = (line: Line): Line => [[line[0]?.[0] ?? 0, 0], ...line, [line.at(-1)?.[0] ?? 0, 0]];

  const row = (value: number) => {
    const at = clamped(down(value));
    return svg`<line class=${value ? "rule" : "axis"} x2="100%" y1=${at} y2=${at} />
      <text x="-.45em" y=${at} dy=".32em" text-anchor="end">${numeral(value / y.unit.factor, 6)}</text>`;
  };
  const column = (value: number) => {
    const at = clamped(across(value));
    return svg`<line class="rule" x1=${at} x2=${at} y2="100%" />
      <text x=${at} y="100%" dy="1.25em" text-anchor="middle">${numeral(value / x.unit.factor, 6)}</text>`;
  };
  const mark = ({ at: [u, v], valley, text }: (typeof marks)[number]) => {
    const [left, top] = [across(u), clamped(down(v))];
    return svg`<circle class=${valley ? "valley" : "crest"} cx="${left}%" cy=${top} r=".27em" />
      <text class="note" x="${left}%" y=${top} dy=${valley ? "1.45em" : "-.8em"}
        text-anchor=${left < 8 ? "start" : left > 92 ? "end" : "middle"}>${text}</text>`;
  };
  const cursor = clamped(across(x.value));
  const height = y.value === undefined ? undefined : Math.abs(y.value) < 1e-9 * size ? 0 : y.value;
  const inSight = height !== undefined && height >= low && height <= high;
  const axisName = (label: TemplateResult, { symbol }: Unit) =>
    html`${label}${symbol ? html` <span class="unit">(${symbol})</span>` : nothing}`;

  return html`<div class="chart ${role}">
    <p class="chart-head"><span>${axisName(y.label, y.unit)}</span>
      <span class="reading">${height === undefined ? nothing : html`${y.label} <span class="math">= ${quantity(height, y.unit)}</span>`}</span></p>
    <div class="area">
      <svg aria-hidden="true">
        ${ticks([low, high], y.unit, 6).map(row)}${ticks(x.range, x.unit, 8).map(column)}
        <svg class="lines" viewBox="0 0 100 100" preserveAspectRatio="none">
          ${influence ? lines.map((line) => svg`<polygon points=${corners(toAxis(line))} />`) : nothing}
          ${cutAtPoles(lines, low, high).map((line) => svg`<polyline points=${corners(line)} />`)}
        </svg>
        <line class="cursor" x1=${cursor} x2=${cursor} y2="100%" />
        ${marks.map(mark)}
        ${inSight ? svg`<circle class="here" cx=${cursor} cy=${clamped(down(height))} r=".42em" />` : nothing}
        ${influence ? svg`<svg class="load" x=${cursor}><path d="M0-14V3m-3.5-7L0 6l3.5-10z" /></svg>` : nothing}
      </svg>
      ${rangeInput(x)}
    </div>
    <p class="chart-foot">${x.label} <span class="math">= ${quantity(x.value, x.unit)}</span></p>
  </div>`;
}
