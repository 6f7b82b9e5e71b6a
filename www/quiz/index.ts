/**
 * The quiz, which the element loads for `mode="quiz"`.
 *
 * A seed gives a `variant` of the model. From what the engine says of that `problem`, `questions/` are
 * made, and a `run` holds the student's work on them. The `Quiz` keeps it as a `state`, in the
 * browser's `progress` or with the page, and `view/` draws it.
 */
import { unsafeCSS } from "lit";
import { adopt } from "../panels/lazy.js";
import solutionStyles from "../steps/steps.css";
import styles from "./quiz.css";
import { Quiz, type QuizHost, type SourceFor } from "./quiz.js";

export type { HandedState, Quiz } from "./quiz.js";

const sheets = [solutionStyles, styles].map(unsafeCSS);

/** None if the model has no figure. */
export function openQuiz(host: QuizHost, sourceFor: SourceFor): Quiz | undefined {
  const quiz = Quiz.open(host, sourceFor);
  if (host.shadowRoot) adopt(host.shadowRoot, sheets);
  return quiz;
}
