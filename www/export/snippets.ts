// What a teacher pastes into a page. Each names the published site, and holds one problem.
import { type Assignment, type Site, STANDALONE } from "./assignment.js";
import { writeLink } from "./link.js";
import { escaped, linkedScript, widgetMarkup } from "./markup.js";

export const link = ({ sources, settings }: Assignment, site: Site) => writeLink(site.address, sources[0], settings);

export async function iframe(assignment: Assignment, site: Site): Promise<string> {
  const address = await link(assignment, site);
  return `<iframe src="${escaped(address)}" title="${escaped(assignment.title)}" width="100%" height="720" style="border: 0" allowfullscreen></iframe>`;
}

/** A classic script loads from any host. Markdown leaves a `div` alone, as far as its first empty line. */
export function element(
  { sources, settings }: Pick<Assignment, "sources" | "settings">,
  site: Pick<Site, "address">,
): string {
  const widget = widgetMarkup(sources[0].replace(/\n\s*\n/g, "\n"), settings);
  return `<div>\n${linkedScript(new URL(STANDALONE, site.address).href)}\n${widget}\n</div>`;
}
