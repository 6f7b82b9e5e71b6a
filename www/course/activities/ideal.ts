// Lesson 4: the reactions of five ideal constraints and of a rough track, and the work that they do.
import { html } from "lit";
import { load, type Model, type SceneEffort } from "../../engine/index.js";
import type { Drawing } from "../../figure/draw/drawing.js";
import { add, best, nth, type Point, times } from "../../figure/geometry.js";
import { BOLD } from "../../figure/symbols/arrows.js";
import { inner, norm, ORIGIN, plus } from "../../figure/view.js";
import { segmented } from "../../panels/segmented.js";
import { Activity, type Sheet } from "./activity.js";
import { extent, markArrow, markPush } from "./marks.js";
import cord from "./models/ideal-cord.vw";
import hinge from "./models/ideal-hinge.vw";
import rod from "./models/ideal-rod.vw";
import rolling from "./models/ideal-rolling.vw";
import surface from "./models/ideal-surface.vw";
import rough from "./models/rough-track.vw";
import { indexOf, placeOf, sliderFor, verdict, workBars } from "./readings.js";

/** A reaction's name, the point that it acts at or near, and the model's questions that are its components. */
type Reaction = [name: string, point: string, ...questions: string[]];

// biome-ignore format: one case a line
const CASES = {
  surface: { source: surface, dq: 0.12, reactions: [["N", "M", "N"]] },
  hinge: { source: hinge, dq: 0.15, reactions: [["N", "C", "X1", "Y1"], ["N′", "C", "X2", "Y2"]] },
  rod: { source: rod, dq: 0.15, reactions: [["N_A", "A", "T"], ["N_B", "B", "T"]] },
  cord: { source: cord, dq: 0.2, reactions: [["T_A", "A", "T1"], ["T_B", "B", "T2"]] },
  rolling: { source: rolling, dq: 0.2, reactions: [["N", "O", "N"], ["F_s", "O", "Fs"]] },
  rough: { source: rough, dq: 0.15, reactions: [["N", "M", "N"], ["F_f", "M", "Ff"]] },
} satisfies Record<string, { source: string; dq: number; reactions: Reaction[] }>;
type Kind = keyof typeof CASES;
const KINDS = Object.keys(CASES) as Kind[];

/** The loads are of about 10 N. This is the length of a newton in the drawing, and the work that fills a bar. */
const [NEWTON, FULL_BAR] = [6.5, 2];

export class Ideal extends Activity {
  private kind: Kind = "surface";
  private readonly models = {} as Record<Kind, Model>;

  protected async prepare() {
    for (const kind of KINDS) this.models[kind] = await load(CASES[kind].source);
  }

  /** Each reaction with its place, and its work on the displacement of the material there. */
  private reactions() {
    const [model, { dq, reactions }] = [this.models[this.kind], CASES[this.kind]];
    const [{ answers }, { points, pieces }] = [model.solve(), model.virtualWork([dq])];
    return reactions.map(([name, point, ...questions]) => {
      const place = placeOf(model, point);
      const apart = ({ at }: SceneEffort) => norm(plus(at, place, -1));
      const force = questions.reduce((sum, question) => {
        // Of the two ends of a rod or a cord, the one at this point.
        const { direction } = best(model.scene([], question).release?.efforts ?? [], apart);
        return plus(sum, direction ?? ORIGIN, answers[question]?.value ?? 0);
      }, ORIGIN);
      // A wheel's reactions act at the foot of its radius, which the wheel's turning moves too.
      const drop = this.kind === "rolling" ? place[1] : 0;
      const at = plus(place, [0, -1, 0], drop);
      const shift = plus(nth(points, indexOf(model, point)).displacement, [drop, 0, 0], pieces[0]?.rotation ?? 0);
      return { name, at, force, work: inner(force, shift) };
    });
  }

  protected sheets(): Sheet[] {
    const annotate = (drawing: Drawing) => {
      for (const { name, at, force } of this.reactions()) {
        const way = drawing.view.direction(force);
        // A force along a rod or a track is set beside it, where it can be seen.
        const aside: Point = this.kind === "rod" ? [-way[1] * 11 * Math.sign(-way[0]), -Math.abs(way[0]) * 11] : [0, 0];
        const shift = times(way, Math.min(110, 14 + NEWTON * norm(force)));
        const from = add(drawing.view.place(at), aside);
        // Inside the wheel the normal reaction would lie on the weight, so it pushes from below.
        if (this.kind === "rolling" && name === "N") markPush(drawing, "reaction", from, shift, name);
        else markArrow(drawing, "reaction", from, shift, name, BOLD);
      }
      return undefined;
    };
    return [
      {
        model: this.models[this.kind],
        layers: ["loads", "displacements"],
        dq: [CASES[this.kind].dq],
        annotate,
        extent: this.kind === "rolling" ? extent(0, -0.3, 1.2, 0) : undefined,
      },
    ];
  }

  protected panel() {
    const { words, kind } = this;
    const model = this.models[kind];
    const choose = (each: Kind) => {
      this.kind = each;
      this.requestUpdate();
    };
    const freedom = model.outline()?.freedoms[0]?.name ?? "";
    return html`<div class="choice">${segmented(words.constraints, KINDS, kind, (each) => words.idealCases[each], choose)}</div>
      ${workBars(words.workOfReactions, this.reactions(), FULL_BAR, "reaction")}
      <div class="sliders">${sliderFor(model, freedom, () => this.requestUpdate())}</div>
      ${verdict(words.idealNotes[kind])}`;
  }
}
