import { html, nothing } from "lit";
import type { Session, Tab } from "./session.js";
import { renderValues } from "./values.js";

function panel(session: Session, tab: Tab) {
  const { work, solution, plots } = session.panels;
  switch (tab) {
    case "values":
      return renderValues(session);
    case "work":
      return work?.renderWork(session);
    case "solution":
      return solution?.renderSolution(session.solution, session.solutionListener);
    case "plots":
      return plots?.renderPlots(session);
  }
}

export function renderTabs(session: Session) {
  const { strings, panels, tabs, tab: open } = session;
  if (!open) return nothing;
  const rove = (event: KeyboardEvent) => {
    const { key, currentTarget } = event;
    const at = tabs.indexOf(open);
    const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[key];
    if (to === undefined) return;
    event.preventDefault();
    const button = [...(currentTarget as Element).querySelectorAll("button")].at(to % tabs.length);
    button?.focus();
    button?.click();
  };
  const button = (tab: Tab) =>
    html`<button role="tab" id="tab-${tab}" aria-controls="panel" aria-selected=${tab === open}
      tabindex=${tab === open ? 0 : -1} @click=${() => session.openTab(tab)}>${strings.tabs[tab]}</button>`;
  return html`<div class="tabs" part="tabs" role="tablist" @keydown=${rove}>${tabs.map(button)}</div>
    <div class="panel" part="panel" id="panel" role="tabpanel" aria-labelledby="tab-${open}">
      ${panel(session, open) ?? html`<p class="hint">${panels.failed ? strings.noPanel : strings.loading}</p>`}
    </div>`;
}
