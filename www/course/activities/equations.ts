// Lesson 1: move a system, and watch its equations of constraint hold.
import { html, nothing } from "lit";
import { type Constraint, load, type Model } from "../../engine/index.js";
import pendulum from "../../examples/pendulum.vw";
import sliderCrank from "../../examples/slider-crank.vw";
import type { Drawing } from "../../figure/draw/drawing.js";
import { nth } from "../../figure/geometry.js";
import { ORIGIN, type Vector } from "../../figure/view.js";
import { Activity, type Sheet } from "./activity.js";
import { extent, markCircle, markCoordinates, markLine } from "./marks.js";
import drawnCord from "./models/drawn-cord.vw";
import wheel from "./models/wheel.vw";
import { classOf, equationCard, fixed, placeOf, sliderFor, valueIn, variableOf } from "./readings.js";

interface Case {
  source: string;
  /** Each equation, the statement that makes it, and its terms as they stand. */
  equations: [equation: string, statement: string, numbers: (model: Model) => string][];
  /** A statement that the model implies, added only to be classified. */
  implied?: string;
  extent?: Vector[];
  mark?(drawing: Drawing, model: Model): void;
  /** The given that stands for the time. */
  clock?: string;
}

const squares = ([x, y]: Vector, [u, v]: Vector = ORIGIN, decimals = 3) =>
  `${fixed((x - u) ** 2, decimals)} + ${fixed((y - v) ** 2, decimals)} = ${fixed((x - u) ** 2 + (y - v) ** 2, decimals)} m²`;

/** Clockwise, and how far the engine has turned the wheel rather than how far it ought to have. */
const turned = (model: Model) => -nth(model.scene([]).bodies, 0).turn;

const CASES: Record<string, Case> = {
  pendulum: {
    source: pendulum,
    extent: extent(-1, -1, 1, 1),
    equations: [["x^2 + y^2 = l^2", "rod", (model) => squares(placeOf(model, "M"))]],
    mark(drawing, model) {
      markCircle(drawing, ORIGIN, valueIn(model, "l"));
      markCoordinates(drawing, placeOf(model, "M"), ["x", "y"]);
    },
  },
  "slider-crank": {
    source: sliderCrank,
    equations: [
      ["x_A^2 + y_A^2 = r^2", "rod O A", (model) => squares(placeOf(model, "A"), ORIGIN, 4)],
      [
        "(x_B - x_A)^2 + (y_B - y_A)^2 = l^2",
        "rod A B",
        (model) => squares(placeOf(model, "B"), placeOf(model, "A"), 4),
      ],
      ["y_B = 0", "slider", (model) => `${fixed(placeOf(model, "B")[1], 4)} m`],
    ],
    mark: (drawing, model) => markCircle(drawing, ORIGIN, valueIn(model, "r")),
  },
  wheel: {
    source: wheel,
    implied: "constraint A.y = r",
    equations: [
      ["y_A = r", "constraint", (model) => `${fixed(placeOf(model, "A")[1])} m`],
      [
        "x_A - r phi = 0",
        "roll",
        (model) => {
          const [x, arc] = [placeOf(model, "A")[0], valueIn(model, "r") * turned(model)];
          return `${fixed(x)} − ${fixed(arc)} = ${fixed(x - arc)} m`;
        },
      ],
    ],
    mark(drawing, model) {
      // The arc that has touched the track, and the stretch of track that it has touched.
      const [[x, y], turn] = [placeOf(model, "A"), turned(model)];
      const rim = Array.from(
        { length: 49 },
        (_, i): Vector => [x - y * Math.sin((turn * i) / 48), y - y * Math.cos((turn * i) / 48), 0],
      );
      markLine(drawing, "virtual", "shaft", [ORIGIN, ...rim]);
    },
  },
  "drawn-cord": {
    source: drawnCord,
    equations: [["x^2 + y^2 = (l0 - v t)^2", "constraint", (model) => squares(placeOf(model, "M"))]],
    mark: (drawing, model) => markCoordinates(drawing, placeOf(model, "M"), ["x", "y"]),
    clock: "t1",
  },
};

export class Equations extends Activity {
  private case!: Case;
  private model!: Model;
  private classes: (Constraint | undefined)[] = [];

  protected async prepare() {
    const name = this.getAttribute("case") ?? "";
    if (!CASES[name]) throw new Error(`"${name}" is none of: ${Object.keys(CASES).join(", ")}`);
    this.case = CASES[name];
    const { source, implied = "", equations } = this.case;
    this.model = await load(source);
    const whole = await load(source + implied);
    this.classes = equations.map(([, statement]) => classOf(whole, source + implied, statement));
  }

  protected sheets(): Sheet[] {
    const { model } = this;
    return [
      {
        model,
        layers: ["dimensions"],
        extent: this.case.extent,
        annotate: (drawing) => void this.case.mark?.(drawing, model),
      },
    ];
  }

  protected panel() {
    const { model, words } = this;
    const { equations, clock } = this.case;
    const cards = equations.map(([equation, , numbers], i) =>
      equationCard(words, equation, numbers(model), this.classes[i]),
    );
    return html`${cards}${clock ? this.clock(clock) : nothing}`;
  }

  private clock(name: string) {
    const { model, words, player } = this;
    const [start, end] = variableOf(model, name).range;
    const begin = () => {
      if (valueIn(model, name) >= end) model.set(name, start);
      return (seconds: number) => model.set(name, Math.min(end, valueIn(model, name) + seconds)) < end;
    };
    return html`<div class="sliders">${sliderFor(model, name, () => player.stop(), "t")}</div>
      <div class="actions">${player.button(words.drawIn, words.stopClock, begin)}</div>`;
  }
}
