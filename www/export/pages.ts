// Single files that need nothing else. What they do once they are opened is in www/player.
import { type Assignment, type Site, STANDALONE } from "./assignment.js";
import { escaped, inlineScript, pageMarkup, widgetMarkup } from "./markup.js";
import { distinctSeeds } from "./seeds.js";

async function selfContained({ title, settings }: Assignment, body: string, player: string, site: Site) {
  // The player comes first, so that it hears every widget's first event.
  const scripts = await Promise.all([`player/${player}.js`, STANDALONE].map((path) => site.read(path)));
  return pageMarkup(settings.lang, title, body, scripts.map(inlineScript));
}

/** The problems, one under another. In a SCORM package, `player` is the one that talks to the platform. */
export function offlinePage(assignment: Assignment, site: Site, player: "page" | "scorm" = "page"): Promise<string> {
  const { title, sources, settings } = assignment;
  const heading = sources.length > 1 ? `<h1>${escaped(title)}</h1>\n` : "";
  const widgets = sources.map((source) => widgetMarkup(source, settings));
  return selfContained(assignment, `<main>\n${heading}${widgets.join("\n")}\n</main>`, player, site);
}

/** A section for each variant. The sheet and its key have the same seeds, and so the same numbers. */
export async function worksheet(assignment: Assignment, site: Site, side: "questions" | "key"): Promise<string> {
  const { title, sources, settings } = assignment;
  const { lang, method, seed } = settings;
  const first = Number(seed ?? 1);
  const shown = side === "key" ? { mode: "steps", step: "all", method } : { mode: "figure" };
  const sheets = (await distinctSeeds(sources, first, assignment.variants)).map((seed, i) => {
    const own = { ...shown, lang, theme: "light", seed: `${seed}` };
    const problems = sources.map((source) => `<article>${widgetMarkup(source, own)}</article>`);
    return `<section data-variant="${i + 1}">\n${problems.join("\n")}\n</section>`;
  });
  const body = `<main class="${side}" data-title="${escaped(title)}">\n${sheets.join("\n")}\n</main>`;
  return selfContained(assignment, body, "worksheet", site);
}
