/** Forces, couples and distributed loads. */
import type { SceneLoad } from "../../engine/index.js";
import {
  add,
  between,
  clamp,
  distance,
  dot,
  mean,
  nth,
  type Point,
  perp,
  polar,
  step,
  sub,
  TURN,
  times,
  towards,
  unit,
} from "../geometry.js";
import { arcPoints } from "../sketch.js";
import { arrow, BOLD, COMB, curvedArrow, type Nib } from "../symbols/arrows.js";
import type { Vector } from "../view.js";
import { BEAM_HALF, isRing, RIM } from "./bodies.js";
import { type Drawing, edges } from "./drawing.js";
import { armOf } from "./links.js";

const FORCE_LENGTH = 50;
const SPREAD_HEIGHT = 30;

/** How far from a point an arrow along `way` must stop, to touch what is drawn there without covering it. */
function clearance(drawing: Drawing, point: number, way: Point): number {
  const track = drawing.scene.joints.find((joint) => joint.kind === "slider" && joint.point === point);
  if (track?.kind === "slider" && !drawing.wheelAt(point)) {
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
  /** Whether it would rather push on the point than pull at it. */
  pushes: boolean;
}

/** An arrow that pushes on its point or pulls at it, whichever is clearer of the drawing. */
export function force(drawing: Drawing, { key, at, point, direction, label, pushes }: Force): void {
  const { sketch, view } = drawing;
  const way = view.direction(direction);
  const foreshortening = Math.max(0.7, Math.hypot(...view.vector(direction)) / view.scale);
  const options = [1, -1].flatMap((side) => [0, 22, 40].map((extra) => ({ side: pushes ? -side : side, extra })));
  const shaft = ({ side, extra }: (typeof options)[number]) => {
    const out = times(way, side);
    const near = side > 0 || point === undefined ? (side > 0 ? 0 : BEAM_HALF + 1) : clearance(drawing, point, out);
    const far =
      Math.max(near, point === undefined ? 0 : clearance(drawing, point, out) - 5) +
      FORCE_LENGTH * foreshortening +
      extra;
    return { out, near: step(at, out, near), far: step(at, out, far) };
  };
  const chosen = drawing.choose(key, options, (option, index) => {
    const { out, far } = shaft(option);
    const head = sketch.clutter([step(far, out, -14), step(far, out, 10)], 5);
    return sketch.clutter([step(at, out, 19), far], 2.5) * 0.7 + head + (index > 2 ? 2.5 : 0) + option.extra * 0.07;
  });
  const { out, near, far } = shaft(chosen);
  if (chosen.side > 0) arrow(sketch, near, far, BOLD);
  else arrow(sketch, far, near, BOLD);
  drawing.arrows.set(key, [at, far]);
  if (point !== undefined) nth(drawing.reach, point).push(step(sub(far, at), out, 14));
  const beside = perp(out)[0] - perp(out)[1] > 0 ? perp(out) : times(perp(out), -1);
  const [anchor, side] = [step(far, out, -4), unit(add(times(out, 0.9), times(beside, chosen.side > 0 ? 0.9 : 0)))];
  sketch.label({ key, text: label, anchor, side, gap: 7 });
}

export interface Arc {
  centre: Point;
  radius: number;
  /** The direction of its middle from the centre, and half the angle that it spans. */
  middle: number;
  half: number;
}

/** The places where an arc could show the turning of a body, the best first. */
export function arcsOn(drawing: Drawing, index: number, point?: number): Arc[] {
  const body = drawing.body(index);
  const around = (centre: Point, radii: number[], half: (radius: number) => number, first = -TURN / 4) =>
    radii.flatMap((radius) =>
      [0, 1, -1, 2, -2, 4, 3, -3].map((i) => ({ centre, radius, middle: first + (i * TURN) / 8, half: half(radius) })),
    );
  if (body.kind === "wheel") {
    const rim = body.radius * drawing.view.scale + (isRing(drawing, index) ? RIM : 0);
    const radii = rim > 44 && !isRing(drawing, index) ? [rim * 0.62, rim + 12] : [rim + 12, rim + 26];
    return around(drawing.centre(index), radii, (radius) => clamp(34 / radius, 0.25, 1.1));
  }
  const corners = body.points.map(drawing.at);
  const pivot = body.points.find((each) => drawing.holds(each, "pin", "clamp"));
  if (point === undefined && pivot !== undefined && body.kind === "rod") {
    const [centre, middle] = [drawing.at(pivot), armOf(drawing, index, pivot)];
    const size = Math.max(...corners.map((corner) => distance(corner, centre)));
    const radii = [0.5, 0.65, 0.36, 0.8].map((share) => Math.max(24, Math.min(size, 130) * share));
    const across = radii.map((radius) => ({ centre, radius, middle, half: clamp(27 / radius, 0.3, 0.9) }));
    return [...across, ...around(centre, [25], () => 1.15, middle + TURN / 4)];
  }
  const longest = edges(body).sort((a, b) => distance(...ends(drawing, b)) - distance(...ends(drawing, a)))[0];
  const middle = longest && body.kind !== "plate" ? between(...ends(drawing, longest)) : mean(corners);
  return around(point === undefined ? middle : drawing.at(point), [19, 27], () => 2.05);
}

const ends = (drawing: Drawing, [a, b]: readonly [number, number]) => [drawing.at(a), drawing.at(b)] as const;

/** A curved arrow on the clearest of the arcs. */
export function turning(
  drawing: Drawing,
  key: string,
  arcs: Arc[],
  ccw: boolean,
  label: string,
  nib: Nib = BOLD,
): void {
  const { sketch } = drawing;
  const way = ccw ? -1 : 1;
  const { centre, radius, middle, half } = drawing.choose(key, arcs, (arc, index) => {
    const points = arcPoints(arc.centre, arc.radius, arc.middle - way * arc.half, 2 * way * arc.half);
    return sketch.clutter(points, 4) + 2 * sketch.clutter(points.slice(-2), 4) + index * 0.45;
  });
  curvedArrow(sketch, centre, radius, middle - way * half, 2 * way * half, nib);
  // An arc across a link has the link at its middle, so its label goes by one end.
  const crossed = sketch.obstacles.some(
    (o) =>
      o.radius === 4 &&
      o.owner.role === "structure" &&
      half < 1 &&
      Math.abs(dot(perp(polar(middle)), towards(o.a, o.b))) < 0.01,
  );
  const angle = crossed ? middle + (Math.sin(middle + half) < Math.sin(middle - half) ? half : -half) * 0.85 : middle;
  sketch.label({
    key,
    text: label,
    anchor: step(centre, polar(angle), radius),
    side: polar(crossed ? angle + (angle - middle) * 1.5 : angle),
    gap: 5,
  });
}

function spread(
  drawing: Drawing,
  load: SceneLoad & { kind: "spread" },
  key: string,
  peak: number,
  shared: boolean,
): void {
  const { sketch, view } = drawing;
  const back = times(view.direction(load.direction), -1);
  let [a, b] = ends(drawing, load.points);
  const lean = dot(perp(towards(a, b)), back);
  if (load.projected && Math.abs(lean) < 0.999) {
    // A load per unit of width stands on that width, above the member.
    const top = Math.max(dot(a, back), dot(b, back)) + 6;
    const level = [a, b].map((p) => step(p, back, top - dot(p, back))) as [Point, Point];
    for (const [i, end] of [a, b].entries()) sketch.line("construction", [step(end, back, 7), nth(level, i)]);
    [a, b] = level;
    sketch.line("comb", [step(a, back, BEAM_HALF), step(b, back, BEAM_HALF)]);
  } else if (Math.abs(lean) < 0.2) {
    // A load along the member is a train of arrows beside it.
    const [count, side] = [Math.max(2, Math.round(distance(a, b) / 26)), perp(back)];
    for (let i = 0.5; i < count; i++) {
      const middle = step(between(a, b, i / count), side, 11);
      arrow(sketch, step(middle, back, 9), step(middle, back, -9), COMB);
    }
    const text = load.labels[0] === load.labels[1] ? load.labels[0] : load.labels.join(" … ");
    sketch.label({ key, text, anchor: step(between(a, b), side, 13), side });
    return;
  }
  const foot = load.projected ? BEAM_HALF : BEAM_HALF / Math.abs(lean);
  const height = (share: number) => {
    const value = load.intensities[0] + (load.intensities[1] - load.intensities[0]) * share;
    return (value / peak) * (load.intensities[0] === load.intensities[1] && !shared ? 24 : SPREAD_HEIGHT);
  };
  const base = (share: number) => step(between(a, b, share), back, foot * Math.sign(height(share) || height(0.5)));
  const top = (share: number) => step(base(share), back, height(share));
  sketch.polygon("wash", [base(0), top(0), top(1), base(1)]);
  sketch.line("comb", [top(0), top(1)]);
  const count = drawing.once(key, () => Math.max(2, Math.round(distance(a, b) / 17)));
  for (let i = 0; i <= count; i++) {
    if (Math.abs(height(i / count)) > 6) arrow(sketch, top(i / count), base(i / count), COMB);
  }
  const shares = load.labels[0] === load.labels[1] ? [0.5] : [0, 1];
  for (const share of shares.filter((at) => height(at))) {
    const text = nth(load.labels, Math.floor(share));
    sketch.label({
      key: `${key}:${share}`,
      text,
      anchor: top(share),
      side: times(back, Math.sign(height(share))),
      insist: 2,
    });
  }
}

export function drawLoads(drawing: Drawing): void {
  const { sketch, scene } = drawing;
  const peaks = scene.loads.flatMap((load) => (load.kind === "spread" ? load.intensities.map(Math.abs) : []));
  // The forces come last: they have the most freedom to keep out of the way.
  for (const kind of ["spread", "couple", "force"]) {
    scene.loads.forEach((load, index) => {
      if (load.kind !== kind) return;
      const key = `load:${index}`;
      sketch.owner = { role: "force", part: key, layer: "loads" };
      if (load.kind === "spread") {
        // A slight load beside a heavy one is still drawn tall enough for its arrows.
        const own = Math.max(...load.intensities.map(Math.abs));
        spread(drawing, load, key, Math.min(Math.max(...peaks), own * 2) || 1, new Set(peaks).size > 1);
      } else if (load.kind === "couple") {
        turning(drawing, key, arcsOn(drawing, load.body, load.point ?? undefined), load.ccw, load.label);
      } else if (load.kind === "force") {
        const point = load.points[0] === load.points[1] ? load.points[0] : undefined;
        const at = between(...ends(drawing, load.points));
        const carrier = point === undefined ? [] : drawing.bodiesOf(point);
        const pushes =
          point !== undefined && (carrier.some((body) => body.kind === "beam") || drawing.holds(point, "slider"));
        if (point === undefined) sketch.circle("dot", at, 2);
        force(drawing, { key, at, point, direction: load.direction, label: load.label, pushes });
      }
    });
  }
}
