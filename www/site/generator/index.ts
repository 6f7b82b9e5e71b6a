// Writes the course's pages, models and thumbnails. It runs in Node when the site is built: see scripts/site.js.
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { start } from "../../engine/instance.js";
import { contents, gallery, showcase } from "./blocks.js";
import { LANGUAGES, readEdition, readProblem, readProblems } from "./course.js";
import { renderMarkdown } from "./markdown.js";
import { bundleOf, renderEntrance, renderPage, scriptsOf } from "./shell.js";
import { thumbnail } from "./thumbnails.js";

const WORKED_EXAMPLES = ["ellipsograph", "two-rods", "multi-span-beam", "sleeve-and-spring"];

/** Returns the modules that the pages load, by their names in dist/site/. */
export async function writeSite(www: string, dist: string): Promise<Record<string, string>> {
  const course = join(www, "course");
  const write = (path: string, text: unknown) => {
    mkdirSync(dirname(join(dist, path)), { recursive: true });
    writeFileSync(join(dist, path), `${text}`);
  };

  start(Promise.resolve(readFileSync(join(dist, "virtual-work.wasm"))));
  const problems = await readProblems(join(course, "gallery"));
  const examples = await Promise.all(WORKED_EXAMPLES.map((name) => readProblem(join(www, "examples", `${name}.vw`))));
  for (const folder of ["gallery", "models", "quizzes"])
    cpSync(join(course, folder), join(dist, folder), { recursive: true });
  for (const [folder, list] of Object.entries({ gallery: problems, examples }))
    for (const { name, source } of list) write(`${folder}/${name}.svg`, await thumbnail(source));
  const index = problems.map(({ name, outline: { title, topics } }) => ({ name, title, topics }));
  write("gallery/index.json", JSON.stringify(index));

  const scripts = ["site/entrance.ts"];
  write("index.html", renderEntrance());
  for (const lang of LANGUAGES) {
    const edition = readEdition(course, lang);
    const studio = edition.pages.some(({ id }) => id === "studio");
    const blocks = {
      contents: () => contents(edition),
      showcase: () => showcase(examples, lang),
      gallery: () => gallery(problems, lang, studio),
    };
    for (const page of edition.pages) {
      try {
        const { body, sections } = renderMarkdown(page.markdown, blocks);
        write(`${lang}/${page.id}.html`, renderPage(edition, page, body, sections));
      } catch (error) {
        throw new Error(`pages/${lang}/${page.id}.md: ${(error as Error).message}`);
      }
      scripts.push(...scriptsOf(page));
    }
  }
  return Object.fromEntries(scripts.map((script) => [bundleOf(script), join(www, script)]));
}
