// The marking that all questions with options share.
import type { Dice } from "../dice.js";
import type { Input, Mark, Option, Question, Row, Text } from "./question.js";

export interface Choice extends Option {
  right: boolean;
  /** Why it is right or wrong. */
  because?: Text | undefined;
  /** The name of the mistake, if it is wrongly ticked or left out. */
  mistake?: string;
}

export interface ChoiceRow extends Omit<Row, "options" | "order"> {
  choices: Choice[];
}

export const isTicked = (input: Input, row: number, option: number) => Boolean((Number(input[row]) >> option) & 1);

const bitsOf = (choices: Choice[]) => choices.reduce((bits, { right }, i) => bits | (Number(right) << i), 0);

function mark(rows: ChoiceRow[], input: Input): Mark {
  if (rows.some((_, row) => !input[row])) return { verdict: "unreadable", feedback: (w) => w.choose(rows.length) };
  const all = rows.flatMap(({ choices }, row) =>
    choices.map((own, i) => ({ ...own, ticked: isTicked(input, row, i) })),
  );
  const fault = all.find(({ right, ticked }) => ticked && !right) ?? all.find(({ right, ticked }) => right && !ticked);
  if (!fault) {
    const reasons = [...new Set(all.flatMap(({ right, because }) => (right && because ? because : [])))];
    return { verdict: "correct", feedback: (w) => reasons.map((because) => because(w)).join(w.space) };
  }
  // The reason why an option is right would give it away.
  const feedback: Text | undefined = fault.ticked ? fault.because : (w) => w.oneIsMissing;
  const parts = fault.part && fault.ticked ? [fault.part] : [];
  return { verdict: "wrong", mistake: fault.ticked ? fault.mistake : "incomplete", parts, feedback };
}

/** With `dice`, the options are shuffled. */
export function choices(rows: ChoiceRow[], dice?: Dice): Pick<Question, "control" | "blank" | "solution" | "mark"> {
  const shown = rows.map(({ choices: options, ...row }) => {
    const order = [...options.keys()];
    return { ...row, options, order: dice?.shuffled(order) ?? order };
  });
  return {
    control: { type: "choices", rows: shown },
    blank: rows.map(() => 0),
    solution: rows.map(({ choices }) => bitsOf(choices)),
    mark: (input) => mark(rows, input),
  };
}
