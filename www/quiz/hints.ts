// Hints are the worked solution, a sentence and its formulas at a time.
import type { Block, Step } from "../engine/index.js";
import type { Problem } from "./problem.js";
import { KINDS } from "./questions/index.js";
import type { Question } from "./questions/question.js";
import type { Words } from "./strings/index.js";

export class Hints {
  private readonly solutions = new Map<string, Step[]>();

  constructor(private readonly problem: Problem) {}

  /** The whole worked solution of a question of the model; by default, of the one that is guided. */
  steps({ lang }: Words, about = this.problem.asked[0]?.name): Step[] {
    const key = `${lang} ${about}`;
    const steps = this.solutions.get(key) ?? this.problem.model.steps(lang, "geometric", about).steps;
    this.solutions.set(key, steps);
    return steps;
  }

  /** The part of the worked solution that answers a question. */
  working({ kind, about }: Question, words: Words): Block[] {
    const { asked, freedom } = this.problem;
    const guided = about === undefined || about === asked[0]?.name;
    // A further question has had no steps of its own, so it gets them all.
    const isOwn = (step: Step) =>
      guided ? step.kind === KINDS[kind].step && (step.freedom ?? freedom) === freedom : step.kind !== "system";
    return kind === "concept"
      ? []
      : this.steps(words, about)
          .filter(isOwn)
          .flatMap(({ blocks }) => blocks);
  }

  /** What goes with an answer that is shown. A formula's result line would tell the number, which is asked next. */
  explanation(question: Question, words: Words): Block[] {
    return question.kind === "formula" ? this.of(question, words).slice(1).flat() : this.working(question, words);
  }

  /** A nudge, then the working up to its result. */
  of(question: Question, words: Words): Block[][] {
    const nudge = words.nudges[question.kind];
    const nudges: Block[][] = nudge ? [[{ kind: "text", spans: [{ text: nudge }] }]] : [];
    // The first step of a solution says nothing of classes, and the last tells the stability outright.
    const blocks = ["constraint", "stability"].includes(question.kind) ? [] : this.working(question, words);
    const paragraphs: Block[][] = [];
    for (const block of blocks) {
      if (block.kind === "text" || !paragraphs.length) paragraphs.push([block]);
      else paragraphs.at(-1)?.push(block);
    }
    const result = paragraphs.findIndex((own) => own.some(({ kind }) => kind === "result"));
    // The first step ends with the release, which the count of freedoms does not need.
    const released = question.kind === "freedom" && this.problem.release ? -1 : undefined;
    return [...nudges, ...paragraphs.slice(question.kind === "release" ? -1 : 0, result < 0 ? released : result)];
  }
}
