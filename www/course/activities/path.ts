// Lesson 7: the work along a path and along a varied one, against the integral of F · ε ḣ.
import { html } from "lit";
import { load, type Model } from "../../engine/index.js";
import type { Drawing } from "../../figure/draw/drawing.js";
import { clamp, nth, times } from "../../figure/geometry.js";
import type { Handle } from "../../figure/input/handles.js";
import { ORIGIN, type Vector } from "../../figure/view.js";
import { segmented } from "../../panels/segmented.js";
import { Activity, type Sheet } from "./activity.js";
import { extent, markArrow, markLine, pen } from "./marks.js";
import source from "./models/path.vw";
import ends from "./models/path-ends.vw";
import { fixed, readings, sliderFor, valueIn, variableOf, verdict } from "./readings.js";

const SAMPLES = 32;
const BENDS = ["h1", "h2", "h3"];
const FORCES = ["turning", "constant"] as const;

/** Leads the particle from end to end, for the force on it at each place. */
function walk(model: Model): { at: Vector; force: Vector }[] {
  return Array.from({ length: SAMPLES + 1 }, (_, i) => {
    model.set("s", i / SAMPLES);
    const { at = ORIGIN, force = ORIGIN } = nth(nth(model.virtualWork([0]).loads, 0).terms, 0);
    return { at, force };
  });
}

/** The engine's potential is minus the work done along the coordinate. */
function workAlong(model: Model): number {
  const potential = model.potential("s");
  return (nth(potential, 0)[1] ?? 0) - (nth(potential, -1)[1] ?? 0);
}

export class VariedPath extends Activity {
  private force: (typeof FORCES)[number] = "turning";
  private models!: Record<"ends" | "plain" | "varied" | "variation", Model>;

  protected async prepare() {
    const [plain, varied, variation] = [await load(source), await load(source), await load(source)];
    plain.set("epsilon", 0);
    // With the path taken away, the particle moves by ε h alone as far as the work can tell.
    variation.set("whole", 0);
    this.models = { ends: await load(ends), plain, varied, variation };
  }

  private set(name: string, value: number): void {
    const { plain, varied, variation } = this.models;
    for (const model of name === "epsilon" ? [varied, variation] : [plain, varied, variation]) model.set(name, value);
    this.requestUpdate();
  }

  private handle(drawing: Drawing, name: string, index: number, base: Vector, at: Vector): Handle {
    const { varied } = this.models;
    const bend = variableOf(varied, name);
    const set = (value: number) => this.set(name, clamp(value, ...bend.range));
    pen(drawing, "virtual").circle("hinge", drawing.view.place(at), 4);
    return {
      key: name,
      at: drawing.view.place(at),
      slider: { ...bend, label: this.words.bend(index + 1), step: 0.05, set },
      grab: () => {
        if (valueIn(varied, "epsilon") < 0.1) this.set("epsilon", 0.5);
        return (to) => set((drawing.view.lift(to, base)[1] - base[1]) / valueIn(varied, "epsilon"));
      },
    };
  }

  protected sheets(): Sheet[] {
    const [plain, varied] = [walk(this.models.plain), walk(this.models.varied)];
    const annotate = (drawing: Drawing) => {
      markLine(
        drawing,
        "structure",
        "cord",
        plain.map(({ at }) => at),
      );
      markLine(
        drawing,
        "virtual",
        "wire",
        varied.map(({ at }) => at),
      );
      for (let i = 4; i < SAMPLES; i += 8)
        for (const path of [plain, varied]) {
          const { at, force } = nth(path, i);
          const name = path === varied && i === 4 ? "F" : "";
          markArrow(drawing, "force", drawing.view.place(at), times(drawing.view.direction(force), 36), name);
        }
      return BENDS.map((name, i) => {
        const [base, at] = [plain, varied].map((path) => nth(path, ((i + 1) * SAMPLES) / 4).at) as [Vector, Vector];
        markLine(drawing, "virtual", "construction", [base, at]);
        return this.handle(drawing, name, i, base, at);
      });
    };
    return [{ model: this.models.ends, annotate, extent: extent(0, -0.75, 4, 2.2) }];
  }

  protected panel() {
    const { words } = this;
    const { plain, varied, variation } = this.models;
    const [before, after] = [workAlong(plain), workAlong(varied)];
    const choose = (force: (typeof FORCES)[number]) => {
      this.force = force;
      this.set("turning", Number(force === "turning"));
    };
    return html`<div>${segmented(words.force, FORCES, this.force, (each) => words[each], choose)}</div>
      <div class="sliders">${sliderFor(varied, "epsilon", () => this.set("epsilon", valueIn(varied, "epsilon")))}</div>
      ${readings([
        [words.alongPath, `${fixed(before, 2)} N·m`],
        [words.alongVaried, `${fixed(after, 2)} N·m`],
        [words.difference, `${fixed(after - before, 2)} N·m`],
        [words.integral, `${fixed(workAlong(variation), 2)} N·m`],
      ])}
      ${verdict(words.pathNotes[this.force])}`;
  }
}
