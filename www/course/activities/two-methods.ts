// Lesson 3: the virtual displacements of a crank mechanism, by its instantaneous centre and by its coordinates.
import { html } from "lit";
import { load, type Model } from "../../engine/index.js";
import source from "../../examples/crank-displacements.vw";
import type { Drawing } from "../../figure/draw/drawing.js";
import { nth, times } from "../../figure/geometry.js";
import { norm, plus, type Vector } from "../../figure/view.js";
import { segmented } from "../../panels/segmented.js";
import { Activity, type Sheet } from "./activity.js";
import { extent, markArrow } from "./marks.js";
import { fixed, indexOf, placeOf, readings, sliderFor, valueIn } from "./readings.js";

const METHODS = ["geometric", "analytical"] as const;
/** The δφ that is drawn. */
const SHOWN = 0.16;

export class TwoMethods extends Activity {
  private model!: Model;
  private method: (typeof METHODS)[number] = "geometric";

  protected async prepare() {
    this.model = await load(source);
  }

  /** For a unit δφ. */
  private shiftOf(point: string): Vector {
    return nth(this.model.virtualWork([1]).points, indexOf(this.model, point)).displacement;
  }

  protected sheets(): Sheet[] {
    const common = { model: this.model, dq: [SHOWN], extent: extent(-0.12, 0, 0.85, 0.82) };
    if (this.method === "geometric") return [{ ...common, layers: ["coordinates", "displacements", "centres"] }];
    const annotate = (drawing: Drawing) => {
      for (const point of ["A", "B", "C"]) {
        const [x, y] = times(drawing.view.vector(this.shiftOf(point)), SHOWN);
        const at = drawing.at(indexOf(this.model, point));
        markArrow(drawing, "virtual", at, [x, 0], `δx_${point}`);
        markArrow(drawing, "virtual", at, [0, y], `δy_${point}`);
      }
      return undefined;
    };
    return [{ ...common, layers: ["coordinates"], annotate }];
  }

  /** Each method's own route to the same two ratios. */
  private rows(): [string, string][] {
    const { model } = this;
    if (this.method === "analytical") {
      const size = (point: string) => norm(this.shiftOf(point));
      const components = ["C", "A", "B"].map((point): [string, string] => {
        const [x, y] = this.shiftOf(point);
        return [`$δx_${point}$, $δy_${point}$`, `(${fixed(x)}, ${fixed(y)}) m · δφ`];
      });
      return [
        ...components,
        ["$δr_C / δr_A$", fixed(size("C") / size("A"))],
        ["$δr_C / δr_B$", fixed(size("C") / size("B"))],
      ];
    }
    const centre = model.scene([1]).centres.find(({ body }) => body === 1)?.at ?? placeOf(model, "B");
    const [toC, toB] = ["C", "B"].map((point) => norm(plus(centre, placeOf(model, point), -1))) as [number, number];
    return [
      ["$PC$", `${fixed(toC)} m`],
      ["$PB$", `${fixed(toB)} m`],
      ["$δr_C / δr_A = OC / OA$", fixed(valueIn(model, "a") / valueIn(model, "l"))],
      ["$δr_C / δr_B = PC / PB$", fixed(toC / toB)],
    ];
  }

  protected panel() {
    const { words } = this;
    const choose = (method: (typeof METHODS)[number]) => {
      this.method = method;
      this.requestUpdate();
    };
    return html`<div>${segmented(words.method, METHODS, this.method, (each) => words[each], choose)}</div>
      <div class="sliders">${sliderFor(this.model, "phi", () => this.requestUpdate())}</div>${readings(this.rows())}`;
  }
}
