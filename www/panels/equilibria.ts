// The equilibrium positions, as buttons that take the system there.
import { html, nothing } from "lit";
import type { Equilibrium } from "../engine/index.js";
import { quantity } from "../text/quantity.js";
import type { Session } from "./session.js";
import { withinTurn } from "./slider.js";
import { spoken } from "./symbol.js";

function equilibrium(session: Session, { coords, stability }: Equilibrium) {
  const places = session.outline.freedoms.flatMap((freedom) => {
    const at = coords[freedom.name];
    return at === undefined ? [] : { ...freedom, value: withinTurn(freedom), at };
  });
  const here = places.every(({ at, value, range }) => Math.abs(at - value) < 1e-4 * (range[1] - range[0]));
  const go = () => {
    for (const { name, at } of places) session.set(name, at);
  };
  const kind = session.strings.stability[stability];
  const name = places.map(({ name, at, unit }) => `${spoken(name)} = ${quantity(at, unit)}`).join(", ");
  return html`<button class="chip math" title=${name} aria-pressed=${here} @click=${go}>
    ${places.map(({ at, unit }) => quantity(at, unit, 3)).join(", ")} <span class="unseen">${kind}</span>
  </button>`;
}

export function renderEquilibria(session: Session) {
  const { report, strings } = session;
  if (!report.equilibria.length) return nothing;
  const row = (stability: Equilibrium["stability"]) => {
    const positions = report.equilibria.filter((each) => each.stability === stability);
    if (!positions.length) return nothing;
    return html`<span class="hint" aria-hidden="true"><span class="mark ${stability}"></span>${strings.stability[stability]}</span>
      <span class="chips">${positions.map((position) => equilibrium(session, position))}</span>`;
  };
  return html`<div class="equilibria">
    <p class="caption">${strings.goTo}</p>${row("stable")}${row("neutral")}${row("unstable")}
  </div>`;
}
