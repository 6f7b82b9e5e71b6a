import type { Model, Report } from "../engine/index.js";
import type { Language } from "../text/language.js";

/** Returns what to print. The caller prints the diagnostics and sets the exit status. */
export type Command = (input: {
  model: Model;
  report: Report;
  lang: Language;
  options: Record<string, string | boolean | undefined>;
}) => string;
