// What goes where. The figure and the answers come first; the rest waits behind tabs.
import { html, nothing } from "lit";
import { renderAnswers } from "../panels/answers.js";
import { renderDiagnostics } from "../panels/diagnostics.js";
import { renderGestures } from "../panels/gestures.js";
import { renderStatement } from "../panels/prose.js";
import type { Session } from "../panels/session.js";
import { renderTabs } from "../panels/tabs.js";
import { renderTools } from "../panels/tools.js";

export function renderWidget(session: Session) {
  const { figure, report, source, strings, title } = session;
  const drawing = html`<div class="drawing" part="figure">${figure.element}</div>`;
  const diagnostics = renderDiagnostics(report.diagnostics, source, strings);
  if (session.figureOnly) return html`${drawing}${diagnostics}`;
  return html`
    <div class="heading">
      ${title ? html`<p class="title" part="title">${title}</p>` : nothing}
      ${renderTools(session)}
    </div>
    ${renderStatement(session.outline, session.host.language)}
    <div class="desk ${session.flat ? "flat" : ""}">
      <div class="stage">${drawing}${renderGestures(session)}</div>
      <div class="side">${renderAnswers(session)}${diagnostics}${renderTabs(session)}</div>
    </div>`;
}
