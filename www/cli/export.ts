// `virtual-work export`: the command line's side of www/export.
import { writeFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { parse } from "node:path";
import { load } from "../engine/node.js";
import { type Assignment, FILES, MODES, MOST, PER_STUDENT, type Site, SNIPPETS, siteAddress } from "../export/index.js";
import { inLanguage, type Language } from "../text/language.js";
import { describeDiagnostic } from "./diagnostic.js";
import { STRINGS } from "./export-strings.js";
import { Refusal, readModel } from "./files.js";

const TEXT = { type: "string" } as const;
export const EXPORT_OPTIONS = {
  site: TEXT,
  out: TEXT,
  mode: TEXT,
  theme: TEXT,
  seed: TEXT,
  variants: TEXT,
  title: TEXT,
};
export const EXPORT_CHOICES = { mode: MODES, theme: ["light", "dark"] };

type Options = Record<string, string | boolean | undefined>;

function readOptions(form: string, options: Options, lang: Language) {
  const strings = STRINGS[lang];
  const text = (name: string) => {
    const value = options[name];
    if (typeof value === "boolean") throw new Refusal(strings.noValue(name));
    return value;
  };
  const whole = (name: string, most: number) => {
    const value = text(name);
    if (value !== undefined && !(/^[1-9]\d*$/.test(value) && Number(value) <= most))
      throw new Refusal(strings.whole(name, most));
    return value;
  };
  const settings = {
    lang,
    mode: text("mode"),
    theme: text("theme"),
    method: text("method"),
    seed: form === "scorm" && options.seed === PER_STUDENT ? PER_STUDENT : whole("seed", MOST.seed),
  };
  const variants = Number(whole("variants", MOST.variants) ?? 4);
  return { settings, variants, address: siteAddress(text("site") ?? ""), out: text("out"), title: text("title") };
}

/** The model's text and title; nothing if it has an error. */
async function readProblem(file: string, lang: Language) {
  const source = readModel(file, lang);
  const model = await load(source);
  const { diagnostics } = model.solve(lang);
  for (const each of diagnostics) console.error(describeDiagnostic(each, file, source, lang));
  if (diagnostics.some(({ severity }) => severity === "error")) return undefined;
  const name = file === "-" ? "problem" : parse(file).name;
  return { source, name, title: inLanguage(model.outline()?.title ?? {}, lang) ?? name };
}

function write(file: string, content: string | Uint8Array, lang: Language): void {
  try {
    writeFileSync(file, content);
    console.log(file);
  } catch (error) {
    throw new Refusal(STRINGS[lang].unwritable(file, (error as NodeJS.ErrnoException).code ?? ""));
  }
}

const isIn = <T extends object>(table: T, key: string): key is keyof T & string => Object.hasOwn(table, key);

/** Returns the exit status. */
export async function exportModels([form = "", ...files]: string[], options: Options, lang: Language): Promise<number> {
  const strings = STRINGS[lang];
  const snippet = isIn(SNIPPETS, form) ? SNIPPETS[form] : undefined;
  const makeFiles = isIn(FILES, form) ? FILES[form] : undefined;
  if (!files.length || !(snippet || makeFiles)) throw new Refusal(strings.help);
  const most = snippet ? 1 : MOST.problems;
  if (files.length > most) throw new Refusal(strings.tooMany(form, most));
  const { settings, variants, address, out, title } = readOptions(form, options, lang);
  if (snippet && !address) throw new Refusal(strings.site);

  const problems = [];
  for (const file of files) problems.push(await readProblem(file, lang));
  const [first, ...others] = problems;
  if (!first || !others.every((each) => each !== undefined)) return 1;
  const sources = [first.source, ...others.map(({ source }) => source)] as const;
  const assignment: Assignment = { title: title ?? first.title, sources, settings, variants };
  const site: Site = {
    address: address ?? "",
    read: (path) => readFile(new URL(`../${path}`, import.meta.url), "utf8"),
  };

  if (snippet) {
    const text = await snippet(assignment, site);
    if (text === undefined) throw new Refusal(strings.tooLong);
    if (out) write(out, `${text}\n`, lang);
    else console.log(text);
  }
  for (const [i, { ending, content }] of ((await makeFiles?.(assignment, site)) ?? []).entries()) {
    const named = i ? out?.replace(/(\.html?)?$/i, "-key.html") : out;
    write(named ?? first.name + ending, content, lang);
  }
  return 0;
}
