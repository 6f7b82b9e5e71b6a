// Lesson 2: one slider-crank, driven by each of three generalized coordinates.
import { html } from "lit";
import { load, type Model } from "../../engine/index.js";
import { prose } from "../../panels/prose.js";
import { segmented } from "../../panels/segmented.js";
import { Activity, type Sheet } from "./activity.js";
import { extent } from "./marks.js";
import byCrank from "./models/by-crank.vw";
import byRod from "./models/by-rod.vw";
import bySlider from "./models/by-slider.vw";
import { fixed, indexOf, placeOf, readings, sliderFor, verdict } from "./readings.js";

const CHOICES = ["phi", "x_B", "psi"] as const;
type Choice = (typeof CHOICES)[number];

export class Coordinates extends Activity {
  private choice: Choice = "phi";
  private models!: Record<Choice, Model>;

  protected async prepare() {
    this.models = { phi: await load(byCrank), x_B: await load(bySlider), psi: await load(byRod) };
  }

  protected sheets(): Sheet[] {
    return [{ model: this.models[this.choice], layers: ["coordinates"], extent: extent(-0.5, -0.5, 1.6, 0.5) }];
  }

  /** The position is kept, as nearly as the new coordinate can reach it. */
  private choose(choice: Choice): void {
    const [from, to] = [this.models[this.choice], this.models[choice]];
    to.drag(indexOf(to, "A"), ...placeOf(from, "A"));
    this.choice = choice;
    this.requestUpdate();
  }

  protected panel() {
    const { words, choice } = this;
    const model = this.models[choice];
    const [a, b] = [placeOf(model, "A"), placeOf(model, "B")];
    const label = (each: Choice) => html`${prose(words.coordinateNames[each])}`;
    return html`<div>${segmented(words.coordinate, CHOICES, choice, label, (each) => this.choose(each))}</div>
      <div class="sliders">${sliderFor(model, choice, () => this.requestUpdate())}</div>
      ${readings([
        ["$x_A$", `${fixed(a[0])} m`],
        ["$y_A$", `${fixed(a[1])} m`],
        ["$x_B$", `${fixed(b[0])} m`],
      ])}
      ${verdict(words.coordinateNotes[choice])}`;
  }
}
