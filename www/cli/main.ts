#!/usr/bin/env node
// The `virtual-work` command. It exits with 1 if the model has an error, and with 2 if it could not get as far as a model.
import { parseArgs } from "node:util";
import { load } from "../engine/node.js";
import { FORMATS } from "../steps/export.js";
import { languageOf } from "../text/language.js";
import type { Command } from "./command.js";
import { describeDiagnostic } from "./diagnostic.js";
import { EXPORT_CHOICES, EXPORT_OPTIONS, exportModels } from "./export.js";
import { Refusal, readModel } from "./files.js";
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
  ...EXPORT_OPTIONS,
  help: { type: "boolean", short: "h" },
} as const;

const CHOICES = { method: ["geometric", "analytical", "one-at-a-time"], format: FORMATS, ...EXPORT_CHOICES };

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
  if (name === "export") return exportModels(positionals.slice(1), values, lang);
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
