// One student's way through the questions on one variant. Nothing here touches the page.
import { hash } from "../text/seed.js";
import type { Input, Mark, Question } from "./questions/question.js";
import { isFinished, type State, type Work } from "./state.js";

export interface Item extends Work {
  question: Question;
  key: string;
  input: Input;
  /** That of the input as it stands, once it has been checked. */
  mark?: Mark | undefined;
}

/** 1 for an answer that was right at once, ½ for one that needed a hint or another try, 0 for one that was shown. */
export const creditOf = ({ status, attempts, hints }: Work): number =>
  status !== "right" ? 0 : attempts > 1 || hints > 0 ? 0.5 : 1;

function restored(question: Question, key: string, saved: Work | undefined): Item {
  const { blank, solution } = question;
  const fresh: Item = { question, key, status: "open", attempts: 0, hints: 0, input: blank };
  if (!saved) return fresh;
  const fits =
    typeof saved.input === typeof blank && (typeof blank === "string" || saved.input?.length === blank.length);
  const item: Item = {
    ...fresh,
    ...saved,
    input: (fits ? saved.input : undefined) ?? (isFinished(saved) ? solution : blank),
  };
  if (item.status === "open" || item.status === "shown") return item;
  if (!fits) return item.status === "right" ? { ...item, mark: { verdict: "correct" } } : { ...item, status: "open" };
  // Marked again, for its feedback, and in case the lesson has changed under it.
  const mark = question.mark(item.input);
  if (mark.verdict === (item.status === "right" ? "correct" : "wrong")) return { ...item, mark };
  return { ...fresh, input: item.input };
}

export class Run {
  readonly items: Item[];
  /** The index of the question on show. One past the last is the result. */
  at = 0;

  constructor(questions: readonly Question[], saved?: State) {
    const keys = new Set<string>();
    this.items = questions.map((question) => {
      let key = hash(question.kind + question.identity)
        .toString(36)
        .slice(-5);
      while (keys.has(key)) key += "+";
      keys.add(key);
      return restored(question, key, saved?.answers.get(key));
    });
    this.goTo(saved?.at ?? 0);
  }

  get item(): Item | undefined {
    return this.items[this.at];
  }

  /** A question may show what an earlier one asks for, so none is open before those are finished. */
  get reach(): number {
    const open = this.items.findIndex((item) => !isFinished(item));
    return open < 0 ? this.items.length : open;
  }

  get progress() {
    const total = this.items.length;
    const credit = this.items.reduce((sum, item) => sum + creditOf(item), 0);
    // Rounded down, so that only a faultless quiz is 100.
    return { done: this.items.filter(isFinished).length, total, score: Math.floor((100 * credit) / total) };
  }

  /** Those that have been touched. */
  get answers(): Map<string, Work> {
    const touched = (item: Item) =>
      item.status !== "open" || item.attempts || item.hints || item.input !== item.question.blank;
    return new Map(this.items.filter(touched).map((item) => [item.key, item]));
  }

  goTo(index: number): void {
    this.at = Math.min(index, this.reach);
  }

  enter(item: Item, input: Input): void {
    if (!isFinished(item)) Object.assign(item, { input, status: "open", mark: undefined });
  }

  /** What cannot be read costs no attempt. Nor does checking the same wrong answer again. */
  check(item: Item): Mark {
    const mark = item.question.mark(item.input);
    item.mark = mark;
    if (mark.verdict === "unreadable" || item.status !== "open") return mark;
    item.attempts++;
    item.status = mark.verdict === "correct" ? "right" : "wrong";
    return mark;
  }

  reveal(item: Item): void {
    Object.assign(item, { status: "shown", input: item.question.solution, mark: undefined });
  }
}
