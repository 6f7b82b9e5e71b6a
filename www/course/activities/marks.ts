// What the activities draw on the figure. Places are the model's; shifts are in the drawing's own units.
import type { Drawing } from "../../figure/draw/drawing.js";
import { add, length, type Point, step, sub, unit } from "../../figure/geometry.js";
import type { Ink, Role } from "../../figure/inks.js";
import { arrow, BOLD, LIGHT } from "../../figure/symbols/arrows.js";
import { ORIGIN, type Vector } from "../../figure/view.js";

/** Takes up a pen. What it draws does not change the view. */
export function pen({ sketch }: Drawing, role: Role) {
  sketch.owner = { role, loose: true };
  return sketch;
}

export function markArrow(drawing: Drawing, role: Role, from: Point, shift: Point, text = "", nib = LIGHT): void {
  if (length(shift) < 3) return;
  const [sketch, tip] = [pen(drawing, role), add(from, shift)];
  arrow(sketch, from, tip, nib);
  sketch.label({ key: `mark:${text}`, text, anchor: step(tip, unit(shift), -2), side: unit(shift), gap: 6 });
}

/** A force drawn with its head, not its tail, at its point. */
export function markPush(drawing: Drawing, role: Role, to: Point, shift: Point, text: string): void {
  const [sketch, tail] = [pen(drawing, role), sub(to, shift)];
  arrow(sketch, tail, to, BOLD);
  sketch.label({ key: `mark:${text}`, text, anchor: tail, side: [1, 0], gap: 6 });
}

export function markLine(drawing: Drawing, role: Role, ink: Ink, places: readonly Vector[]): void {
  if (places.length > 1) pen(drawing, role).line(ink, places.map(drawing.view.place));
}

export function markCircle(drawing: Drawing, centre: Vector, radius: number): void {
  pen(drawing, "measure").circle("dashed", drawing.view.place(centre), radius * drawing.view.scale);
}

/** The feet of a place on the axes through the origin, named for its coordinates. */
export function markCoordinates(drawing: Drawing, place: Vector, [x, y]: [string, string]): void {
  const [corner, at, origin] = [
    drawing.view.place([place[0], 0, 0]),
    drawing.view.place(place),
    drawing.view.place(ORIGIN),
  ];
  const sketch = pen(drawing, "virtual");
  sketch.line("construction", [origin, corner, at]);
  sketch.label({
    key: x,
    text: x,
    anchor: [(origin[0] + corner[0]) / 2, corner[1]],
    side: [0, place[1] < 0 ? -1 : 1],
    optional: true,
  });
  sketch.label({
    key: y,
    text: y,
    anchor: [at[0], (at[1] + corner[1]) / 2],
    side: [Math.sign(place[0]) || 1, 0],
    optional: true,
  });
}

/** The corners of a box, as a figure's extent. */
export const extent = (left: number, bottom: number, right: number, top: number): Vector[] => [
  [left, bottom, 0],
  [right, top, 0],
];
