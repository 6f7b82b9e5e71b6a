// Sliders for the coordinates and the givens.
import { html, nothing } from "lit";
import type { Outline } from "../engine/index.js";
import type { Session } from "./session.js";
import { renderSlider } from "./slider.js";
import { spoken, symbol } from "./symbol.js";

export function renderValues(session: Session) {
  const { outline, strings } = session;
  const group = (heading: string, values: Outline["givens"]) => {
    const sliders = values.map(({ name, value, range, unit }) =>
      renderSlider({ name: spoken(name), label: symbol(name), value, range, unit, set: (to) => session.set(name, to) }),
    );
    return sliders.length ? html`<p class="caption">${heading}</p>${sliders}` : nothing;
  };
  return html`<div class="sliders">
    ${group(strings.position, outline.freedoms)}${group(strings.givens, outline.givens)}
  </div>`;
}
