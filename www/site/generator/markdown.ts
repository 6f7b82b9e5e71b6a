// Markdown, with the few additions that docs/course.md lists.
import MarkdownIt from "markdown-it";
import { displayedFormula, inlineFormula } from "./formulas.js";
import { html, Markup } from "./markup.js";

export interface Section {
  id: string;
  title: Markup;
}

const markdown = new MarkdownIt({ html: true, typographer: true }).disable("replacements");

markdown.inline.ruler.before("escape", "formula", (state, silent) => {
  const match = /^\$([^\s$](?:[^$]*[^\s$])?)\$([,.;:?!)，。、；：？！）]*)/.exec(state.src.slice(state.pos));
  if (!match) return false;
  if (!silent) state.push("html_inline", "", 0).content = `${inlineFormula(match[1] ?? "", match[2])}`;
  state.pos += match[0].length;
  return true;
});

/** A block that stands on lines of its own. Its pattern is tried at the start of each line. */
function block(name: string, pattern: RegExp, write: (match: string[], env: Blocks) => Markup | string): void {
  markdown.block.ruler.before(
    "fence",
    name,
    (state, line, _end, silent) => {
      const match = pattern.exec(state.src.slice((state.bMarks[line] ?? 0) + (state.tShift[line] ?? 0)));
      if (!match || silent) return !!match;
      state.push("html_block", "", 0).content = `${write(match, state.env as Blocks)}\n`;
      state.line = line + match[0].split("\n").length;
      return true;
    },
    { alt: ["paragraph", "list"] },
  );
}

/** What `{{name}}` stands for. */
export type Blocks = Record<string, () => Markup>;

export const inline = (text: string) => new Markup(markdown.renderInline(text));

block("formula", /^\$\$([^$]+)\$\$/, ([, tex = ""]) => displayedFormula(tex));
block("box", /^:::[ \t]*(\w*)[ \t]*(.*)/, ([, kind, title]) =>
  kind ? html`<div class="box ${kind}">${!!title && html`<p class="label">${inline(title)}</p>`}` : "</div>",
);
block("generated", /^\{\{(\w+)\}\}/, ([whole, name = ""], blocks) => {
  const write = blocks[name];
  if (!write) throw new Error(`${whole} is none of: ${Object.keys(blocks).join(", ")}`);
  return write();
});
// Markdown would end an element at the first blank line of the model typed in it.
block("element", /^<(virtual-work|vw-[\w-]+)[\s>][\s\S]*?<\/\1>/, ([whole = ""]) => whole);
block(
  "live",
  /^```html live\n([\s\S]*?)\n```/,
  ([, code = ""]) => html`<pre><code>${code}</code></pre>${new Markup(code)}`,
);

/** Each `## Title {#id}` starts a section, whose id is the same in both languages. A heading with a class does not. */
export function renderMarkdown(text: string, blocks: Blocks): { body: Markup; sections: Section[] } {
  const [opening = "", ...rest] = `${markdown.render(text, blocks)}`.split(/<h2>(.*?)(?: \{#([\w-]+)\})?<\/h2>/);
  const sections = Array.from({ length: rest.length / 3 }, (_, i) => {
    const [title = "", id = `section-${i + 1}`, body = ""] = rest.slice(3 * i, 3 * i + 3);
    return { id, title: new Markup(title), body: new Markup(body) };
  });
  const written = sections.map(({ id, title, body }) => html`<section id="${id}"><h2>${title}</h2>${body}</section>`);
  return { body: html`${new Markup(opening)}${written}`, sections };
}
