// A worked solution as plain text, Markdown or LaTeX.
import type { Block, Span, Steps } from "../engine/index.js";

export const FORMATS = ["text", "markdown", "latex"] as const;
export type Format = (typeof FORMATS)[number];

interface Markup {
  /** Keeps the model's own words from being read as markup. */
  words(text: string): string;
  code(text: string): string;
  inline(formula: Span): string;
  display(formulas: Span[], result: boolean): string;
  heading(text: string, level: 1 | 2): string;
  item(text: string): string;
  /** Between two blocks. */
  gap: string;
}

/** Formulas go side by side until a line has this many characters. */
const LINE = 64;

function lines(formulas: Span[]): Span[][] {
  const rows: Span[][] = [];
  for (const formula of formulas) {
    const row = rows.at(-1);
    const length = (row ?? []).reduce((sum, { text }) => sum + text.length + 4, formula.text.length);
    if (row && length <= LINE) row.push(formula);
    else rows.push([formula]);
  }
  return rows;
}

function displayed(formulas: Span[], result: boolean): string {
  const one = ({ latex }: Span) => (result ? `\\boxed{${latex}}` : latex);
  const rows = lines(formulas).map((row) => row.map(one).join(", \\qquad "));
  return rows.length > 1 ? `\\begin{gathered}\n${rows.join(", \\\\\n")}\n\\end{gathered}` : rows.join("");
}

const LATEX_WORDS: Record<string, string> = {
  "\\": "\\textbackslash{}",
  "^": "\\textasciicircum{}",
  "~": "\\textasciitilde{}",
  "<": "\\textless{}",
  ">": "\\textgreater{}",
};
const latexWords = (text: string) => text.replace(/[\\^~<>&%$#_{}]/g, (sign) => LATEX_WORDS[sign] ?? `\\${sign}`);

const MARKUP: Record<Format, Markup> = {
  text: {
    words: (text) => text,
    code: (text) => `\`${text}\``,
    inline: ({ text }) => text,
    display: (formulas, result) =>
      lines(formulas)
        .map((row) => `${result ? "  ⇒ " : "    "}${row.map(({ text }) => text).join(",   ")}`)
        .join("\n"),
    heading: (text, level) => (level === 1 ? `${text}` : `\n${text}`),
    item: (text) => `  • ${text}`,
    gap: "\n",
  },
  markdown: {
    words: (text) => text.replace(/[\\`*_[\]<>$#&|~]/g, "\\$&"),
    code: (text) => `\`${text}\``,
    inline: ({ latex }) => `$${latex}$`,
    display: (formulas, result) => `$$\n${displayed(formulas, result)}\n$$`,
    heading: (text, level) => `${"#".repeat(level)} ${text}`,
    item: (text) => `- ${text}`,
    gap: "\n\n",
  },
  latex: {
    words: latexWords,
    code: (text) => `\\texttt{${latexWords(text)}}`,
    inline: ({ latex }) => `$${latex}$`,
    display: (formulas, result) => `\\[\n${displayed(formulas, result)}\n\\]`,
    heading: (text, level) => `\n\\${level === 1 ? "section" : "subsection"}*{${text}}`,
    item: (text) => `\\begin{itemize}\n\\item ${text}\n\\end{itemize}`,
    gap: "\n",
  },
};

function written({ kind, spans }: Block, markup: Markup): string {
  if (kind === "formulas" || kind === "result") return markup.display(spans, kind === "result");
  // Words of the model language stand between backticks.
  const words = (text: string) =>
    text
      .split("`")
      .map((piece, index) => (index % 2 ? markup.code(piece) : markup.words(piece)))
      .join("");
  const text = spans.map((span) => (span.latex === undefined ? words(span.text) : markup.inline(span))).join("");
  return kind === "item" ? markup.item(text) : markup === MARKUP.latex ? `\n${text}` : text;
}

/** LaTeX needs amsmath and amssymb, and for Chinese a class such as ctexart. */
export function exportSteps(solution: Steps, format: Format, title?: string): string {
  const markup = MARKUP[format];
  const blocks = solution.steps.flatMap((step) => [
    markup.heading(`${step.number}. ${step.title}`, 2),
    ...step.blocks.map((block) => written(block, markup)),
  ]);
  return [...(title ? [markup.heading(markup.words(title), 1)] : []), ...blocks]
    .join(markup.gap)
    .replaceAll("\\end{itemize}\n\\begin{itemize}\n", "")
    .trim();
}
