// What is wrong, above the line of the model that it is about.
import { html, nothing } from "lit";
import type { Diagnostic } from "../engine/index.js";
import { excerpt } from "../text/excerpt.js";
import type { Strings } from "../text/strings.js";

type Fault = Diagnostic | { message: string };

/** Later faults mostly follow from the first few. */
const MOST = 8;

export function renderDiagnostics(faults: readonly Fault[], source: string, strings: Strings, heading?: string) {
  if (!faults.length) return nothing;
  const sourceLine = (diagnostic: Diagnostic) => {
    const text = excerpt(source, diagnostic);
    return (
      text &&
      html`<p class="excerpt"><span>${strings.line(diagnostic.line)}</span>
      <code>${text.before}<mark>${text.marked}</mark>${text.after}</code></p>`
    );
  };
  // The engine puts words of the model language between backticks.
  const item = (fault: Fault) =>
    html`<li class=${"severity" in fault ? fault.severity : "error"}>
      <p>${fault.message.split("`").map((text, i) => (i % 2 ? html`<code>${text}</code>` : text))}</p>
      ${"line" in fault ? sourceLine(fault) : nothing}
    </li>`;
  return html`<div class="diagnostics" part="diagnostics" role=${heading ? "alert" : nothing}>
    ${heading ? html`<p class="title">${heading}</p>` : nothing}
    <ul>${faults.slice(0, MOST).map(item)}</ul>
    ${faults.length > MOST ? html`<p class="hint">${strings.more(faults.length - MOST)}</p>` : nothing}
  </div>`;
}
