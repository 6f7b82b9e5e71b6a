// The sentences and formulas of a step.
import { html, type TemplateResult } from "lit";
import { unsafeHTML } from "lit/directives/unsafe-html.js";
import type { Block, Span } from "../engine/index.js";

/** The engine escapes users' text in its MathML. Browsers without MathML get the plain text. */
export function formula({ mathml = "", text }: Span, stop = ""): TemplateResult {
  // Punctuation goes inside the last piece, or it might be left alone on the next line.
  const markup = mathml.replace(/<\/span>$/, `<span class="stop">${stop}</span></span>`);
  return "MathMLElement" in window
    ? html`<span class="written">${unsafeHTML(markup)}</span>`
    : html`<span class="written plain">${text}${stop}</span>`;
}

const stopOf = (span: Span | undefined) => span?.text.match(/^[.,:;)。，、：；）]+/)?.[0] ?? "";

function span(own: Span, index: number, spans: Span[]) {
  if (own.mathml !== undefined) return formula(own, stopOf(spans[index + 1]));
  const text = own.text.slice(spans[index - 1]?.mathml === undefined ? 0 : stopOf(own).length);
  // Words of the model language stand between backticks.
  return text.split("`").map((piece, index) => (index % 2 ? html`<code>${piece}</code>` : piece));
}

export function block({ kind, spans }: Block): TemplateResult {
  return kind === "formulas" || kind === "result"
    ? html`<div class="displayed ${kind}">${spans.map((own) => formula(own))}</div>`
    : html`<p class=${kind}>${spans.map(span)}</p>`;
}
