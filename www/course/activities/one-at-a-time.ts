// Example 2: hold one angle and vary the other, with a figure for each.
import { html } from "lit";
import { load, type Model } from "../../engine/index.js";
import source from "../../examples/two-rods.vw";
import { prose } from "../../panels/prose.js";
import { Activity, type Sheet } from "./activity.js";
import { sliderFor, workBars } from "./readings.js";

const TURNS = [
  [0, 0.2],
  [0.2, 0],
];
/** The work that fills a bar, in N·m. */
const FULL_BAR = 4;

export class OneAtATime extends Activity {
  private model!: Model;

  protected async prepare() {
    // Without its question, the model need not search for its equilibria in every frame.
    this.model = await load(source.replace(/^find .*/m, "").replace(/^coord .*/gm, "$& in 0 deg .. 80 deg"));
  }

  protected sheets(): Sheet[] {
    const { model, words } = this;
    return TURNS.map((dq, i) => ({
      model,
      dq,
      layers: ["loads", "displacements", "ghost"],
      caption: prose(words.held[i] ?? ""),
      reading: workBars(words.workOfLoads, model.virtualWork(dq).loads, FULL_BAR, "force"),
    }));
  }

  protected panel() {
    return html`<div class="sliders">${["phi", "psi"].map((name) => sliderFor(this.model, name, () => this.requestUpdate()))}</div>`;
  }
}
