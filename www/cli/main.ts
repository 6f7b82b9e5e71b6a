#!/usr/bin/env node
// The `virtual-work` command. It exits with 1 if the model has an error, and with 2 if it could not get as far as a model.
import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { load } from "../engine/node.js";
import { FORMATS } from "../steps/export.js";
import { type Language, languageOf } from "../text/language.js";
import type { Command } from "./command.js";
import { describeDiagnostic } from "./diagnostic.js";
import { solve } from "./solve.js";
import { steps } from "./steps.js";
import { STRINGS } from "./strings.js";

const commands = new Map<string, Command>([
  ["solve", solve],
  ["steps", steps],
]);

const OPTIONS = {
  json: { type: "boolean" },
  lang: { type: "string" },
  method: { type: "string" },
  format: { type: "string" },
  help: { type: "boolean", short: "h" },
} as const;

const CHOICES = { method: ["geometric", "analytical", "one-at-a-time"], format: FORMATS };

/** A mistake on the command line, or a file that cannot be read. */
class Refusal extends Error {}

function readModel(file: string, lang: Language): string {
  try {
    // File descriptor 0 is standard input.
    return new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(file === "-" ? 0 : file));
  } catch (error) {
    const { code = "" } = error as NodeJS.ErrnoException;
    const { fileFaults, unreadable } = STRINGS[lang];
    throw new Refusal(fileFaults[code]?.(file) ?? unreadable(file, code));
  }
}

async function main(): Promise<number> {
  // Not strict, since Node's own complaints are in English alone.
  const { values, positionals, tokens } = parseArgs({ options: OPTIONS, strict: false, tokens: true });
  const tag = values.lang ?? "en";
  const lang = languageOf(String(tag));
  const strings = STRINGS[lang];
  const [name, file, ...extra] = positionals;
  if (values.help || name === "help") {
    console.log(strings.help);
    return 0;
  }
  for (const token of tokens)
    if (token.kind === "option" && !Object.hasOwn(OPTIONS, token.name))
      throw new Refusal(strings.noOption(token.rawName));
  if (lang === "en" && !/^en(?![a-z])/i.test(String(tag))) throw new Refusal(strings.noLanguage);
  for (const [option, choices] of Object.entries<readonly unknown[]>(CHOICES))
    if (option in values && !choices.includes(values[option]))
      throw new Refusal(strings.noChoice(option, choices.join(", ")));
  if (name === undefined) throw new Refusal(strings.help);
  const command = commands.get(name);
  if (!command) throw new Refusal(strings.noCommand(name));
  if (file === undefined || extra.length) throw new Refusal(strings.oneFile(name));

  const source = readModel(file, lang);
  const model = await load(source);
  const report = model.solve(lang);
  const output = command({ model, report, lang, options: values });
  if (output) console.log(output);
  if (!values.json) for (const each of report.diagnostics) console.error(describeDiagnostic(each, file, source, lang));
  return report.diagnostics.some(({ severity }) => severity === "error") ? 1 : 0;
}

process.exitCode = await main().catch((error) => {
  if (!(error instanceof Refusal)) throw error;
  console.error(error.message);
  return 2;
});
