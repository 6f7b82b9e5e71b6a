// Lesson 3: dr beside δr, on a fixed pendulum and on one whose cord is being drawn in.
import { html } from "lit";
import { load, type Model } from "../../engine/index.js";
import type { Drawing } from "../../figure/draw/drawing.js";
import { nth, times } from "../../figure/geometry.js";
import { BOLD } from "../../figure/symbols/arrows.js";
import { inner, norm, type Vector } from "../../figure/view.js";
import { renderSlider } from "../../panels/slider.js";
import { symbol } from "../../panels/symbol.js";
import { Activity, type Sheet } from "./activity.js";
import { extent, markArrow } from "./marks.js";
import source from "./models/swinging.vw";
import { DEGREE, fixed, readings } from "./readings.js";

/** In seconds. At the very start the fixed pendulum has no velocity to show. */
const [FIRST, LAST] = [0.22, 3.2];
const ON_A_ROD = "point O = (0, 0)\nrod O M\npin O";
const SLOW_MOTION = 0.45;
/** The lengths of the arrows, in the drawing's units: δr, and dr for 1 m/s. */
const [VIRTUAL, REAL] = [72, 85];

export class RealAndVirtual extends Activity {
  private models: Model[] = [];
  private time = FIRST;

  protected async prepare() {
    this.models = [await load(source.replace(/^constraint .*/m, ON_A_ROD)), await load(source)];
    this.seek(FIRST);
  }

  private seek(time: number): number {
    this.time = Math.min(Math.max(time, 0.02), LAST);
    for (const model of this.models) {
      model.reset();
      model.letGo();
      model.advance(this.time);
    }
    this.player.stop();
    return this.time;
  }

  private readonly swing = () => {
    if (this.time >= LAST) this.seek(0);
    return (seconds: number) => {
      const step = Math.min(seconds * SLOW_MOTION, LAST - this.time);
      this.time += step;
      return this.models.every((model) => model.advance(step)) && this.time < LAST;
    };
  };

  protected sheets(): Sheet[] {
    return this.models.map((model, i) => {
      const virtual = nth(model.virtualWork([1]).points, 0).displacement;
      const [x = 0, y = 0] = model.velocities() ?? [];
      const real: Vector = [x, y, 0];
      const apart = Math.acos(Math.min(1, Math.abs(inner(real, virtual)) / (norm(real) * norm(virtual))));
      const annotate = (drawing: Drawing) => {
        const [at, way] = [drawing.at(0), drawing.view.direction(virtual)];
        markArrow(drawing, "virtual", at, times(way, VIRTUAL), "δr");
        markArrow(drawing, "virtual", at, times(way, -VIRTUAL));
        markArrow(drawing, "force", at, times(drawing.view.direction(real), REAL * norm(real)), "d r", BOLD);
        return [];
      };
      return {
        model,
        annotate,
        extent: extent(-0.75, -1.3, 0.75, 0),
        caption: nth(this.words.pendulums, i),
        reading: readings([[this.words.angleBetween, `${fixed(apart / DEGREE, 0)}°`]]),
      };
    });
  }

  protected panel() {
    const { words, player, time: value } = this;
    const unit = { symbol: "s", factor: 1 };
    return html`<div class="row"><div class="actions">${player.button(words.swing, words.stopClock, this.swing)}</div>
      <div class="sliders">${renderSlider({ name: "t", label: symbol("t"), value, range: [0, LAST], unit, set: (time) => this.seek(time) })}</div></div>`;
  }
}
