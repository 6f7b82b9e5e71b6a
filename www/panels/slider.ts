// A slider with a number field: two native inputs for one value.
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Unit } from "../engine/index.js";
import { quantity, rounded, roundStep } from "../text/quantity.js";

export interface Range {
  /** The accessible name. */
  name: string;
  /** In SI, like `range`. */
  value: number;
  range: readonly [number, number];
  unit: Unit;
  /** Returns the value reached, if that may differ. */
  set(value: number): number | undefined;
  /** Values that the thumb settles on exactly when it comes within a step of them. */
  detents?: readonly number[];
}

export interface Slider extends Range {
  label: TemplateResult | string;
  /** A class that colours the label and the thumb by their role. */
  role?: string;
}

const TURN = 2 * Math.PI;

const inputOf = (event: Event) => event.target as HTMLInputElement;

export const isFullTurn = ({ range, unit }: Pick<Range, "range" | "unit">): boolean =>
  /^(°|rad)$/.test(unit.symbol) && Math.abs(range[1] - range[0] - TURN) < 1e-9;

/** A crank can be dragged round and round. This is its angle less the whole turns that take it out of its range. */
export function withinTurn(variable: Pick<Range, "value" | "range" | "unit">): number {
  const { value, range } = variable;
  const outside = value < range[0] - 1e-9 || value > range[1] + 1e-9;
  return outside && isFullTurn(variable) ? value - TURN * Math.floor((value - range[0]) / TURN) : value;
}

export function rangeInput({ name, value, range, unit, set, detents = [] }: Range) {
  const [low, high] = [range[0] / unit.factor, range[1] / unit.factor];
  // Whole degrees are finer than the eye needs, and an arrow key gives a round angle.
  const step = unit.symbol === "°" && high - low >= 30 ? 1 : roundStep(high - low || 1, 200);
  const onGrid = (steps: number) => rounded(steps * step, 12);
  const slide = (event: Event) => {
    const slid = inputOf(event).valueAsNumber * unit.factor;
    set(detents.find((detent) => Math.abs(detent - slid) <= 0.501 * step * unit.factor) ?? slid);
  };
  return html`<input type="range" aria-label=${name} aria-valuetext=${quantity(value, unit)}
    min=${onGrid(Math.ceil(low / step - 1e-6))} max=${onGrid(Math.floor(high / step + 1e-6))} step=${step}
    .value=${live(String(onGrid(Math.round(withinTurn({ value, range, unit }) / unit.factor / step))))} @input=${slide}>`;
}

export function renderSlider(slider: Slider) {
  const { name, label, value, unit, set, role } = slider;
  const shown = (si: number) =>
    String(rounded(Math.abs(si) < 1e-9 * (slider.range[1] - slider.range[0]) ? 0 : si / unit.factor));
  // The field is read when it is left, and never rewritten while someone types in it.
  const enter = (event: Event) => {
    const field = inputOf(event);
    const typed = field.valueAsNumber * unit.factor;
    field.value = shown(Number.isFinite(typed) ? (set(typed) ?? typed) : value);
  };
  return html`<div class="slider ${role ?? ""}">
    <span class="name" aria-hidden="true">${label}</span>
    ${rangeInput(slider)}
    <input type="number" step="any" aria-label=${unit.symbol ? `${name} (${unit.symbol})` : name}
      .value=${shown(value)} @change=${enter}>
    <span class="unit" aria-hidden="true">${unit.symbol || nothing}</span>
  </div>`;
}
