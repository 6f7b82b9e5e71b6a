// The balance of work: a signed bar for each load and for their sum, and the controls that change them.

import { html, nothing, unsafeCSS } from "lit";
import type { LoadWork, Unit, VirtualWork } from "../engine/index.js";
import { replaced } from "../figure/geometry.js";
import { numeral, roundStep } from "../text/quantity.js";
import { renderEquilibria } from "./equilibria.js";
import { isCouple } from "./questions.js";
import type { Session } from "./session.js";
import { renderSlider } from "./slider.js";
import { spoken, symbol } from "./symbol.js";
import css from "./work.css";
import { WORK_STRINGS } from "./work-strings.js";

export const styles = unsafeCSS(css);

/** A sum counts as zero below this share of its terms: an answer typed to three digits balances. */
const BALANCED = 2.5e-3;
const DEGREE: Unit = { symbol: "°", factor: Math.PI / 180 };

const largest = ({ loads }: VirtualWork) => loads.reduce((most, { work }) => Math.max(most, Math.abs(work)), 0);

export function renderWork(session: Session) {
  const { model, release, dq } = session;
  const words = WORK_STRINGS[session.host.language];
  const balance = model.virtualWork(dq, release);
  // The balances for each δq alone. They fix the scale of the bars, and equilibrium needs every one to be zero.
  const sizes = dq.map((_, i) => Math.abs(session.suggested(release, release ? undefined : i)[i] ?? 0));
  const alone = sizes.map((size, i) =>
    model.virtualWork(
      dq.map((_, j) => (i === j ? size : 0)),
      release,
    ),
  );
  const reference = Math.max(...alone.map(largest));
  const isZero = (each: VirtualWork) => Math.abs(each.sum) <= BALANCED * largest(each) + 1e-9 * reference;
  const verdict = () => {
    if (!balance.loads.length) return words.noLoads;
    if (session.motion.away) return words.moving;
    if (session.report.diagnostics.some(({ code }) => code === "slack-cord")) return words.slack;
    if (!dq.some(Boolean)) return words.noDisplacement;
    if (session.outline.rough) return words.rough;
    if (!isZero(balance)) return balance.sum > 0 ? words.positive : words.negative;
    if (!alone.every(isZero)) return words.balancedHere;
    if (session.outline.questions.some(({ kind }) => kind === "acceleration")) return words.dynamic;
    return release ? words.released : words.balanced;
  };
  const scale = Math.max(1.5 * reference, largest(balance), Math.abs(balance.sum));
  return html`<div class="work">
    ${balance.loads.length ? renderBars(session, balance, scale, isZero(balance)) : nothing}
    <p class="verdict" role="status">${verdict()}</p>
    <div class="sliders">
      ${renderEquilibria(session)}${renderTrials(session)}${balance.loads.length ? renderActions(session) : nothing}
      <p class="caption">${dq.length > 1 ? words.mix : words.displacement}</p>
      ${renderDisplacement(session, sizes)}
    </div>
  </div>`;
}

function renderBars(session: Session, balance: VirtualWork, scale: number, zero: boolean) {
  const words = WORK_STRINGS[session.host.language];
  const unit = session.outline.work;
  const cells = (work: number) => {
    const share = Math.abs(work) > 1e-9 * scale ? work / scale : 0;
    return html`<td class="track"><div class="bar ${share < 0 ? "negative" : ""}" .style=${`width:${50 * Math.abs(share)}%`}></div></td>
      <td class="math">${share > 0 ? "+" : ""}${numeral(share && work / unit.factor, 3)}</td>`;
  };
  const row = ({ name, part, work }: LoadWork) => {
    const [enter, leave] = [[part], []].map((highlight) => () => session.look({ highlight }));
    return html`<tr class="${part === "release" ? "reaction" : "force"} ${session.view.highlight.includes(part) ? "lit" : ""}"
        tabindex="0" @pointerenter=${enter} @pointerleave=${leave} @focus=${enter} @blur=${leave}>
      <th scope="row">${loadName(session, name)}</th>${cells(work)}
    </tr>`;
  };
  return html`<table class="bars">
    <caption class="caption">${words.heading(unit.symbol)}</caption>
    <tbody>${balance.loads.map(row)}</tbody>
    <tfoot><tr><th scope="row">${symbol("Σ δW")}</th>${cells(zero ? 0 : balance.sum)}</tr></tfoot>
  </table>`;
}

/** A load is named by its size, as the model writes it, or else by its statement: `spring D B`. */
function loadName({ outline, host }: Session, name: string) {
  const [keyword = "", ...rest] = name.split(" ");
  const word = WORK_STRINGS[host.language].loads.get(keyword.toLowerCase());
  const isName = (text: string) => [...outline.givens, ...outline.unknowns].some((each) => each.name === text);
  if (!word || isName(keyword)) return symbol(name, isName);
  return html`<span class="word">${word}</span> ${symbol(rest.filter((each) => outline.points.includes(each)).join(" "))}`;
}

/** The unknown loads, and the released force. */
function unknownsOf({ outline, release, report, trials }: Session) {
  const unknowns = outline.unknowns.map((unknown) => ({ ...unknown, role: "force" }));
  const question = outline.questions.find(({ name }) => name === release);
  const answer = question && report.answers[question.name]?.value;
  if (!question || answer === undefined) return unknowns;
  const { name, unit } = question;
  const reach = roundStep(2 * Math.abs(answer / unit.factor) || 1, 1) * unit.factor;
  const range: [number, number] = [-reach, reach];
  return [...unknowns, { name, unit, range, value: trials.get(name) ?? answer, role: "reaction" }];
}

/** What is unknown can be set by hand, until the sum is zero. */
function renderTrials(session: Session) {
  const sliders = unknownsOf(session).map(({ name, value, range, unit, role }) => {
    const answer = session.report.answers[name]?.value;
    return renderSlider({
      name: spoken(name),
      label: symbol(name),
      role,
      value,
      range,
      unit,
      detents: answer === undefined ? [] : [answer],
      set: (to) => void session.setTrial(name, to),
    });
  });
  return sliders.length ? html`<p class="caption">${WORK_STRINGS[session.host.language].trial}</p>${sliders}` : nothing;
}

function renderActions(session: Session) {
  const { motion, trials } = session;
  const words = WORK_STRINGS[session.host.language];
  const restore = () => {
    for (const name of [...trials.keys()]) session.setTrial(name, undefined);
  };
  return html`<div class="actions">
    ${
      session.release
        ? nothing
        : html`<button class="primary" @click=${() => (motion.away ? motion.putBack() : motion.letGo())}>
            ${motion.away ? words.putBack : words.letGo}</button>`
    }
    ${
      unknownsOf(session).length
        ? html`<button aria-disabled=${trials.size === 0} @click=${restore}>${words.useAnswer}</button>`
        : nothing
    }
  </div>`;
}

function renderDisplacement(session: Session, sizes: number[]) {
  const { dq, release, outline, view } = session;
  const words = WORK_STRINGS[session.host.language];
  const turns = outline.questions.some((question) => question.name === release && isCouple(question));
  const opening = turns ? { name: "θ", unit: DEGREE } : { name: "s", unit: outline.length };
  const sliders = (release ? [opening] : outline.freedoms).map(({ name, unit }, i) => {
    const reach = 2 * (sizes[i] || unit.factor);
    return renderSlider({
      name: spoken(`δ${name}`),
      label: symbol(`δ${name}`),
      role: "virtual",
      value: dq[i] ?? 0,
      range: [-reach, reach],
      unit,
      set: (to) => void session.vary(replaced(dq, i, to)),
    });
  });
  const exaggerate = (to: number) => {
    const exaggeration = Math.min(Math.max(to, 0.01), 1000);
    session.look({ exaggeration });
    return exaggeration;
  };
  return html`${sliders}<p class="caption">${words.exaggerationNote}</p>${renderSlider({
    name: words.exaggeration,
    label: html`<span class="math">×</span>`,
    value: view.exaggeration,
    range: [0.1, 3],
    unit: { symbol: "", factor: 1 },
    set: exaggerate,
  })}`;
}
