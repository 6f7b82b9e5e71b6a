// Reading a model, and showing what it says.
import { html, type TemplateResult } from "lit";
import type { Constraint, Model, Variable } from "../../engine/index.js";
import { nth } from "../../figure/geometry.js";
import type { Vector } from "../../figure/view.js";
import { prose } from "../../panels/prose.js";
import { renderSlider } from "../../panels/slider.js";
import { spoken, symbol } from "../../panels/symbol.js";
import type { Words } from "./words.js";

export const DEGREE = Math.PI / 180;

export const indexOf = (model: Model, point: string): number => model.outline()?.points.indexOf(point) ?? -1;

/** Where a named point of a plane model is. */
export function placeOf(model: Model, point: string): Vector {
  const [x = 0, y = 0] = model.positions().subarray(2 * indexOf(model, point));
  return [x, y, 0];
}

/** A given or a freedom. */
export function variableOf(model: Model, name: string): Variable {
  const { givens = [], freedoms = [] } = model.outline() ?? {};
  const variable = [...givens, ...freedoms].find((each) => each.name === name);
  if (!variable) throw new Error(`The model has no ${name}.`);
  return variable;
}

export const valueIn = (model: Model, name: string): number => variableOf(model, name).value;

/** A fixed number of decimals, so that a reading does not jitter, with a true minus sign and no −0. */
export const fixed = (value: number, decimals = 3): string =>
  (Number(value.toFixed(decimals)) + 0).toFixed(decimals).replace("-", "−");

/** A slider for a given or a freedom. */
export function sliderFor(model: Model, name: string, changed: () => void, label = name) {
  const set = (value: number) => {
    const reached = model.set(name, value);
    changed();
    return reached;
  };
  return renderSlider({ ...variableOf(model, name), name: spoken(label), label: symbol(label), set });
}

/** Rows of a name, in words or `$…$`, and its value. */
export const readings = (rows: (readonly [name: string, value: string | number])[]) =>
  html`<dl class="readings">${rows.map(([name, value]) => html`<div><dt>${prose(name)}</dt><dd class="math">${value}</dd></div>`)}</dl>`;

export const verdict = (text: string) => html`<p class="verdict" role="status">${prose(text)}</p>`;

/** The engine's classification of the statement that begins with these words. */
export function classOf(model: Model, source: string, statement: string): Constraint | undefined {
  const line = source.split("\n").findIndex((each) => each.startsWith(statement)) + 1;
  return model.solve().constraints.find((each) => each.line === line);
}

const DISTINCTIONS = ["geometric", "steady", "holonomic", "bilateral"] as const;

/** A constraint's equation, its numbers as they stand, and its four classes, of which an unusual one stands out. */
export function equationCard(
  words: Words,
  equation: string,
  numbers: string,
  kind: Constraint | undefined,
): TemplateResult {
  const chip = (distinction: (typeof DISTINCTIONS)[number]) =>
    html`<li class=${kind?.[distinction] ? "" : "unusual"}>${nth(words.classes[distinction], kind?.[distinction] ? 0 : 1)}</li>`;
  return html`<div class="equation">${symbol(equation)}<p class="math numbers">${numbers}</p>
    <ul class="classes">${kind && DISTINCTIONS.map(chip)}</ul></div>`;
}

/** A signed bar for each term of a virtual work, and for their sum. `scale` fills half the track. */
export function workBars(caption: string, terms: { name: string; work: number }[], scale: number, role: string) {
  const row = (name: string, work: number) =>
    html`<th scope="row">${symbol(name)}</th>
      <td class="track"><div class="bar ${work < 0 ? "negative" : ""}" .style=${`width:${50 * Math.min(1, Math.abs(work) / scale)}%`}></div></td>
      <td class="math">${fixed(work, 2)}</td>`;
  const sum = terms.reduce((total, { work }) => total + work, 0);
  return html`<table class="bars"><caption class="caption">${prose(caption)}</caption>
    <tbody>${terms.map(({ name, work }) => html`<tr class=${role}>${row(name, work)}</tr>`)}</tbody>
    <tfoot><tr>${row("∑δW", sum)}</tr></tfoot></table>`;
}
