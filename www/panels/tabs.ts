import { html, nothing } from "lit";
import type { Session, Tab } from "./session.js";
import { renderValues } from "./values.js";

/** The tabs that have something to show for this model. */
export function tabsOf({ outline, variable }: Session): Tab[] {
  const offered: Record<Tab, boolean> = {
    values: outline.givens.length + outline.freedoms.length > 0,
    work: variable,
    solution: outline.questions.length > 0,
    plots: variable && outline.questions.length > 0,
  };
  return (Object.keys(offered) as Tab[]).filter((tab) => offered[tab]);
}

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
  const { strings, panels } = session;
  const tabs = tabsOf(session);
  const open = session.view.tab;
  if (!tabs.includes(open)) return nothing;
  const rove = ({ key, currentTarget }: KeyboardEvent) => {
    const at = tabs.indexOf(open);
    const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[key];
    if (to === undefined) return true;
    const button = [...(currentTarget as Element).querySelectorAll("button")].at(to % tabs.length);
    button?.focus();
    button?.click();
    return false;
  };
  const button = (tab: Tab) =>
    html`<button role="tab" id="tab-${tab}" aria-controls="panel" aria-selected=${tab === open}
      tabindex=${tab === open ? 0 : -1} @click=${() => session.openTab(tab)}>${strings.tabs[tab]}</button>`;
  return html`<div class="tabs" part="tabs" role="tablist"
      @keydown=${(event: KeyboardEvent) => rove(event) || event.preventDefault()}>${tabs.map(button)}</div>
    <div class="panel" part="panel" id="panel" role="tabpanel" aria-labelledby="tab-${open}">
      ${panel(session, open) ?? html`<p class="hint">${panels.failed ? strings.noPanel : strings.loading}</p>`}
    </div>`;
}
