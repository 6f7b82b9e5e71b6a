// One question: its prompt, its control, what was said of the answer, and the hints.
import { html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { Block } from "../../engine/index.js";
import { block } from "../../steps/blocks.js";
import { KINDS, STEPS } from "../questions/index.js";
import type { Quiz } from "../quiz.js";
import type { Item } from "../run.js";
import { isFinished } from "../state.js";
import { renderControl } from "./controls.js";
import { sentence } from "./sentence.js";

function feedback({ words }: Quiz, { mark, status, question }: Item) {
  const shown =
    status === "shown" && question.control.type === "choices" ? question.mark(question.solution) : undefined;
  const text = (shown ?? mark)?.feedback?.(words) || (mark?.verdict === "wrong" ? words.tryAgain : "");
  const verdict = mark && words.verdicts[mark.verdict];
  if (!text && !verdict) return nothing;
  return html`<p class="feedback ${mark?.verdict ?? ""}" part="feedback">
    ${verdict ? html`<strong>${verdict}</strong>${words.space}` : nothing}${sentence(text)}
  </p>`;
}

/** Blocks of the worked solution. Their terms light what they are about in the figure. */
export function working(quiz: Quiz, blocks: readonly Block[]) {
  const point = ({ target }: Event) =>
    quiz.figure.point((target as Element).closest("[data-part]")?.getAttribute("data-part")?.split(" ") ?? []);
  return html`<div class="step" @pointerover=${point} @pointerleave=${() => quiz.figure.point([])}>${blocks.map(block)}</div>`;
}

export function renderQuestion(quiz: Quiz, item: Item) {
  const { words, run, hints } = quiz;
  const { question } = item;
  const { step } = KINDS[question.kind];
  const finished = isFinished(item);
  const note = question.note?.(words);
  // The worked solution is not derived until a hint is asked for.
  const all = item.hints ? hints.of(question, words) : undefined;
  const shown = item.status === "shown" && question.control.type === "field";
  const help = shown ? [hints.explanation(question, words)] : finished ? [] : (all?.slice(0, item.hints) ?? []);
  const key = (event: KeyboardEvent) => {
    // Safari ends a composition before the Enter that picks its candidate, and marks that by the code alone.
    const picking = event.isComposing || event.keyCode === 229;
    if (event.key !== "Enter" || picking || !(event.target instanceof HTMLInputElement)) return;
    event.preventDefault();
    quiz.proceed(item);
  };
  const proceed = !finished ? words.check : run.at + 1 < run.items.length ? words.next : words.finish;
  return html`<div class="question ${item.status}" part="question" data-kind=${question.kind} @keydown=${key}>
    <p class="caption">${step ? words.step(STEPS.indexOf(step) + 1, words.steps[step]) : words.steps.concept}</p>
    <p class="prompt" id="prompt" part="prompt" tabindex="-1">
      <span class="unseen">${words.counter(run.at + 1, run.items.length)}</span>${sentence(question.prompt(words))}
    </p>
    ${note && !finished ? html`<p class="hint">${sentence(note)}</p>` : nothing}
    ${keyed(item, html`<div class="control">${renderControl(quiz, item)}</div>`)}
    ${feedback(quiz, item)}
    <div class="actions">
      <button class="primary" part="check" @click=${() => quiz.proceed(item)}>${proceed}</button>
      ${
        finished || question.kind === "concept"
          ? nothing
          : html`<button part="hint" aria-disabled=${all?.length === item.hints} @click=${() => quiz.hint(item)}
              >${item.hints ? words.anotherHint : words.hint}</button>`
      }
      ${finished ? nothing : html`<button class="quiet" part="reveal" @click=${() => quiz.reveal(item)}>${words.reveal}</button>`}
    </div>
    ${help.some((blocks) => blocks.length) ? html`<div class="help" part="hints">${help.map((blocks) => working(quiz, blocks))}</div>` : nothing}
  </div>`;
}
