import { exportSteps, type Format } from "../steps/export.js";
import { STRINGS } from "../steps/strings.js";
import type { Command } from "./command.js";

/** The worked solution of every question. Those that are solved together come once. */
export const steps: Command = ({ model, lang, options }) => {
  const outline = model.outline();
  if (!outline) return "";
  const method = options.method as string | undefined;
  const solutions = [model.steps(lang, method)];
  for (const { name } of outline.questions)
    if (!solutions.some(({ questions }) => questions.includes(name))) solutions.push(model.steps(lang, method, name));
  if (options.json) return JSON.stringify(solutions, null, 2);
  const title = outline.title[lang] ?? outline.title.en ?? outline.title.zh;
  const heading = (questions: string[]) =>
    [title, questions.length ? STRINGS[lang].find(questions) : ""].filter(Boolean).join(" — ");
  const format = (options.format ?? "text") as Format;
  return solutions.map((solution) => exportSteps(solution, format, heading(solution.questions))).join("\n\n\n");
};
