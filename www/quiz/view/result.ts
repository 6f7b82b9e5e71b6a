// The end of a quiz: the score, the steps at which it went wrong, and what to do next.
import { html, nothing } from "lit";
import { download } from "../../panels/download.js";
import { exportProgress } from "../progress.js";
import { KINDS, STEPS } from "../questions/index.js";
import type { Quiz } from "../quiz.js";
import { creditOf } from "../run.js";
import { working } from "./question.js";

function byStep({ run, words }: Quiz) {
  const row = (step: (typeof STEPS)[number] | "concept") => {
    const items = run.items.filter(({ question }) => (KINDS[question.kind].step ?? "concept") === step);
    const credit = items.reduce((sum, item) => sum + creditOf(item), 0);
    return items.length
      ? html`<li class=${credit === items.length ? "whole" : ""}>
          <span>${words.steps[step]}</span><span>${credit} / ${items.length}</span>
        </li>`
      : nothing;
  };
  return html`<ul class="tally">${[...STEPS, "concept" as const].map(row)}</ul>`;
}

export function renderResult(quiz: Quiz) {
  const { words, run, problem, hints } = quiz;
  const { score } = run.progress;
  const save = () => download(new Blob([exportProgress()], { type: "application/json" }), "virtual-work-progress.json");
  const solved = run.items.some(({ question }) => KINDS[question.kind].step === "solution");
  return html`<div class="question" part="result">
    <p class="caption">${words.result}</p>
    <p class="prompt score" tabindex="-1">${words.score(score)}</p>
    <p class="hint">${score === 100 ? words.faultless : words.scoring}</p>
    ${byStep(quiz)}
    <div class="actions">
      ${quiz.varies ? html`<button class="primary" part="another" @click=${() => quiz.another()}>${words.another}</button>` : nothing}
      <button part="again" @click=${() => quiz.again()}>${words.again}</button>
    </div>
    ${
      solved && problem.asked.length
        ? html`<details><summary>${words.worked}</summary>
            ${hints.steps(words).map(({ number, title, blocks }) => html`<p class="stage-name">${number}. ${title}</p>${working(quiz, blocks)}`)}
          </details>`
        : nothing
    }
    ${
      quiz.stored
        ? html`<p class="hint keeping">${words.private}
            <button class="quiet" part="export" @click=${save}>${words.export}</button>
            <button class="quiet" part="clear" @click=${() => quiz.clear()}>${words.clear}</button></p>`
        : nothing
    }
  </div>`;
}
