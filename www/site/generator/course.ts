// Reads www/course: its pages in both languages, their order, and the gallery's problems.
import { readdirSync, readFileSync } from "node:fs";
import { basename, extname, join } from "node:path";
import { load, type Outline } from "../../engine/index.js";
import type { Language } from "../../text/language.js";

export const LANGUAGES: readonly Language[] = ["en", "zh"];

export interface Page {
  id: string;
  title: string;
  /** For menus. */
  short: string;
  /** One sentence, under the title and on the contents page. */
  lead: string;
  /** A module of its own, from www/. */
  script: string | undefined;
  /** A class for the page: `wide` gives it the window's whole width. */
  layout: string | undefined;
  markdown: string;
}

export interface Problem {
  name: string;
  source: string;
  outline: Outline;
}

/** The course in one language. */
export interface Edition {
  lang: Language;
  pages: Page[];
  lessons: Page[];
  resources: Page[];
  menu: Page[];
}

const stem = (file: string) => basename(file, extname(file));

function readPage(file: string): Page {
  const text = readFileSync(file, "utf8").replaceAll("\r\n", "\n");
  const [, head = "", markdown = ""] = /^\uFEFF?---\n([\s\S]*?)\n---\n([\s\S]*)/.exec(text) ?? [];
  const fields = Object.fromEntries([...head.matchAll(/^(\w+):\s*(.*)$/gm)].map(([, key, value]) => [key, value]));
  const { title, short = title, lead = "", script, layout } = fields;
  if (!title) throw new Error(`${file} must begin with a "title:" line between two "---" lines.`);
  return { id: stem(file), title, short, lead, script, layout, markdown };
}

/** Both languages have the same pages: a file that only one has is reported as missing from the other. */
export function readEdition(folder: string, lang: Language): Edition {
  const files = new Set(LANGUAGES.flatMap((each) => readdirSync(join(folder, "pages", each))));
  const pages = [...files]
    .filter((file) => file.endsWith(".md"))
    .map((file) => readPage(join(folder, "pages", lang, file)));
  const contents: Record<string, string[]> = JSON.parse(readFileSync(join(folder, "contents.json"), "utf8"));
  const listed = (list: string) =>
    (contents[list] ?? []).map((id) => {
      const page = pages.find((each) => each.id === id);
      if (!page) throw new Error(`contents.json lists "${id}", but there is no pages/${lang}/${id}.md.`);
      return page;
    });
  return { lang, pages, lessons: listed("lessons"), resources: listed("resources"), menu: listed("menu") };
}

export async function readProblem(file: string): Promise<Problem> {
  const source = readFileSync(file, "utf8");
  const model = await load(source);
  const outline = model.outline();
  const faults = model.solve().diagnostics.map(({ line, message }) => `${file}:${line}: ${message}`);
  if (!outline) throw new Error(faults.join("\n"));
  return { name: stem(file), source, outline };
}

export const readProblems = (folder: string) =>
  Promise.all(
    readdirSync(folder)
      .filter((file) => file.endsWith(".vw"))
      .map((file) => readProblem(join(folder, file))),
  );
