/** Springs, coils and screw threads. */
import { distance, frame, type Point, polar, step, TURN, towards } from "../geometry.js";
import { pathThrough, type Sketch } from "../sketch.js";

export const SPRING_HALF_WIDTH = 8;
export const COIL_RADIUS = 23;

/** A zigzag that is `rest` long when first drawn keeps its turns and its straight ends as it stretches. */
export function spring(sketch: Sketch, a: Point, b: Point, rest: number): void {
  const [size, place] = [distance(a, b), frame(a, towards(a, b))];
  const lead = Math.min(Math.max(15, (rest - 130) / 2), size * 0.3);
  const count = 2 * Math.max(4, Math.round(Math.min(rest - 30, 130) / 13));
  const zigzag = Array.from({ length: count }, (_, i) =>
    place(lead + ((size - 2 * lead) * (i + 0.5)) / count, i % 2 ? SPRING_HALF_WIDTH : -SPRING_HALF_WIDTH),
  );
  sketch.path("spring", pathThrough([a, place(lead, 0), ...zigzag, place(size - lead, 0), b]));
  sketch.occupy(a, b, 1, 1.5);
  sketch.occupy(place(lead + 4, 0), place(size - lead - 4, 0), SPRING_HALF_WIDTH, 2.5);
}

/** A spiral from the direction `inner` out to the direction `outer`, between one and a half and two and a half turns. */
export function coil(sketch: Sketch, centre: Point, inner: number, outer: number): void {
  const sweep = 2 * TURN + outer - inner;
  const spiral = Array.from({ length: 73 }, (_, i) =>
    step(centre, polar(inner + (sweep * i) / 72), 8 + ((COIL_RADIUS - 8) * i) / 72),
  );
  sketch.path("spring", pathThrough(spiral));
  sketch.circle("dot", step(centre, polar(outer), COIL_RADIUS), 1.8);
  sketch.occupy(centre, centre, COIL_RADIUS, 2);
}

/** A threaded spindle. `phase` is in turns, so that the thread travels as the screw turns. */
export function screw(sketch: Sketch, a: Point, b: Point, phase: number): void {
  const [size, place, pitch] = [distance(a, b), frame(a, towards(a, b)), 6];
  sketch.polygon("support", [place(0, -5.5), place(size, -5.5), place(size, 5.5), place(0, 5.5)]);
  let thread = "";
  for (let u = pitch * (phase - Math.floor(phase)); u < size - 3; u += pitch) {
    thread += pathThrough([place(u, -5.5), place(u + 3, 5.5)]);
  }
  sketch.path("support", thread, "thread");
  sketch.occupy(a, b, 5.5, 2.5);
}
