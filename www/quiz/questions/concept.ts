// The questions that the model writes itself.
import type { Passage } from "../../engine/index.js";
import { inLanguage } from "../../text/language.js";
import type { Dice } from "../dice.js";
import type { Problem } from "../problem.js";
import { type Choice, choices } from "./choice.js";
import { PLAIN, type Question, type Text } from "./question.js";

/** A row's ticks are the bits of one number. */
const MOST_OPTIONS = 30;

const textOf =
  ({ text }: Passage): Text =>
  (w) =>
    inLanguage(text, w.lang) ?? "";

export function concept({ model }: Problem, dice: Dice): Question[] {
  const written: { prompt: Text; identity: string; options: Choice[] }[] = [];
  for (const passage of model.passages()) {
    const { keyword, text } = passage;
    if (keyword === "question") written.push({ prompt: textOf(passage), identity: "", options: [] });
    const question = written.at(-1);
    const option = question?.options.at(-1);
    if (!question) continue;
    if (keyword === "because" && option) option.because = textOf(passage);
    if (keyword === "right" || keyword === "wrong")
      question.options.push({ label: textOf(passage), right: keyword === "right" });
    // A better explanation or translation leaves it the same question.
    if (keyword !== "because") question.identity += `${keyword} ${inLanguage(text, "en")}\n`;
  }
  return written.flatMap(({ prompt, identity, options }): Question[] => {
    const shown = options.slice(0, MOST_OPTIONS);
    const rights = shown.filter(({ right }) => right).length;
    const note: Text | undefined = rights > 1 ? (w) => w.tickAll : undefined;
    const marking = choices([{ several: rights > 1, choices: shown }], dice);
    return rights ? [{ kind: "concept", identity, prompt, note, ...marking, picture: () => ({ layers: PLAIN }) }] : [];
  });
}
