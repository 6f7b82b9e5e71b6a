// At the start of a line, whole statements; after that, the model's own names and the language's words.
import { type Completion, type CompletionSource, snippetCompletion } from "@codemirror/autocomplete";
import type { Language } from "../../text/language.js";
import { Line, Script } from "../script.js";
import { FUNCTIONS, PHRASES, STATEMENTS, UNITS } from "../vocabulary.js";

const statements = (lang: Language): Completion[] =>
  STATEMENTS.map(({ keyword, form, meaning }) =>
    snippetCompletion(form.replaceAll("{", "#{"), {
      label: keyword,
      displayLabel: form.replace(/[{}]/g, "").replace(/ en ".*/, ' "…"'),
      detail: meaning[lang],
    }),
  );

const names = (source: string): Completion[] =>
  new Script(source)
    .all("let", "coord", "point")
    .flatMap(({ words: [, label], code }) =>
      label
        ? [{ label, detail: code.slice(code.indexOf(label, code.indexOf(" ")) + label.length).trim(), boost: 1 }]
        : [],
    );

export const completions =
  (lang: () => Language): CompletionSource =>
  (context) => {
    const word = context.matchBefore(/[\p{L}_][\p{L}\p{N}_]*/u);
    if (!word && !context.explicit) return null;
    const from = word?.from ?? context.pos;
    const before = context.state.sliceDoc(context.state.doc.lineAt(from).from, from);
    if (!before.trim()) return { from, options: statements(lang()) };
    // Nothing is offered inside a text or a remark, nor for a name that is being declared.
    if (!new Line(`${before}?`).code.endsWith("?") || /^\s*(let|coord|point)\s+$/.test(before)) return null;
    const units = /(^|[^\p{L}\d_])[\d.]+\s*$/u.test(before) ? UNITS : [];
    const options = [
      ...names(context.state.doc.toString()),
      ...[...units, ...PHRASES, ...FUNCTIONS].map((label) => ({ label })),
    ];
    // A word that is already whole is left alone, so that Enter ends the line.
    if (options.some(({ label }) => label === word?.text)) return null;
    return { from, options: options.filter(({ label }) => label.startsWith(word?.text ?? "")) };
  };
