// A student's attempt at a set of problems, as `cmi.suspend_data` holds it.
//
// Version 1:  1;BEST,FINISHED,LENGTH;BEST,FINISHED,LENGTH|STATESTATE
// The quizzes' own states follow the bar as they are, so that none grows by being escaped.

const VERSION = "1";
const CAPACITY = 4096;
/** The most that a problem takes before the bar. */
const HEADING = ";100.00,1,4096".length;

export interface Standing {
  /** The best score so far, from 0 to 100. */
  best: number;
  finished: boolean;
  state: string;
}

/** The characters that each quiz may use for its state. */
export const stateLimit = (problems: number) => Math.floor((CAPACITY - VERSION.length - 1) / problems) - HEADING;

export function writeAttempt(standings: readonly Standing[]): string {
  const headings = standings.map(({ best, finished, state }) => [best.toFixed(2), Number(finished), state.length]);
  return `${[VERSION, ...headings].join(";")}|${standings.map(({ state }) => state).join("")}`;
}

/** What cannot be read is a fresh start. */
export function readAttempt(data: string, problems: number): Standing[] {
  const [version, ...headings] = data.split("|", 1).join("").split(";");
  let end = data.indexOf("|") + 1;
  return Array.from({ length: problems }, (_, i) => {
    const [best, finished, length] = (version === VERSION && headings[i]?.split(",").map(Number)) || [];
    const start = end;
    end += length || 0;
    return { best: Math.min(100, best || 0), finished: finished === 1, state: data.slice(start, end) };
  });
}
