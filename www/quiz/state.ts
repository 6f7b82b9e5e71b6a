// A quiz in progress, as one short string. docs/quizzes.md gives the format, which is released.
import type { Input } from "./questions/question.js";

const VERSION = 1;
/** What SCORM 1.2 can hold. */
export const LIMIT = 4096;

export const STATUSES = ["open", "wrong", "right", "shown"] as const;

export interface Work {
  /** `wrong` lasts until the input is changed. */
  status: (typeof STATUSES)[number];
  attempts: number;
  hints: number;
  /** Left out if it was dropped to save room. */
  input?: Input | undefined;
}

export interface State {
  /** The seed that the page set, and the one in hand, which differs after "Another one". */
  base: number;
  seed: number;
  /** The index of the question on show; past the last, the result. */
  at: number;
  /** By the question's key. */
  answers: Map<string, Work>;
}

export const isFinished = ({ status }: Work) => status === "right" || status === "shown";

/** To fit the limit, inputs are dropped: first those that no longer matter, then the rest; then whole answers. */
export function encode({ base, seed, at, answers }: State, limit = LIMIT): string {
  const rows = [...answers].map(([key, work]) => {
    const row = [STATUSES.indexOf(work.status), work.attempts, work.hints, work.input];
    return { key, row, finished: isFinished(work) };
  });
  const text = () =>
    JSON.stringify({ v: VERSION, base, seed, at, answers: Object.fromEntries(rows.map(({ key, row }) => [key, row])) });
  for (const { row } of [...rows].sort((a, b) => Number(b.finished) - Number(a.finished)))
    if (text().length > limit) row.pop();
  while (text().length > limit && rows.length) rows.pop();
  return text();
}

const isCount = (value: unknown): value is number => Number.isSafeInteger(value) && (value as number) >= 0;

/** None for a text that is not a state of this version. A faulty answer in it is left out. */
export function decode(text: string): State | undefined {
  try {
    const { v, base, seed, at, answers } = JSON.parse(text);
    if (v !== VERSION || ![base, seed, at].every(isCount)) return undefined;
    const works = Object.entries(answers).flatMap(([key, row]): [string, Work][] => {
      const [index, attempts, hints, input] = Array.isArray(row) ? row : [];
      const status = isCount(index) ? STATUSES[index] : undefined;
      const sound = typeof input === "string" || (Array.isArray(input) && input.every(Number.isFinite));
      return status && isCount(attempts) && isCount(hints)
        ? [[key, { status, attempts, hints, input: sound ? input : undefined }]]
        : [];
    });
    return { base, seed, at, answers: new Map(works) };
  } catch {
    return undefined;
  }
}
