// The list beside the text: each mistake, the way to its place, and its fixes.
import { html, nothing } from "lit";
import type { Reading } from "../reading.js";
import type { Strings } from "../strings.js";
import type { Fix } from "./fixes.js";
import type { Editor } from "./index.js";

export function renderMistakes({ source, report }: Reading, fixes: readonly Fix[][], editor: Editor, strings: Strings) {
  const offer = (fix: Fix) =>
    html`<button class="fix" @click=${() => editor.fix(source, fix)}>
      ${strings.fixes[fix.kind]} <code>${fix.text}</code></button>`;
  const items = report.diagnostics.slice(0, fixes.length).map(
    (diagnostic, i) => html`<li class="mistake ${diagnostic.severity}">
      <button class="place" @click=${() => editor.select(diagnostic)}>${strings.line(diagnostic.line)}</button>
      <p>${diagnostic.message.split("`").map((text, part) => (part % 2 ? html`<code>${text}</code>` : text))}
        ${fixes[i]?.map(offer)}</p>
    </li>`,
  );
  return items.length ? html`<div class="card mistakes" role="status"><ul>${items}</ul></div>` : nothing;
}
