// A typed answer: a native field, how its text is read, and keys for what a phone's keyboard lacks.
import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { plain } from "../../figure/labels/typeset.js";
import { symbol } from "../../panels/symbol.js";
import { formula } from "../../steps/blocks.js";
import type { Control } from "../questions/question.js";
import { feedbackOf } from "../questions/typed.js";
import type { Quiz } from "../quiz.js";
import type { Item } from "../run.js";
import { isFinished } from "../state.js";

type Field = Extract<Control, { type: "field" }>;

const LONGEST = 400;
const FUNCTION = /^(sin|cos|tan|arctan)$/;

function palette(quiz: Quiz, item: Item, keys: readonly string[]) {
  const isName = (key: string) => item.question.kind !== "number" && /^\p{L}/u.test(key) && !FUNCTION.test(key);
  const insert = (key: string, event: MouseEvent) => {
    const field = quiz.host.shadowRoot?.querySelector<HTMLInputElement>(".typed input");
    if (!field) return;
    const text = isName(key) ? plain(key) : key;
    const [start, end] = [field.selectionStart ?? 0, field.selectionEnd ?? 0];
    // A space keeps a word from running into the last one.
    const apart = /^\p{L}/u.test(text) && /[\p{L}\d]/u.test(field.value.charAt(start - 1));
    field.setRangeText((apart ? " " : "") + text, start, end, "end");
    // Someone who came by the keyboard may want another key.
    if (event.detail) field.focus();
    quiz.enter(item, field.value);
  };
  const rove = (event: KeyboardEvent) => {
    const own = event.target as HTMLElement;
    const next = { ArrowRight: own.nextElementSibling, ArrowLeft: own.previousElementSibling }[event.key];
    if (next instanceof HTMLElement) next.focus();
  };
  // The field keeps the focus under a press, so that a phone's keyboard stays up.
  const key = (own: string, index: number) =>
    html`<button tabindex=${index ? -1 : 0}
      @mousedown=${(event: Event) => event.preventDefault()} @click=${(event: MouseEvent) => insert(own, event)}
      >${isName(own) ? symbol(own) : own}</button>`;
  return html`<div class="palette" part="palette" role="toolbar" aria-label=${quiz.words.palette} @keydown=${rove}>
    ${keys.map(key)}
  </div>`;
}

function preview({ words }: Quiz, item: Item, control: Field) {
  const text = String(item.input);
  const marked = item.mark?.reading;
  const reading = marked?.mathml ? marked : control.preview(text);
  if (reading.mathml) return html`<span class="caption">${words.readAs}</span>${formula(reading)}`;
  return text.trim() && !item.mark ? html`<span class="caption">${feedbackOf(reading, words)}</span>` : nothing;
}

export function renderField(quiz: Quiz, item: Item, control: Field) {
  const { label, keys } = control;
  const named = label ? html`<span class="label">${symbol(label)} =</span>` : nothing;
  if (isFinished(item)) {
    const reading = item.mark?.reading ?? control.preview(String(item.input));
    return reading.mathml ? html`<p class="settled">${named}${formula(reading)}</p>` : nothing;
  }
  // The item always holds the field's own text, so the field is never rewritten under an input method.
  const type = ({ target }: Event) => quiz.enter(item, (target as HTMLInputElement).value);
  return html`<div class="typed">
      ${named}
      <input type="text" part="field" aria-label=${quiz.words.answer} aria-describedby="prompt preview" maxlength=${LONGEST}
        aria-invalid=${item.status === "wrong"} autocomplete="off" autocapitalize="off" autocorrect="off"
        spellcheck="false" enterkeyhint="done" .value=${live(String(item.input))} @input=${type}>
    </div>
    <p class="preview" id="preview" part="preview">${preview(quiz, item, control)}</p>
    ${palette(quiz, item, keys)}`;
}
