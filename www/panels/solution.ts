// The seam to www/steps, the worked solution, which is loaded lazily and keeps no state of the lesson.
import type { CSSResult, TemplateResult } from "lit";
import type { Model } from "../engine/index.js";
import type { Layer } from "../figure/index.js";
import type { Language } from "../text/language.js";

/** Counted from 1. */
export type Step = number | "all";

export interface SolutionState {
  model: Model;
  lang: Language;
  /** The name of the question to solve; undefined if the model asks none. */
  question: string | undefined;
  /** As the page or the user last named it: it may not be one that this question offers. */
  method: string | undefined;
  /** It may lie past the last step. */
  step: Step;
  /** The parts that are pointed at, here or in the figure. */
  highlight: readonly string[];
  /** Changes whenever the model does: its pose, a given, a trial value or its questions. */
  revision: number;
}

export interface SolutionListener {
  stepped(step: Step): void;
  methodChosen(method: string): void;
  /** The pointer or the focus is on a term about these parts; none when it leaves. */
  pointed(parts: readonly string[]): void;
  /** Says this through the widget's live region. */
  announce(text: string): void;
}

/** What the figure shows at a step. */
export interface StepFigure {
  layers: readonly Layer[];
  /** The name of the question whose constraint is released. */
  release?: string | undefined;
  /** The index of the one freedom that is varied, the others being held. */
  freedom?: number | undefined;
  /** What the terms of its formulas are about, so that the figure draws those. */
  terms?: readonly string[] | undefined;
  /** Lit while the user points at nothing. */
  highlight?: readonly string[] | undefined;
}

export interface SolutionModule {
  styles: CSSResult;
  renderSolution(state: SolutionState, listener: SolutionListener): TemplateResult;
  stepFigure(state: SolutionState): StepFigure | undefined;
  /** The closed form of an answer, without its name. */
  answerFormula(state: SolutionState, name: string): TemplateResult | undefined;
}
