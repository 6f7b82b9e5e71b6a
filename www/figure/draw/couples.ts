/** The curved arrow of a couple or a rotation. */
import { between, clamp, distance, mean, type Point, polar, step, TURN, wrap } from "../geometry.js";
import { arcPoints } from "../sketch.js";
import { BOLD, curvedArrow, type Nib } from "../symbols/arrows.js";
import { isRing, RIM } from "./bodies.js";
import { type Drawing, edges } from "./drawing.js";
import { armOf } from "./links.js";

export interface Arc {
  centre: Point;
  radius: number;
  /** The direction of its middle from the centre, and half the angle that it spans. */
  middle: number;
  half: number;
  /** Whether it crosses a link at its middle. */
  across?: boolean;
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
    const radii = rim > 70 && !isRing(drawing, index) ? [rim * 0.62, rim + 12] : [rim + 12, rim + 26];
    return around(drawing.centre(index), radii, (radius) => clamp(34 / radius, 0.25, 1.1));
  }
  const corners = body.points.map(drawing.at);
  const pivot = body.points.find((each) => drawing.holds(each, "pin", "clamp"));
  if (point === undefined && pivot !== undefined && body.kind === "rod") {
    const [centre, middle] = [drawing.at(pivot), armOf(drawing, index, pivot)];
    const size = Math.max(...corners.map((corner) => distance(corner, centre)));
    const radii = [0.55, 0.7, 0.4, 0.85].map((share) => Math.max(24, Math.min(size, 150) * share));
    const across = radii.map((radius) => ({
      centre,
      radius,
      middle,
      half: clamp(27 / radius, 0.3, 0.9),
      across: true,
    }));
    // Round the pin, it stays where it is as the link turns, and so stays clear of the support.
    const [first, long] = drawing.once(`arcs:${index}`, () => [middle - TURN / 4, size > 105] as const);
    const beside = around(centre, [27], () => 1.1, first);
    return long ? [...across, ...beside] : beside;
  }
  const longest = edges(body).sort((a, b) => distance(...drawing.ends(b)) - distance(...drawing.ends(a)))[0];
  const middle = longest && body.kind !== "plate" ? between(...drawing.ends(longest)) : mean(corners);
  return around(point === undefined ? middle : drawing.at(point), [19, 27], () => 2.05);
}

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
  const { centre, radius, middle, half, across } = drawing.choose(key, arcs, (arc, index) => {
    const points = arcPoints(arc.centre, arc.radius, arc.middle - way * arc.half, 2 * way * arc.half);
    const grazed = drawing.points.filter((p) => points.some((on) => distance(on, p) < 14)).length;
    return (
      4 * grazed +
      sketch.clutter(points, 4) +
      2 * sketch.clutter(points.slice(-2), 4) +
      index * 0.45 -
      (arc.across ? 9 : 0)
    );
  });
  curvedArrow(sketch, centre, radius, middle - way * half, 2 * way * half, nib);
  // An arc across a link has the link at its middle, so its label goes by one end.
  const end = drawing.once(`${key}:end`, () => (Math.sin(middle + half) < Math.sin(middle - half) ? 0.85 : -0.85));
  // A wide arc has its label at the top.
  const angle = across
    ? middle + half * end
    : half > 1.4
      ? middle + clamp(wrap(-TURN / 4 - middle), -half, half)
      : middle;
  sketch.label({
    key,
    text: label,
    anchor: step(centre, polar(angle), radius),
    side: polar(across ? angle + (angle - middle) * 1.5 : angle),
    gap: 5,
  });
}
