// The answers, in symbols and in numbers.
import { html, nothing } from "lit";
import type { QuestionOutline } from "../engine/index.js";
import { stated } from "../text/quantity.js";
import type { Session } from "./session.js";
import { symbol } from "./symbol.js";

function answer(session: Session, { name, kind, released }: QuestionOutline, choice: boolean) {
  const { report, panels, strings } = session;
  const found = report.answers[name];
  const chosen = !choice || name === session.view.question;
  // Only the question in hand has its formula, so that a long list stays short.
  const formula = found && chosen && panels.solution?.answerFormula(session.solution, name);
  const row = html`<span class=${released ? "reaction" : kind === "unknown" ? "force" : ""}>${symbol(name)}</span>
    <span class="sides">
      ${formula ? html`<span class="closed-form">=<span>${formula}</span></span>` : nothing}
      ${found ? html`<span class="value">${stated(found)}</span>` : html`<span class="hint">${strings.noAnswer}</span>`}
    </span>`;
  if (!choice) return html`<div class="answer">${row}</div>`;
  return html`<button class="answer" aria-pressed=${chosen}
    @click=${() => session.chooseQuestion(name)}>${row}</button>`;
}

export function renderAnswers(session: Session) {
  const { outline, report, strings } = session;
  const { questions } = outline;
  // Unknowns that are found together share one solution, so there is nothing to choose among them.
  const together = ["unknown", "coord"].some((kind) => questions.every((question) => question.kind === kind));
  const choice = questions.length > 1 && !together;
  return html`<div class="answers" part="answers">
    <p class="caption">${strings.freedoms(report.dof ?? 0, report.redundant ?? 0)}</p>
    ${questions.map((question) => answer(session, question, choice))}
  </div>`;
}
