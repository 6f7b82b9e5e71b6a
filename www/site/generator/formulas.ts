// Formulas are set as MathML when the site is built, so that they need no script.
import temml from "temml";
import { runsOf } from "../../figure/labels/typeset.js";
import { splitProse } from "../../text/prose.js";
import { html, Markup } from "./markup.js";

/** Vectors are bold, and the δ and d of a variation and a differential are upright. */
const MACROS = { "\\v": "\\boldsymbol{#1}", "\\var": "\\text{δ}", "\\d": "\\mathrm{d}" };

/** Browsers hang a subscript from the tail of a y or a q. A book sets all subscripts level. */
const levelled = (mathml: string) =>
  mathml.replace(/(?<=<msub>)<mi>[fgjpqyQβμρφψ]<\/mi>/g, '<mpadded depth="0px">$&</mpadded>');

/** The font's prime is raised already; and a function after a script needs the space that TeX would give it. */
const spaced = (tex: string) => tex.replaceAll("'", "\\text{′}").replace(/(?<=[_^]\w)\s*(?=\\(sin|cos|tan))/g, "\\,");

const mathOf = (tex: string) =>
  new Markup(levelled(temml.renderToString(spaced(tex), { macros: { ...MACROS }, throwOnError: true })));

/** `stop` is the punctuation that follows, which must not start a line. */
export const inlineFormula = (tex: string, stop = "") => html`<span class="unbroken">${mathOf(tex)}${stop}</span>`;

/** On a narrow page it breaks between equations, at `\qquad`, and within one at `\allowbreak`. */
export function displayedFormula(tex: string) {
  const pieces = (equation: string) => equation.split("\\allowbreak").map((piece) => mathOf(`\\displaystyle ${piece}`));
  return html`<div class="formula">${tex.split("\\qquad").map((equation) => html`<span>${pieces(equation)}</span>`)}</div>`;
}

/** A model's statement, whose symbols are in the model language's notation. */
export function statementOf(text: string) {
  const tex = (notation: string) =>
    runsOf(notation, () => true).map(({ text, italic, level }) => {
      const letters = italic ? `{${text}}` : `{\\text{${text.replace(/[\\{}#%&_^~$]/g, "")}}}`;
      return level ? `${level < 0 ? "_" : "^"}${letters}` : `{}${letters}`;
    });
  return splitProse(text).map(({ words, notation, stop }) => [
    words,
    notation && inlineFormula(tex(notation).join(""), stop),
  ]);
}
