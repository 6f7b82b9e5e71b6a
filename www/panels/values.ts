// Sliders for the coordinates and the givens.
import { html, nothing } from "lit";
import type { Variable } from "../engine/index.js";
import { renderEquilibria } from "./equilibria.js";
import type { Session } from "./session.js";
import { isFullTurn, renderSlider } from "./slider.js";
import { spoken, symbol } from "./symbol.js";

export function renderValues(session: Session) {
  const { outline, strings } = session;
  const slider = (variable: Variable) => {
    const { name, range } = variable;
    // The view is fitted to a coordinate's range. A given can be typed past the ends of its slider.
    const bounded = outline.freedoms.includes(variable) && !isFullTurn(variable);
    const set = (to: number) => session.set(name, bounded ? Math.min(Math.max(to, range[0]), range[1]) : to);
    return renderSlider({ ...variable, name: spoken(name), label: symbol(name), set });
  };
  const group = (heading: string, variables: Variable[]) =>
    variables.length ? html`<p class="caption">${heading}</p>${variables.map(slider)}` : nothing;
  return html`<div class="sliders">
    ${group(strings.position, outline.freedoms)}${renderEquilibria(session)}${group(strings.givens, outline.givens)}
  </div>`;
}
