// Names in the panels follow the rules of the figure's labels, and are MathML like the formulas beside them.
import { html, mathml, type TemplateResult } from "lit";
import { type Run, runsOf } from "../figure/labels/typeset.js";

type IsName = (word: string) => boolean;

/** MathML slants a letter that stands alone. */
const tokens = ({ text, italic }: Run) =>
  italic ? [...text].map((letter) => mathml`<mi>${letter}</mi>`) : [mathml`<mtext>${text}</mtext>`];

/** The model's notation as a book sets it: `R_B`, `2 P1`, `δphi`. `isName` tells the mass `m` from the metre. */
export function symbol(notation: string, isName: IsName = () => true): TemplateResult {
  const set: TemplateResult[] = [];
  for (const run of runsOf(notation, isName)) {
    const base = run.level ? set.pop() : undefined;
    const own = /^[=+−<>≤≥≠≈]$/.test(run.text) ? mathml`<mo>${run.text}</mo>` : mathml`<mrow>${tokens(run)}</mrow>`;
    set.push(
      !base
        ? own
        : run.level < 0
          ? mathml`<msub><mpadded depth="0px">${base}</mpadded>${own}</msub>`
          : mathml`<msup>${base}${own}</msup>`,
    );
  }
  // MathML gives no name to the button or the table heading that holds it.
  return html`<span class="math"><math aria-hidden="true">${set}</math><span class="unseen">${spoken(notation)}</span></span>`;
}

/** The same as plain text, for a screen reader. */
export const spoken = (notation: string): string =>
  runsOf(notation, () => true)
    .map(({ text, level }) => (level < 0 ? ` ${text}` : text))
    .join("");
