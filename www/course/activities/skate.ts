// Lesson 1: the toe of a skate comes back to its place, and the skate does not.
import { html } from "lit";
import { load, type Model } from "../../engine/index.js";
import type { Drawing } from "../../figure/draw/drawing.js";
import { nth, TURN } from "../../figure/geometry.js";
import { norm, plus, type Vector } from "../../figure/view.js";
import { Activity, type Sheet } from "./activity.js";
import { extent, markCircle, markLine, pen } from "./marks.js";
import source from "./models/skate.vw";
import { classOf, DEGREE, equationCard, fixed, indexOf, placeOf, readings, verdict } from "./readings.js";

const LOOP = { centre: [0.6, 0.36, 0] as Vector, radius: 0.36, seconds: 4, steps: 120 };
/** Within this distance of its start, in metres, the toe counts as back. */
const BACK = 0.04;

export class Skate extends Activity {
  private model!: Model;
  private start!: { blade: Vector; toe: Vector };
  private tracks: { blade: Vector; toe: Vector }[] = [];

  protected async prepare() {
    this.model = await load(source);
    this.reset();
  }

  private get now() {
    return { blade: placeOf(this.model, "A"), toe: placeOf(this.model, "B") };
  }

  private reset(): void {
    this.player.stop();
    this.model.reset();
    this.start = this.now;
    this.tracks = [this.start];
  }

  protected override moved(): void {
    this.player.stop();
    this.tracks = [...this.tracks.slice(-600), this.now];
  }

  /** The toe is led in the same small steps at any frame rate. */
  private readonly leadRound = () => {
    this.reset();
    const { centre, radius, seconds: duration, steps } = LOOP;
    let [time, step] = [0, 0];
    return (seconds: number) => {
      time += seconds;
      while (step < Math.min(1, time / duration) * steps) {
        const angle = (TURN * ++step) / steps;
        this.model.drag(indexOf(this.model, "B"), ...plus(centre, [Math.sin(angle), -Math.cos(angle), 0], radius));
        this.tracks.push(this.now);
      }
      return step < steps;
    };
  };

  protected sheets(): Sheet[] {
    const annotate = (drawing: Drawing) => {
      const { start, tracks } = this;
      markCircle(drawing, LOOP.centre, LOOP.radius);
      markLine(drawing, "virtual", "ghost-fill", [start.blade, start.toe]);
      markLine(drawing, "virtual", "ghost", [start.blade, start.toe]);
      pen(drawing, "virtual").circle("ghost", drawing.view.place(start.toe), 6);
      markLine(
        drawing,
        "virtual",
        "thin",
        tracks.map(({ toe }) => toe),
      );
      markLine(
        drawing,
        "force",
        "cord",
        tracks.map(({ blade }) => blade),
      );
      return undefined;
    };
    return [{ model: this.model, annotate, extent: extent(-0.1, -0.6, 1.15, 0.72) }];
  }

  protected panel() {
    const { words, start, now, player } = this;
    const away = (toe: Vector) => norm(plus(toe, start.toe, -1));
    const along = plus(now.toe, now.blade, -1);
    const heading = Math.atan2(along[1], along[0]) / DEGREE;
    const back = away(now.toe) < BACK && this.tracks.some(({ toe }) => away(toe) > 3 * BACK);
    const outcome = Math.abs(heading) > 3 ? words.cameBackTurned : words.cameBackSame;
    return html`${equationCard(words, "v_Ax sin(theta) - v_Ay cos(theta) = 0", "", classOf(this.model, source, "constraint"))}
      ${readings([
        [words.toeFromStart, `${fixed(away(nth(this.tracks, -1).toe), 2)} m`],
        [words.heading, `${fixed(heading, 0)}°`],
      ])}
      <div class="actions">${player.button(words.leadRound, words.pause, this.leadRound)}
        <button @click=${() => this.reset()}>${words.startAgain}</button></div>
      ${verdict(back ? outcome : words.steer)}`;
  }
}
