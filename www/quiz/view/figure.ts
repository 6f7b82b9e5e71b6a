// The figure of a quiz. It cannot be moved: its only handles are the student's own arrows and mark.
import type { Drawing } from "../../figure/draw/drawing.js";
import { add, clamp, heading, length, nth, type Point, perp, sub, TURN, unit } from "../../figure/geometry.js";
import { Figure } from "../../figure/index.js";
import type { Handle } from "../../figure/input/handles.js";
import { locate } from "../../figure/input/overlay.js";
import { arrow, LIGHT } from "../../figure/symbols/arrows.js";
import { ORIGIN } from "../../figure/view.js";
import { ARROW, components, placeOf } from "../questions/displacement.js";
import { type Dial, PLAIN } from "../questions/question.js";
import type { Quiz } from "../quiz.js";
import type { Item } from "../run.js";
import { isFinished } from "../state.js";

const snapped = (value: number, { range, step }: Dial) => clamp(Math.round(value / step) * step, ...range);

export class QuizFigure {
  private readonly figure = new Figure({});
  readonly element = this.figure.element;
  private pointed: readonly string[] = [];
  private extent: unknown;
  private suggested: { problem: unknown; dq: number[] } | undefined;
  /** What a tap on the empty figure does. */
  private tap: ((at: Point) => void) | undefined;

  constructor(private readonly quiz: Quiz) {
    const svg = this.element.querySelector("svg");
    svg?.addEventListener("click", (event) => this.tap?.(locate(svg, event)));
  }

  /** Lights what the pointer or the focus is on. */
  point(parts: readonly string[]): void {
    if (parts.join() === this.pointed.join()) return;
    this.pointed = parts;
    this.draw();
  }

  close(): void {
    this.figure.close();
  }

  draw(): void {
    const { problem, run, host } = this.quiz;
    const { item } = run;
    const picture = item?.question.picture(isFinished(item)) ?? { layers: PLAIN, released: true };
    const displaced = picture.layers.includes("displacements");
    const centreFound = run.items.some((own) => own.question.kind === "centre" && isFinished(own));
    const faults = item?.status === "wrong" ? item.mark?.parts : undefined;
    const refit = picture.extent !== this.extent;
    this.extent = picture.extent;
    this.tap = undefined;
    if (displaced && this.suggested?.problem !== problem) {
      const { model, release, freedom } = problem;
      this.suggested = { problem, dq: this.figure.suggest(model, { release, freedom }) };
    }
    this.figure.show({
      model: picture.model ?? problem.model,
      lang: host.language,
      gesture: "move",
      discreet: true,
      layers:
        displaced && centreFound && item?.question.kind === "ratio" ? [...picture.layers, "centres"] : picture.layers,
      release: picture.released === true ? problem.release : picture.released || undefined,
      dq: displaced ? this.suggested?.dq : undefined,
      highlight: [...(faults?.length ? faults : (picture.highlight ?? [])), ...this.pointed],
      extent: picture.extent,
      annotate: (drawing) => (item ? this.marks(drawing, item) : []),
    });
    if (refit) this.figure.resetView();
  }

  private marks(drawing: Drawing, item: Item): Handle[] {
    const { control } = item.question;
    const finished = isFinished(item);
    drawing.sketch.owner = { role: "virtual", loose: true };
    if (control.type === "place" && !finished) return [this.place(drawing, item, control.dials)];
    const handles =
      control.type === "arrows" ? control.points.map((point, i) => this.arrow(drawing, item, point, i)) : [];
    return finished ? [] : handles;
  }

  private arrow(drawing: Drawing, item: Item, point: number, index: number): Handle {
    const [[x, y], tail] = [nth(components(item.input), index), drawing.at(point)];
    const tip = add(tail, [x, -y]);
    const key = `arrow:${point}`;
    if (x || y) arrow(drawing.sketch, tail, tip, LIGHT);
    const side = unit(add(unit([x, -y]), perp(unit([x, -y]))));
    drawing.sketch.label({ key, text: `δr_${drawing.name(point)}`, anchor: tip, side, gap: 12 });
    const pull = (to: Point) => {
      const [u, v] = sub(to, tail);
      const degrees = Math.round(((heading([u, -v]) / TURN + 1) * 360) / ARROW[0].step) * ARROW[0].step;
      const input = [...(item.input as number[])];
      input.splice(2 * index, 2, degrees % 360, snapped(length([u, v]), ARROW[1]));
      if (input.join() !== String(item.input)) this.quiz.enter(item, input);
    };
    return { key, at: tip, part: `point:${point}`, grab: () => pull };
  }

  private place({ sketch, view, outline }: Drawing, item: Item, dials: [Dial, Dial]): Handle {
    const at = view.place(placeOf(item.input, outline.size));
    for (const way of [
      [13, 0],
      [0, 13],
    ] as const)
      sketch.line("shaft", [sub(at, way), add(at, way)]);
    sketch.circle("hinge", at, 4.2);
    this.tap = (to) => {
      const place = view.lift(to, ORIGIN);
      const input = dials.map((dial, axis) => snapped((100 * nth(place, axis)) / outline.size, dial));
      if (input.join() !== String(item.input)) this.quiz.enter(item, input);
    };
    return { key: "mark", at, grab: () => (to) => this.tap?.(to) };
  }
}
