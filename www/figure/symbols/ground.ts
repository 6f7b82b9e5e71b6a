/** Hatching, the sign of what is fixed. */
import { add, between, distance, dot, type Point, pairs, perp, step, times, towards } from "../geometry.js";
import { pathThrough, type Sketch } from "../sketch.js";

const PITCH = 5.5;
const DEPTH = 6.5;

/** Hatches beside a line or curve: on its right as one walks it on the page, or with `side` −1 on its left. */
export function hatch(sketch: Sketch, points: readonly Point[], side: number): void {
  let path = "";
  let next = 1;
  for (const [a, b] of pairs(points)) {
    const [along, size] = [towards(a, b), distance(a, b)];
    const out = times(perp(along), side);
    const slant = add(out, perp(out));
    // The strokes lean one way, so they start late or stop early to stay beside a straight line.
    const lean = points.length === 2 ? dot(slant, along) * DEPTH * 0.5 : 0;
    // They keep their places on the sheet, so that ground that grows or overlaps other ground stays even.
    if (points.length === 2) next = PITCH * Math.ceil((dot(a, along) + Math.max(0, -lean)) / PITCH) - dot(a, along);
    for (; next <= size - Math.max(0, lean); next += PITCH) {
      const foot = between(a, b, next / size);
      path += pathThrough([foot, step(foot, slant, DEPTH)]);
    }
    next -= size;
    sketch.occupy(step(a, out, DEPTH / 2), step(b, out, DEPTH / 2), DEPTH / 2, 1.2);
  }
  sketch.path("hatch", path);
}

/** A fixed line from `a` to `b`, hatched on the side that `out` points to. */
export function ground(sketch: Sketch, a: Point, b: Point, out: Point): void {
  sketch.line("ground", [a, b]);
  hatch(sketch, [a, b], Math.sign(dot(perp(towards(a, b)), out)) || 1);
}

/** A short piece of ground, square to `out`. Returns its ends. */
export function footing(sketch: Sketch, at: Point, out: Point, half = 17): [Point, Point] {
  const ends: [Point, Point] = [step(at, perp(out), -half), step(at, perp(out), half)];
  ground(sketch, ...ends, out);
  return ends;
}
