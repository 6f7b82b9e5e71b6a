/** The arrow of a force. */
import { add, distance, dot, nth, type Point, perp, step, sub, times, towards, unit } from "../geometry.js";
import { arrow, BOLD } from "../symbols/arrows.js";
import type { Vector } from "../view.js";
import { BEAM_HALF } from "./bodies.js";
import { CROWDED, type Drawing } from "./drawing.js";
import { hangs } from "./tracks.js";

const FORCE_LENGTH = 50;

/** How far from a point an arrow along `way` must stop, to touch what is drawn there without covering it. */
function clearance(drawing: Drawing, point: number, way: Point): number {
  const track = drawing.scene.joints.find((joint) => joint.kind === "slider" && joint.point === point);
  if (track?.kind === "slider" && !hangs(drawing, point)) {
    const along = Math.abs(dot(drawing.view.direction(track.along), way));
    return Math.min(16.5 / along, 10 / Math.sqrt(1 - along * along + 1e-9));
  }
  return drawing.bodiesOf(point).length ? BEAM_HALF + 1 : 7;
}

export interface Force {
  key: string;
  at: Point;
  /** The point that it acts on, if it is a named one. */
  point?: number | undefined;
  direction: Vector;
  label: string;
  /** Above 0 if it would rather push on the point, below 0 if pull at it, and 0 to stay outside the figure. */
  pushes: number;
}

/** An arrow that pushes on its point or pulls at it, whichever is clearer of the drawing. */
export function force(drawing: Drawing, { key, at, point, direction, label, pushes }: Force): void {
  const { sketch, view } = drawing;
  const way = view.direction(direction);
  const foreshortening = Math.max(0.7, Math.hypot(...view.vector(direction)) / view.scale);
  const crowded = drawing.grain < CROWDED;
  const options = [1, -1].flatMap((side) => (crowded ? [0] : [0, 22, 40]).map((extra) => ({ side, extra })));
  const shaft = ({ side, extra }: (typeof options)[number]) => {
    const out = times(way, side);
    const near = side > 0 || point === undefined ? (side > 0 ? 0 : BEAM_HALF + 1) : clearance(drawing, point, out);
    const far =
      Math.max(near, point === undefined ? 0 : clearance(drawing, point, out) - 5) +
      FORCE_LENGTH * foreshortening +
      extra;
    return { out, near: step(at, out, near), far: step(at, out, far) };
  };
  // A force aimed at a point that nothing else touches stands for a cord or a ram: its line is drawn.
  const aim = drawing.once(`${key}:aim`, () =>
    crowded
      ? -1
      : drawing.points.findIndex(
          (p, other) =>
            !nth(drawing.spokes, other).length &&
            !nth(drawing.bodiesAt, other).length &&
            drawing.holds(other, "pin") &&
            distance(p, at) > 1 &&
            Math.abs(dot(towards(at, p), perp(way))) < 1e-6,
        ),
  );
  const chosen = drawing.choose(key, options, (option) => {
    const { out, far } = shaft(option);
    if (crowded) return -dot(out, drawing.outward(at));
    const head = sketch.clutter([step(far, out, -14), step(far, out, 10)], 5);
    const habit =
      aim >= 0
        ? -6 * dot(out, towards(at, drawing.at(aim)))
        : pushes
          ? pushes * option.side * 1.5
          : -dot(out, unit(drawing.outward(at))) * 2 - option.side * 0.5;
    return sketch.clutter([step(at, out, 19), far], 2.5) * 0.7 + head + habit + option.extra * 0.07;
  });
  const { out, near, far } = shaft(chosen);
  if (chosen.side > 0) arrow(sketch, near, far, BOLD);
  else arrow(sketch, far, near, BOLD);
  if (aim >= 0) sketch.line("dashed", [at, drawing.at(aim)]);
  drawing.arrows.set(key, [at, far]);
  if (point !== undefined) nth(drawing.reach, point).push(step(sub(far, at), out, 14));
  const beside = perp(out)[0] - perp(out)[1] > 0 ? perp(out) : times(perp(out), -1);
  const [anchor, side] = [
    step(far, out, -4),
    unit(add(times(out, 0.9), times(beside, chosen.side > 0 && Math.abs(out[1]) > 0.3 ? 1.6 : 0))),
  ];
  sketch.label({ key, text: label, anchor, side, gap: 7, optional: crowded && sketch.owner.role === "force" });
}
