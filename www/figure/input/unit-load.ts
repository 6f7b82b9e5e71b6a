/** The unit load of an influence line, which is dragged along the members. */
import { type Drawing, edges } from "../draw/drawing.js";
import { add, best, between, clamp, distance, nth, type Point, span, sub } from "../geometry.js";
import { STRINGS } from "../strings.js";
import { arrow, BOLD } from "../symbols/arrows.js";
import type { Context } from "./gestures.js";
import type { Handle } from "./handles.js";

/** Draws the load at `x`, on the highest member there, and returns its handle. */
export function unitLoad({ state, listener }: Context, drawing: Drawing, x: number): Handle[] {
  const { sketch, scene, view, outline } = drawing;
  const xOf = (point: number) => nth(scene.points, point)[0];
  const members = scene.bodies.flatMap(edges).filter(([a, b]) => xOf(a) !== xOf(b));
  if (!members.length) return [];
  const range = span(members.flat().map(xOf));
  const [a, b] = best(members, ([from, to]) => {
    const share = (x - xOf(from)) / (xOf(to) - xOf(from));
    const place = between(drawing.at(from), drawing.at(to), share);
    return 1e6 * distance(place, between(drawing.at(from), drawing.at(to), clamp(share, 0, 1))) + place[1];
  });
  const on = between(drawing.at(a), drawing.at(b), (x - xOf(a)) / (xOf(b) - xOf(a)));
  const at = add(on, [0, -44]);
  sketch.owner = { role: "force", loose: true };
  arrow(sketch, at, add(on, [0, -5]), BOLD);
  sketch.label({ key: "unit", text: "1", anchor: at, side: [1, 0], gap: 13 });
  const set = (value: number) => listener.unitLoadMoved?.(clamp(value, ...range));
  const label = STRINGS[state.lang].unitLoad;
  const slider = { label, value: x, range, step: (range[1] - range[0]) / 50, unit: outline.length, set };
  const grab = () => (to: Point) => set(x + sub(to, at)[0] / view.scale);
  return [{ key: "unit", at, slider, grab }];
}
