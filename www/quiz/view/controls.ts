// What an answer is given with: options, or sliders that go with the marks in the figure.

import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { nth, replaced } from "../../figure/geometry.js";
import { spoken, symbol } from "../../panels/symbol.js";
import { quantity } from "../../text/quantity.js";
import { isTicked } from "../questions/choice.js";
import { ARROW } from "../questions/displacement.js";
import type { Dial, Row } from "../questions/question.js";
import type { Quiz } from "../quiz.js";
import type { Item } from "../run.js";
import { isFinished } from "../state.js";
import { renderField } from "./field.js";
import { sentence } from "./sentence.js";

const changed = (item: Item, index: number, value: number) => replaced(item.input as number[], index, value);

function options(quiz: Quiz, item: Item, { options, order, several, compact }: Row, row: number) {
  const option = (index: number) => {
    const { label, part } = nth(options, index);
    const choose = () => quiz.enter(item, changed(item, row, (several ? Number(item.input[row]) : 0) ^ (1 << index)));
    const [point, leave] = [() => quiz.figure.point(part ? [part] : []), () => quiz.figure.point([])];
    return html`<label class="option" @pointerenter=${point} @pointerleave=${leave} @focusin=${point} @focusout=${leave}>
      <input type=${several ? "checkbox" : "radio"} name="row-${row}" ?disabled=${isFinished(item)}
        .checked=${live(isTicked(item.input, row, index))} @change=${choose}>
      <span>${sentence(label(quiz.words))}</span>
    </label>`;
  };
  return html`<div class="options ${compact ? "compact" : ""}" role=${several ? "group" : "radiogroup"}
    aria-labelledby="prompt">${order.map(option)}</div>`;
}

function dial(quiz: Quiz, item: Item, index: number, { range, step }: Dial, name: string, text: string) {
  const slide = ({ target }: Event) =>
    quiz.enter(item, changed(item, index, (target as HTMLInputElement).valueAsNumber));
  return html`<input type="range" min=${range[0]} max=${range[1]} step=${step} aria-label=${name} aria-valuetext=${text}
    .value=${live(String(item.input[index]))} @input=${slide}>`;
}

function arrowDials(quiz: Quiz, item: Item, points: readonly number[]) {
  const { words, problem } = quiz;
  const row = (point: number, i: number) => {
    const name = `δr_${problem.outline.points[point]}`;
    const [angle, size] = [`${item.input[2 * i]}°`, String(item.input[2 * i + 1])];
    return html`<span class="name">${symbol(name)}</span>
      ${dial(quiz, item, 2 * i, ARROW[0], `${spoken(name)} ${words.direction}`, angle)}<span class="reading">${angle}</span>
      ${dial(quiz, item, 2 * i + 1, ARROW[1], `${spoken(name)} ${words.length}`, size)}<span class="reading">${size}</span>`;
  };
  return html`<div class="dials paired virtual">
    <span></span><span class="caption">${words.direction}</span><span class="caption">${words.length}</span>
    ${points.map(row)}
  </div>`;
}

function placeDials(quiz: Quiz, item: Item, dials: readonly Dial[]) {
  const { size, length } = quiz.problem.outline;
  const row = (own: Dial, axis: number) => {
    const [name, text] = [axis ? "y" : "x", quantity((Number(item.input[axis]) * size) / 100, length, 2)];
    return html`<span class="name">${symbol(name)}</span>
      ${dial(quiz, item, axis, own, `${quiz.words.mark} ${name}`, text)}<span class="reading">${text}</span>`;
  };
  return html`<div class="dials virtual">${dials.map(row)}</div>`;
}

export function renderControl(quiz: Quiz, item: Item) {
  const { control } = item.question;
  if (control.type === "field") return renderField(quiz, item, control);
  if (control.type === "choices") return control.rows.map((row, index) => options(quiz, item, row, index));
  if (isFinished(item)) return nothing;
  return control.type === "arrows" ? arrowDials(quiz, item, control.points) : placeDials(quiz, item, control.dials);
}
