// The sentences and formulas of a step.
import { html, type TemplateResult } from "lit";
import { unsafeHTML } from "lit/directives/unsafe-html.js";
import type { Block, Span } from "../engine/index.js";

/** The engine escapes users' text in its MathML. Browsers without MathML get the plain text. */
export function formula({ mathml, text }: Span): TemplateResult {
  return "MathMLElement" in window
    ? html`<span class="written">${unsafeHTML(mathml)}</span>`
    : html`<span class="written plain">${text}</span>`;
}

function span(own: Span) {
  if (own.mathml !== undefined) return formula(own);
  // Words of the model language stand between backticks.
  return own.text.split("`").map((piece, index) => (index % 2 ? html`<code>${piece}</code>` : piece));
}

export function block({ kind, spans }: Block): TemplateResult {
  return kind === "formulas" || kind === "result"
    ? html`<div class="displayed ${kind}">${spans.map(formula)}</div>`
    : html`<p class=${kind}>${spans.map(span)}</p>`;
}
