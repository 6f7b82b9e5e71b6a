// Three plots, each tied to the figure: the answer and the potential energy against a coordinate, and the influence line.
import { html, nothing, unsafeCSS } from "lit";
import { isCouple } from "../questions.js";
import { segmented } from "../segmented.js";
import type { PlotKind, Session } from "../session.js";
import { withinTurn } from "../slider.js";
import { spoken, symbol } from "../symbol.js";
import { type Chart, renderChart } from "./chart.js";
import css from "./plots.css";
import { sample } from "./sample.js";
import { extentOf, heightAt, type Line, repeats, turningPoints } from "./series.js";
import { PLOT_STRINGS } from "./strings.js";

export const styles = unsafeCSS(css);

const KINDS: PlotKind[] = ["curve", "potential", "influence"];

/** The plots that this question has, and the one on show. */
function plotsOf(session: Session) {
  const kinds = KINDS.filter((kind) => sample(session, kind).length > 0);
  const kind = kinds.find((each) => each === session.view.plot) ?? kinds[0];
  return { kinds, kind, lines: kind ? sample(session, kind) : [] };
}

function reachOf(lines: readonly Line[]): [number, number] {
  const places = lines.flatMap((line) => line.map(([at]) => at));
  return [Math.min(...places), Math.max(...places)];
}

/** Where the unit load stands, if the influence line is on show. It starts where it has the most effect. */
export function unitLoad(session: Session): number | undefined {
  const { kind, lines } = plotsOf(session);
  if (kind !== "influence") return undefined;
  const [left, right] = reachOf(lines);
  const { unitLoad } = session.view;
  if (unitLoad !== undefined) return Math.min(Math.max(unitLoad, left), right);
  return lines.flat().reduce((a, b) => (Math.abs(b[1]) > Math.abs(a[1]) ? b : a))[0];
}

function chartOf(session: Session, kind: PlotKind, lines: readonly Line[]): Chart | undefined {
  const { outline, view, report } = session;
  const words = PLOT_STRINGS[session.host.language];
  const question = outline.questions.find(({ name }) => name === view.question);
  const answer = question && { label: symbol(question.name), unit: question.unit };
  const role = question?.released ? "reaction" : "force";

  if (kind === "influence" && answer) {
    const at = unitLoad(session) ?? 0;
    const heights = lines.flat().map(([, height]) => height);
    const set = (to: number) => void session.look({ unitLoad: to });
    const corners = lines.flat().map(([place]) => place);
    // For a load of one, a force is a pure number and a moment is a length.
    const unit = isCouple(question) ? outline.length : { symbol: "", factor: 1 };
    return {
      lines,
      role,
      influence: true,
      x: {
        name: words.unitLoad,
        label: symbol("x"),
        value: at,
        range: reachOf(lines),
        unit: outline.length,
        set,
        detents: corners,
      },
      y: { ...answer, unit, extent: [Math.min(0, ...heights), Math.max(0, ...heights)], value: heightAt(lines, at) },
    };
  }

  const freedom = outline.freedoms[view.freedom];
  if (!freedom) return undefined;
  const { name } = freedom;
  // Whole turns count if the plot does not repeat, as with a coil.
  const value = repeats(lines) ? withinTurn(freedom) : freedom.value;
  const x = {
    ...freedom,
    value,
    name: words.onPlot(spoken(name)),
    label: symbol(name),
    set: (to: number) => session.set(name, to),
  };
  if (kind === "curve" && answer) {
    const y = { ...answer, extent: extentOf(lines), value: report.answers[question.name]?.value };
    return { lines, role, x, y };
  }
  // With other freedoms held, a turning point is only that: it need not be an equilibrium.
  const { stable, unstable } = session.strings.stability;
  const [valleyText, crestText] = outline.freedoms.length > 1 ? [words.minimum, words.maximum] : [stable, unstable];
  const marks = turningPoints(lines).map((mark) => ({ ...mark, text: mark.valley ? valleyText : crestText }));
  return {
    lines,
    marks,
    role: "virtual",
    x: { ...x, detents: marks.map(({ at }) => at[0]) },
    y: { label: symbol("V"), unit: outline.work, extent: extentOf(lines), value: heightAt(lines, value) },
  };
}

export function renderPlots(session: Session) {
  const { freedoms } = session.outline;
  const words = PLOT_STRINGS[session.host.language];
  const { kinds, kind, lines } = plotsOf(session);
  const chart = kind && chartOf(session, kind, lines);
  if (!chart) return html`<p class="hint">${words.nothing}</p>`;
  const several = kind !== "influence" && freedoms.length > 1;
  const chooseFreedom = (freedom: number) => session.look({ freedom });
  const freedomName = (i: number) => symbol(freedoms[i]?.name ?? "");
  return html`<div class="plots">
    <div class="choices">
      ${
        kinds.length > 1
          ? segmented(
              words.which,
              kinds,
              kind,
              (each) => words.kinds[each],
              (plot) => session.look({ plot }),
            )
          : kind === "curve"
            ? nothing
            : html`<p class="caption">${words.kinds[kind]}</p>`
      }
      ${several ? segmented(words.along, [...freedoms.keys()], session.view.freedom, freedomName, chooseFreedom) : nothing}
    </div>
    ${renderChart(chart)}
    <p class="hint">${several && kind === "potential" ? words.held : words.hints[session.outline.rough && kind === "curve" ? "band" : kind]}
      ${kind === "potential" && session.outline.unknowns.length ? words.unknownsHeld : nothing}</p>
  </div>`;
}
