// The answers, in symbols and in numbers, and the equilibrium positions to go to.
import { html, nothing } from "lit";
import type { Equilibrium, QuestionOutline } from "../engine/index.js";
import { quantity, stated } from "../text/quantity.js";
import type { Session } from "./session.js";
import { spoken, symbol } from "./symbol.js";

function answer(session: Session, { name, kind, released }: QuestionOutline, choice: boolean) {
  const { report, panels, strings } = session;
  const found = report.answers[name];
  const formula = found && panels.solution?.answerFormula(session.solution, name);
  const row = html`<span class=${released ? "reaction" : kind === "unknown" ? "force" : ""}>${symbol(name)}</span>
    <span class="sides">
      ${formula ? html`<span class="formula">= ${formula}</span>` : nothing}
      ${found ? html`<span class="value">${stated(found)}</span>` : html`<span class="hint">${strings.noAnswer}</span>`}
    </span>`;
  if (!choice) return html`<div class="answer">${row}</div>`;
  return html`<button class="answer" aria-pressed=${name === session.view.question}
    @click=${() => session.chooseQuestion(name)}>${row}</button>`;
}

function equilibrium(session: Session, { coords, stability }: Equilibrium) {
  const places = session.outline.freedoms.flatMap((freedom) => {
    const at = coords[freedom.name];
    return at === undefined ? [] : { ...freedom, at };
  });
  const here = places.every(({ at, value, range }) => Math.abs(at - value) < 1e-4 * (range[1] - range[0]));
  const go = () => {
    for (const { name, at } of places) session.set(name, at);
  };
  const kind = session.strings.stability[stability];
  const name = places.map(({ name, at, unit }) => `${spoken(name)} = ${quantity(at, unit)}`).join(", ");
  return html`<button class="chip math" title=${name} aria-pressed=${here} @click=${go}>
    ${places.map(({ at, unit }) => quantity(at, unit, 3)).join(", ")} <span class="unseen">${kind}</span>
  </button>`;
}

function equilibria(session: Session) {
  const { report, strings } = session;
  const row = (stability: Equilibrium["stability"]) => {
    const positions = report.equilibria.filter((each) => each.stability === stability);
    if (!positions.length) return nothing;
    return html`<span class="hint" aria-hidden="true"><span class="mark ${stability}"></span>${strings.stability[stability]}</span>
      <span class="chips">${positions.map((position) => equilibrium(session, position))}</span>`;
  };
  return html`<div class="equilibria">
    <p class="caption">${strings.goTo}</p>${row("stable")}${row("neutral")}${row("unstable")}
  </div>`;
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
    ${report.equilibria.length ? equilibria(session) : nothing}
  </div>`;
}
