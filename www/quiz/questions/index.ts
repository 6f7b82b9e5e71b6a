// A quiz's questions, in the order of the method's five steps.
import { hash } from "../../text/seed.js";
import { Dice } from "../dice.js";
import type { Problem } from "../problem.js";
import { concept } from "./concept.js";
import { centre, displacement } from "./displacement.js";
import { forces } from "./forces.js";
import type { Kind, Question } from "./question.js";
import { release } from "./release.js";
import { constraint, freedom, stability } from "./system.js";
import { equation, formula, number, ratio } from "./typed.js";

export const STEPS = ["system", "forces", "displacements", "equation", "solution"] as const;

/** What makes each kind, and the step that it belongs to. A kind that a model cannot pose makes nothing. */
export const KINDS: Record<
  Kind,
  { make(problem: Problem, dice: Dice, source: string): Question[]; step?: (typeof STEPS)[number] }
> = {
  constraint: { make: constraint, step: "system" },
  freedom: { make: freedom, step: "system" },
  release: { make: release, step: "system" },
  forces: { make: forces, step: "forces" },
  displacement: { make: displacement, step: "displacements" },
  centre: { make: centre, step: "displacements" },
  ratio: { make: ratio, step: "displacements" },
  equation: { make: equation, step: "equation" },
  formula: { make: formula, step: "solution" },
  number: { make: number, step: "solution" },
  stability: { make: stability, step: "solution" },
  concept: { make: concept },
};

const isKind = (word: string): word is Kind => Object.hasOwn(KINDS, word);

/** `wanted` names the kinds, in order. If they give nothing, or there are none, the whole chain is asked. */
export function questionsOf(problem: Problem, source: string, wanted = ""): Question[] {
  // Each kind has dice of its own, so that adding one to a lesson leaves the others as they were.
  const make = (kinds: string[]) =>
    [...new Set(kinds)]
      .filter(isKind)
      .flatMap((kind) => KINDS[kind].make(problem, new Dice(hash(kind + problem.seed)), source));
  const chosen = make(wanted.toLowerCase().split(/[\s,]+/));
  // The supports of a structure are all of one class.
  return chosen.length
    ? chosen
    : make(Object.keys(KINDS).filter((kind) => kind !== "constraint" || problem.report.dof));
}
