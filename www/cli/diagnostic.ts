import type { Diagnostic } from "../engine/index.js";
import { excerpt } from "../text/excerpt.js";
import type { Language } from "../text/language.js";
import { STRINGS } from "./strings.js";

/** The columns that a terminal gives to a text: two for each Chinese or full-width character. */
const columns = (text: string) => [...text.replace(/[\p{sc=Han}\u3000-\u303f\uff01-\uff60]/gu, "  ")].length;

/** The place as editors read it, the line with the fault underlined, and the message below. */
export function describeDiagnostic(diagnostic: Diagnostic, file: string, source: string, lang: Language): string {
  const { line, column, severity, code, message } = diagnostic;
  const text = excerpt(source, diagnostic);
  const gutter = " ".repeat(String(line).length);
  const quoted = text && [
    ` ${line} | ${text.before}${text.marked}${text.after}`,
    ` ${gutter} | ${" ".repeat(columns(text.before))}${"^".repeat(columns(text.marked))}`,
  ];
  const heading = `${file}:${line}:${column}: ${STRINGS[lang].severity[severity]} [${code}]`;
  return [heading, ...(quoted ?? []), ` ${gutter} = ${message}`, ""].join("\n");
}
