/** Dimension lines, and the lengths written beside members. */
import type { Dimension, Extent } from "../../engine/index.js";
import {
  between,
  distance,
  dot,
  include,
  nth,
  type Point,
  perp,
  polar,
  span,
  step,
  sub,
  TURN,
  times,
  towards,
} from "../geometry.js";
import { arrow, dimension, FINE } from "../symbols/arrows.js";
import { norm, ORIGIN, plus, type Vector } from "../view.js";
import { type Drawing, edges } from "./drawing.js";
import { upperSide } from "./links.js";

type Length = Extent & { kind: "length" };
export type Measured<T> = { measure: Dimension; of: T; key: string };

const TIER = 24;
const same = (a: number, b: number) => Math.abs(a - b) <= 1e-6 * Math.abs(b);
const placeOf = (drawing: Drawing, point: number | null | undefined): Vector =>
  point == null ? ORIGIN : nth(drawing.scene.points, point);

export function own(drawing: Drawing, { coord }: Dimension): void {
  const part = coord == null ? undefined : `coord:${coord}`;
  drawing.sketch.owner = { role: "measure", part, layer: part ? "coordinates" : "dimensions" };
}

function caption(
  drawing: Drawing,
  { measure, key }: Measured<unknown>,
  anchor: Point,
  side: Point,
  gap = 2.5,
  square = false,
): void {
  const small = /^[\d.]+ /.test(measure.label);
  drawing.sketch.label({
    key,
    text: measure.label,
    anchor,
    side,
    gap,
    insist: 2,
    small,
    square,
    optional: measure.coord == null,
  });
}

/** From beside a point out past its dimension line. One that would cut through the drawing is kept short. */
function extension(drawing: Drawing, key: string, from: Point, to: Point): void {
  const [way, size] = [towards(from, to), distance(from, to)];
  const start = drawing.once(key, () => {
    const named = drawing.points.some((point) => distance(point, from) < 1);
    const free = (skip: number) => drawing.sketch.clutter([step(from, way, skip), to], 1) < 2;
    return [named ? 9 : 0, 22, 37, 60].find((skip) => skip < size - 10 && free(skip));
  });
  drawing.sketch.line("thin", [step(from, way, Math.min(start ?? Infinity, Math.max(0, size - 12))), step(to, way, 5)]);
}

/** A length along a line: written beside the member that spans it, or else on a dimension line of its own. */
function aligned(drawing: Drawing, length: Measured<Length>): void {
  const { sketch, view, scene } = drawing;
  const { of, key } = length;
  const [a, b] = [view.place(placeOf(drawing, of.from)), drawing.at(of.to)];
  const spans = (ends: readonly number[]) => ends.includes(of.to) && ends.includes(of.from ?? -1);
  const corded = scene.joints.some((joint) => joint.kind === "cord" && !joint.wraps.length && spans(joint.ends));
  if (of.from == null) {
    sketch.line("dashed", [a, b]);
    sketch.circle("dot", a, 1.5);
  }
  // Beside a member that carries a sleeve, a letter could mean the length on either side of it.
  const divided = scene.joints.some((joint) => joint.kind === "sleeve" && spans(joint.line));
  if (
    length.measure.coord == null &&
    !divided &&
    (of.from == null || corded || scene.bodies.flatMap(edges).some(spans))
  ) {
    const normal = perp(towards(a, b));
    const places = [0.5, 0.62, 0.38, 0.72].flatMap((share) => [1, -1].map((side) => ({ share, side })));
    const { share, side } = drawing.choose(key, places, (option, index) => {
      const out = times(normal, option.side);
      const spot = step(between(a, b, option.share), out, 17);
      const inward = dot(drawing.outward(between(a, b)), out) < -1 ? 0.8 : 0;
      return sketch.clutter([spot, spot], 11) * 2 + Math.floor(index / 2) * 0.5 + inward + out[1] * 0.3;
    });
    caption(drawing, length, between(a, b, share), times(normal, side), of.from == null || corded ? 3 : 7);
    return;
  }
  const normal = perp(towards(a, b));
  const offset = drawing.choose(key, [24, -24, 36, -36, 50, -50, 66, -66], (by) => {
    const line = [step(a, normal, by), step(b, normal, by)] as const;
    const text = step(between(...line), normal, Math.sign(by) * 10);
    return (
      sketch.clutter(line, 12) +
      3 * sketch.clutter([text, text], 9) +
      Math.abs(by) * 0.12 +
      normal[1] * Math.sign(by) * 0.5
    );
  });
  const [from, to] = [step(a, normal, offset), step(b, normal, offset)];
  extension(drawing, `${key}:from`, a, from);
  extension(drawing, `${key}:to`, b, to);
  dimension(sketch, from, to);
  caption(drawing, length, between(from, to), times(normal, Math.sign(offset)));
}

/** Lengths along one axis, in rows outside the figure. */
function chain(drawing: Drawing, lengths: Measured<Length>[], axis: number): void {
  const { sketch, view } = drawing;
  const along: Point = axis ? [0, 1] : [1, 0];
  const ends = ({ of }: Measured<Length>) => [view.place(placeOf(drawing, of.from)), drawing.at(of.to)];
  const all = lengths.flatMap(ends);
  const [lo, hi] = span(all.map((p) => dot(p, along)));
  const origin = view.place(ORIGIN);
  const edge = (out: Point) => {
    const within = sketch.obstacles.filter(
      ({ a, b }) => Math.max(dot(a, along), dot(b, along)) > lo - 8 && Math.min(dot(a, along), dot(b, along)) < hi + 8,
    );
    // An arrow has its label beyond it.
    const reach = within.map(
      ({ a, b, radius, owner }) => Math.max(dot(a, out), dot(b, out)) + radius + (owner.role === "force" ? 12 : 0),
    );
    return Math.max(...reach, ...all.map((p) => dot(p, out) + 16));
  };
  const sides: Point[] = axis
    ? [
        [1, 0],
        [-1, 0],
      ]
    : [
        [0, 1],
        [0, -1],
      ];
  const out = drawing.choose(`chain:${axis}`, sides, (side, index) => {
    // Spans go under a structure that stands, and over one that hangs.
    const stands = [...drawing.supports.values()].reduce((sum, each) => sum + each[1], 0);
    const outer = edge(side);
    const reach = all.reduce((sum, p) => sum + outer - dot(nearest(drawing, p, along, side), side), 0) / all.length;
    return reach + index * (axis ? 12 : stands > 1.1 ? 400 : stands >= 0 ? 40 : 0);
  });
  const base =
    drawing.once(`chain:${axis}:base`, () => edge(out) + (axis ? 16 : 27) - dot(origin, out)) + dot(origin, out);
  const rows: [number, number][][] = [];
  const sized = lengths.map((length) => ({ length, stretch: span(ends(length).map((p) => dot(p, along))) }));
  const drawn = new Map<number, number>();
  for (const { length, stretch } of sized) {
    const clear = (row: [number, number][]) =>
      row.every(([from, to]) => to <= stretch[0] + 0.5 || from >= stretch[1] - 0.5);
    const row = drawing.once(length.key, () => (rows.some(clear) ? rows.findIndex(clear) : rows.length));
    rows[row] = [...(rows[row] ?? []), stretch];
    const level = base + row * (axis ? TIER + 8 : TIER);
    own(drawing, length.measure);
    const [a, b] = ends(length).map((p, i) => {
      const foot = step(p, out, level - dot(p, out));
      const station = Math.round(dot(p, along) * 4);
      const from = length.measure.coord == null ? nearest(drawing, p, along, out) : p;
      if ((drawn.get(station) ?? -1) < row) extension(drawing, `${length.key}:${i}`, from, foot);
      drawn.set(station, row);
      return foot;
    }) as [Point, Point];
    dimension(sketch, a, b);
    caption(drawing, length, between(a, b), axis ? out : upperSide(a, b), axis ? 4 : 2.5, length.measure.coord == null);
    // A figure too wide for its span may have to go under the line.
    if (!axis && distance(a, b) < length.measure.label.length * 8)
      include(sketch.bounds, step(between(a, b), [0, 1], 20));
  }
}

/** Of the points level with `p`, the one nearest to a dimension line on the side `out`. */
function nearest(drawing: Drawing, p: Point, along: Point, out: Point): Point {
  const level = drawing.points.filter((other) => Math.abs(dot(sub(other, p), along)) < 0.01);
  return level.reduce((far, other) => (dot(other, out) > dot(far, out) ? other : far), p);
}

/** In space, a coordinate or a given along an axis is one leg of the dashed way from the origin to the point. */
function leg(drawing: Drawing, length: Measured<Length>, axis: number): void {
  const [from, to] = [placeOf(drawing, length.of.from), placeOf(drawing, length.of.to)];
  const corner = (count: number) =>
    drawing.view.place(from.map((value, i) => (i < count ? nth(to, i) : value)) as unknown as Vector);
  const [a, b] = [corner(axis), corner(axis + 1)];
  drawing.sketch.line("dashed", [0, 1, 2, 3].map(corner));
  caption(drawing, length, between(a, b), upperSide(a, b));
}

export function drawRadius(drawing: Drawing, radius: Measured<Extent & { kind: "radius" }>): void {
  const { sketch } = drawing;
  const [centre, size] = [drawing.centre(radius.of.body), radius.measure.value * drawing.view.scale];
  const inside = size > 30;
  const ways = [-1, -3, 1, 3, -0.5, -3.5, 0.5, 3.5, -1.5, -2.5, 1.5, 2.5].map((eighths) => polar((eighths * TURN) / 8));
  const shaft = (way: Point) => [step(centre, way, inside ? 0 : size + 20), step(centre, way, size)] as const;
  const way = drawing.choose(radius.key, ways, (option, index) => {
    const [tail, tip] = shaft(option);
    return sketch.clutter([between(tail, tip, inside ? 0.3 : 0), tip], 9) + index * 0.1;
  });
  const [tail, tip] = shaft(way);
  arrow(sketch, tail, tip, FINE);
  if (inside) caption(drawing, radius, between(tail, tip, size > 90 ? 0.75 : 0.58), upperSide(tail, tip));
  else caption(drawing, radius, tail, way);
}

export function drawLengths(drawing: Drawing, lengths: Measured<Length>[]): void {
  const chains: Measured<Length>[][] = [[], []];

  for (const length of lengths) {
    const { measure, of } = length;
    const gap = plus(placeOf(drawing, of.to), placeOf(drawing, of.from), -1);
    const holds = (size: number) => measure.coord != null || same(Math.abs(size), measure.value);
    own(drawing, measure);
    if (of.axis != null && holds(nth(gap, of.axis))) {
      if (drawing.outline.space) leg(drawing, length, of.axis);
      else nth(chains, of.axis).push(length);
    } else if (holds(norm(gap))) aligned(drawing, { ...length, key: `${length.key}:aligned` });
  }
  for (const axis of [0, 1]) {
    if (nth(chains, axis).length) chain(drawing, nth(chains, axis), axis);
  }
}
