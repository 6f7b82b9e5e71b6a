// The types of the element's events. All bubble, so they are declared for every element, the document and the window.
import type { Report } from "../engine/index.js";

export interface QuizProgress {
  /** From 0 to 100. */
  score: number;
  done: number;
  total: number;
  /** To be handed back as `quizState`. */
  state: string;
}

export interface VirtualWorkEvents {
  "vw-ready": CustomEvent<null>;
  "vw-error": CustomEvent<{ messages: string[] }>;
  "vw-change": CustomEvent<{ report: Report }>;
  "vw-step": CustomEvent<{ step: number | "all" }>;
  "vw-answer": CustomEvent<
    QuizProgress & {
      question: string;
      kind: string;
      answer: unknown;
      verdict: string;
      mistake?: string;
      attempts: number;
    }
  >;
  "vw-progress": CustomEvent<QuizProgress>;
  "vw-complete": CustomEvent<QuizProgress & { seed: number }>;
}

declare global {
  interface GlobalEventHandlersEventMap extends VirtualWorkEvents {}
}
