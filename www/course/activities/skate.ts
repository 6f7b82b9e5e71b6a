// Lesson 1: the toe of a skate comes back to its place, and the skate does not.
import { html } from "lit";
import { load, type Model } from "../../engine/index.js";
import type { Drawing } from "../../figure/draw/drawing.js";
import { clamp, nth, TURN } from "../../figure/geometry.js";
import type { Handle } from "../../figure/input/handles.js";
import { norm, plus, type Vector } from "../../figure/view.js";
import { Activity, type Sheet } from "./activity.js";
import { extent, markCircle, markLine, pen } from "./marks.js";
import source from "./models/skate.vw";
import { classOf, DEGREE, equationCard, fixed, indexOf, placeOf, readings, verdict } from "./readings.js";

const LOOP = { centre: [0.6, 0.36, 0] as Vector, radius: 0.36, seconds: 4, steps: 120 };
/** Where the toe may go, and what is in sight: the blade trails outside the rink. */
const [RINK, SIGHT] = [extent(0.1, -0.2, 1.1, 0.75), extent(-0.3, -0.85, 1.4, 0.72)];
/** The track is noted every so many metres, and only so many notes are kept. */
const [STRIDE, LONGEST_TRACK] = [0.02, 600];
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

  /** Leads the toe along a straight line to a place on the rink. */
  private lead([x, y]: Vector): void {
    const [low, high] = RINK as [Vector, Vector];
    const from = this.now.toe;
    const way = plus([clamp(x, low[0], high[0]), clamp(y, low[1], high[1]), 0], from, -1);
    const strides = Math.ceil(norm(way) / STRIDE);
    for (let i = 1; i <= strides; i++) {
      this.model.drag(indexOf(this.model, "B"), ...plus(from, way, i / strides));
      this.tracks.push(this.now);
    }
    this.tracks.splice(0, this.tracks.length - LONGEST_TRACK);
    this.requestUpdate();
  }

  /** The toe alone is held. The keyboard has a handle for each of its coordinates. */
  private handles({ view }: Drawing): Handle[] {
    const { toe } = this.now;
    const steer = (to: Vector) => {
      this.player.stop();
      this.lead(to);
    };
    return (["x", "y"] as const).map((axis, i) => ({
      key: axis,
      at: view.place(toe),
      grab: () => (to) => steer(view.lift(to, toe)),
      slider: {
        label: this.words.toe(axis),
        value: nth(toe, i),
        range: [nth(nth(RINK, 0), i), nth(nth(RINK, 1), i)],
        step: 0.05,
        unit: { symbol: "m", factor: 1 },
        set: (value) => steer(i ? [toe[0], value, 0] : [value, toe[1], 0]),
      },
    }));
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
        this.lead(plus(centre, [Math.sin(angle), -Math.cos(angle), 0], radius));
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
      return this.handles(drawing);
    };
    return [{ model: this.model, annotate, extent: SIGHT }];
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
