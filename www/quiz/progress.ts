// What the student has done, kept in this browser alone. docs/quizzes.md gives the format, which is released:
// a change needs a new version, and a reader for the old one.

const KEY = "virtual-work:progress";
const VERSION = 1;
const CHANGED = "vw-progress";

export interface Progress {
  /** How many questions are finished, out of `total`. */
  done: number;
  total: number;
  /** From 0 to 100. */
  score: number;
  /** The best score of a finished quiz. */
  best: number | null;
  /** The widget's `quizState`. */
  state: string;
}

type Quizzes = Record<string, Progress>;

/** Stands in for the storage where that is refused, full, or holds a later version's progress. */
let unsaved: Quizzes | undefined;

const isProgress = (entry: Partial<Progress> | null): entry is Progress =>
  [entry?.done, entry?.total, entry?.score, entry?.best ?? 0].every(Number.isFinite) &&
  typeof entry?.state === "string";

/** By the quiz's id. */
export function readProgress(): Quizzes {
  if (unsaved) return unsaved;
  try {
    const { version, quizzes } = JSON.parse(localStorage.getItem(KEY) ?? "");
    if (version > VERSION) unsaved = {};
    if (version !== VERSION) return {};
    return Object.fromEntries(Object.entries(quizzes as Quizzes).filter(([, entry]) => isProgress(entry)));
  } catch {
    return {};
  }
}

const serialized = (quizzes: Quizzes, indent?: number) => JSON.stringify({ version: VERSION, quizzes }, null, indent);

function write(quizzes: Quizzes): void {
  try {
    if (unsaved) unsaved = quizzes;
    else if (Object.keys(quizzes).length) localStorage.setItem(KEY, serialized(quizzes));
    else localStorage.removeItem(KEY);
  } catch {
    unsaved = quizzes;
  }
  dispatchEvent(new Event(CHANGED));
}

export function saveProgress(id: string, progress: Omit<Progress, "best">): void {
  const quizzes = readProgress();
  const before = quizzes[id]?.best ?? null;
  const best = progress.done === progress.total ? Math.max(before ?? 0, progress.score) : before;
  write({ ...quizzes, [id]: { ...progress, best } });
}

/** Of one quiz, or of all. */
export function clearProgress(id?: string): void {
  write(Object.fromEntries(Object.entries(readProgress()).filter(([own]) => id !== undefined && own !== id)));
}

/** The text of a JSON file. */
export const exportProgress = (): string => serialized(readProgress(), 2);

/** Calls back after each change, in this page or in another tab. Returns a function that stops it. */
export function onProgress(callback: () => void): () => void {
  const types = [CHANGED, "storage"];
  for (const type of types) addEventListener(type, callback);
  return () => {
    for (const type of types) removeEventListener(type, callback);
  };
}
