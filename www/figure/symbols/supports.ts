/** The standard symbols of supports. Each stands on the side `out` of the point that it holds. */
import { frame, type Point, step } from "../geometry.js";
import type { Sketch } from "../sketch.js";
import { footing } from "./ground.js";

/** From a supported point to the ground. */
export const SUPPORT_HEIGHT = 24;
export const ROLLER_HEIGHT = 25;
export const HINGE_RADIUS = 3.7;

/**
 * `under` sets the apex off the axis of a beam that runs on over the support: a circle on the axis
 * would read as a hinge in the beam.
 */
function trestle(sketch: Sketch, at: Point, out: Point, height: number, under: number): void {
  const place = frame(at, out);
  const apex = under ? under + 2.6 : 0;
  sketch.polygon("support", [place(apex, 0), place(height, -10.5), place(height, 10.5)]);
  sketch.occupy(place(height - 6, 0), place(height - 6, 0), 6, 2);
  if (under) sketch.circle("hinge", place(apex, 0), 2.7);
}

export function pin(sketch: Sketch, at: Point, out: Point, under = 0, height = SUPPORT_HEIGHT): void {
  trestle(sketch, at, out, height, under);
  footing(sketch, step(at, out, height), out);
}

/** Without its ground, which is as long as it travels. */
export function roller(sketch: Sketch, at: Point, out: Point, under = 0): void {
  const [wheel, place] = [2.9, frame(at, out)];
  trestle(sketch, at, out, ROLLER_HEIGHT - 2 * wheel, under);
  for (const side of [-6, 6]) sketch.circle("support", place(ROLLER_HEIGHT - wheel, side), wheel, "open");
}

/** A rectangle centred on `at`: a slider, a sleeve or a hanging weight. */
export function block(sketch: Sketch, ink: "block" | "sleeve" | "ghost", at: Point, along: Point, size: Point): void {
  const [place, u, v] = [frame(at, along), size[0] / 2, size[1] / 2];
  sketch.polygon(ink, [place(-u, -v), place(u, -v), place(u, v), place(-u, v)]);
  if (ink !== "ghost") sketch.occupy(place(v - u, 0), place(u - v, 0), v, 2);
}
