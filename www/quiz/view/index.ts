// What goes where. The problem and its figure stay; the question beside them changes.
import { html, nothing } from "lit";
import { renderStatement } from "../../panels/prose.js";
import { isFlat } from "../../panels/session.js";
import { symbol } from "../../panels/symbol.js";
import { inLanguage } from "../../text/language.js";
import { quantity } from "../../text/quantity.js";
import type { Quiz } from "../quiz.js";
import { creditOf, type Item } from "../run.js";
import { renderQuestion } from "./question.js";
import { renderResult } from "./result.js";

/** Each is a shape as well as a colour. */
const SIGNS = { right: "✓", helped: "½", shown: "–" } as Record<string, string>;

/** Not those that are to be found, nor the coordinates that the engine picks. */
function givens({ problem: { outline, model, asked }, words }: Quiz) {
  const known = asked[0] && model.vocabulary(asked[0].name).known;
  const values = [...outline.givens, ...outline.freedoms].filter(({ name }) => known?.includes(name));
  if (!values.length) return nothing;
  return html`<p class="givens" part="givens"><span class="caption">${words.given}</span>
    ${values.map(({ name, value, unit }) => html`<span>${symbol(name)}<span class="math"> = ${quantity(value, unit, 6)}</span></span>`)}
  </p>`;
}

/** The model's own, or else what the quiz leads up to. */
function statement({ problem: { outline }, run, words }: Quiz) {
  const sought = run.items.flatMap(({ question }) => (question.kind === "number" ? `$${question.about}$` : []));
  const goal = sought.length && run.items[0]?.question.kind !== "number" ? words.goal(sought) : undefined;
  const own = inLanguage(outline.statement, words.lang);
  return renderStatement({ ...outline, statement: { en: own ?? goal } }, words.lang);
}

function trail(quiz: Quiz) {
  const { run, words } = quiz;
  const stop = (item: Item, index: number) => {
    const status = creditOf(item) === 0.5 ? "helped" : item.status;
    const name = `${words.counter(index + 1, run.items.length)}: ${words.statuses[status]}`;
    return html`<button class=${status} aria-label=${name} aria-current=${index === run.at ? "step" : nothing}
      ?disabled=${index > run.reach} @click=${() => quiz.goTo(index)}><span>${SIGNS[status] ?? index + 1}</span></button>`;
  };
  return html`<div class="trail" part="trail" role="group" aria-label=${words.questions}>${run.items.map(stop)}</div>`;
}

export function renderQuiz(quiz: Quiz) {
  const { problem, run, words, host } = quiz;
  // With a seed for the class, the set problem comes first.
  const free = quiz.varies && run.item && !host.seed;
  return html`<div class="heading">
      <p class="title" part="title">${quiz.title}</p>
      ${free ? html`<button class="quiet" part="another" @click=${() => quiz.another()}>${words.another}</button>` : nothing}
    </div>
    ${statement(quiz)}
    <div class="desk quiz ${isFlat(problem.model, problem.outline) ? "flat" : ""}">
      <div class="stage"><div class="drawing" part="figure">${quiz.figure.element}</div>${givens(quiz)}</div>
      <div class="side">${run.items.length > 1 ? trail(quiz) : nothing}${run.item ? renderQuestion(quiz, run.item) : renderResult(quiz)}</div>
    </div>`;
}
