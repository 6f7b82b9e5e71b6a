// The worked solution: a panel that shows the engine's steps, one after another or all together.
import { html, nothing, type TemplateResult, unsafeCSS } from "lit";
import { ref } from "lit/directives/ref.js";
import type { Model, Span, Step, Steps } from "../engine/index.js";
import type { Layer } from "../figure/index.js";
import type { SolutionListener, SolutionState, StepFigure } from "../panels/solution.js";
import { block, formula } from "./blocks.js";
import { exportSteps } from "./export.js";
import css from "./steps.css";
import { STRINGS } from "./strings.js";

export const styles = unsafeCSS(css);

const written = new WeakMap<Model, { key: string; solution: Steps }>();

function solutionOf({ model, lang, method, question, revision }: SolutionState): Steps {
  const key = [lang, method, question, revision].join();
  const last = written.get(model);
  const solution = last?.key === key ? last.solution : model.steps(lang, method, question);
  written.set(model, { key, solution });
  return solution;
}

/** From 1. */
const place = ({ step }: SolutionState, { steps }: Steps) =>
  step === "all" ? steps.length : Math.min(step, steps.length);

export function stepFigure(state: SolutionState): StepFigure | undefined {
  const solution = solutionOf(state);
  const { steps } = solution;
  const step = state.step === "all" ? steps.find(({ displaced }) => displaced) : steps[place(state, solution) - 1];
  if (!step) return undefined;
  const varied: Layer[] = step.displaced ? ["displacements", "ghost", "normals"] : [];
  const construction: Layer = solution.method === "geometric" && step.displaced ? "centres" : "coordinates";
  const layers: Record<Step["kind"], Layer[]> = {
    system: ["coordinates", "dimensions"],
    forces: ["loads", "coordinates"],
    displacements: [...varied, construction, ...(state.step === "all" ? (["loads"] as const) : [])],
    equation: ["loads", ...varied],
    solution: ["loads", "coordinates", "dimensions"],
  };
  const partsIn = ({ mathml = "" }: Span) =>
    [...mathml.matchAll(/data-part="([^"]*)"/g)].map(([, parts = ""]) => parts);
  // A sentence names many points that need no arrow, but a centre only if it is used.
  const terms = step.blocks.flatMap(({ kind, spans }) =>
    spans.flatMap(partsIn).filter((parts) => kind === "formulas" || parts.startsWith("centre:")),
  );
  return { layers: layers[step.kind], release: step.release ?? undefined, freedom: step.freedom ?? undefined, terms };
}

export function answerFormula({ model }: SolutionState, name: string): TemplateResult | undefined {
  const closed = model.formula(name);
  return closed ? formula(closed) : undefined;
}

function choice(
  label: string,
  options: [method: string, text: string, pressed: boolean][],
  listener: SolutionListener,
) {
  return html`<div class="segmented" role="group" aria-label=${label}>
    ${options.map(
      ([method, text, pressed]) =>
        html`<button aria-pressed=${pressed} @click=${() => listener.methodChosen(method)}>${text}</button>`,
    )}
  </div>`;
}

function choices({ method, methods }: Steps, { lang }: SolutionState, listener: SolutionListener) {
  const strings = STRINGS[lang];
  const geometric = method === "geometric";
  return html`<div class="choices" part="choices">
    ${
      methods.includes("geometric")
        ? choice(
            strings.method,
            [
              ["geometric", strings.geometric, geometric],
              ["analytical", strings.analytical, !geometric],
            ],
            listener,
          )
        : nothing
    }
    ${
      methods.includes("one-at-a-time") && !geometric
        ? choice(
            strings.variations,
            [
              ["analytical", strings.together, method === "analytical"],
              ["one-at-a-time", strings.singly, method !== "analytical"],
            ],
            listener,
          )
        : nothing
    }
  </div>`;
}

/** The parts that an element of a formula is about. */
const partsOf = (term: Element | null) => term?.getAttribute("data-part")?.split(" ") ?? [];

/** Marks the terms in place: new markup under the pointer would set off its events again. */
function light(marker: Element | undefined, highlight: readonly string[]): void {
  for (const term of marker?.parentElement?.querySelectorAll("[data-part]") ?? [])
    term.toggleAttribute(
      "data-lit",
      partsOf(term).some((part) => highlight.includes(part)),
    );
}

export function renderSolution(state: SolutionState, listener: SolutionListener): TemplateResult {
  const solution = solutionOf(state);
  const strings = STRINGS[state.lang];
  const { steps } = solution;
  const all = state.step === "all";
  const here = place(state, solution);
  const go = (to: number) => {
    const step = steps[to - 1];
    if (!step) return;
    listener.stepped(to);
    listener.announce(`${strings.progress(to, steps.length)}: ${step.title}`);
  };
  const point = ({ target }: Event) => {
    const parts = partsOf((target as Element).closest('[data-part]:not([data-part=""])'));
    if (parts.join() !== state.highlight.join()) listener.pointed(parts);
  };
  const copy = async ({ currentTarget }: Event) => {
    const button = currentTarget as HTMLElement;
    let outcome = strings.copied;
    try {
      await navigator.clipboard.writeText(exportSteps(solution, "latex"));
    } catch {
      outcome = strings.notCopied;
    }
    listener.announce(outcome);
    button.dataset.outcome = outcome;
    setTimeout(() => delete button.dataset.outcome, 2000);
  };
  return html`<div class="solution" part="solution">
    ${choices(solution, state, listener)}
    <div class="paging">
      ${
        all
          ? nothing
          : html`<button part="previous" aria-disabled=${here === 1} @click=${() => go(here - 1)}>${strings.previous}</button>
            <span class="hint">${strings.progress(here, steps.length)}</span>
            <button part="next" class="primary" aria-disabled=${here === steps.length} @click=${() => go(here + 1)}>${strings.next}</button>`
      }
    </div>
    <div class="steps" @pointerover=${point} @pointerleave=${() => listener.pointed([])}>
      ${steps.map(
        (step, index) => html`<section class="step ${all || index + 1 === here ? "" : "waiting"}" part="step">
          <h3><span class="number">${step.number}</span>${step.title}</h3>
          ${step.blocks.map(block)}
        </section>`,
      )}
      <span hidden ${ref((marker) => light(marker, state.highlight))}></span>
    </div>
    <div class="extras">
      <button part="show-all" @click=${() => listener.stepped(all ? 1 : "all")}>${all ? strings.stepByStep : strings.showAll}</button>
      <button part="copy" @click=${copy}><span>${strings.copy}</span></button>
    </div>
  </div>`;
}
