/** The axes of a model in space, and the floor that its feet stand on. */
import { hull, nth, type Point, step } from "../geometry.js";
import { arrow, FINE } from "../symbols/arrows.js";
import { ORIGIN, type Vector } from "../view.js";
import type { Drawing } from "./drawing.js";

const AXES: [string, Vector][] = [
  ["x", [1, 0, 0]],
  ["y", [0, 1, 0]],
  ["z", [0, 0, 1]],
];

export function drawAxes(drawing: Drawing): void {
  const { sketch, view, scene, survey } = drawing;
  sketch.owner = { role: "measure" };
  const places = [
    ...scene.points,
    ...survey.guises.flatMap((guise) =>
      guise.kind === "surface" ? guise.net.flat() : guise.kind === "curve" ? guise.line : [],
    ),
  ];
  const origin = view.place(ORIGIN);
  AXES.forEach(([text, axis], i) => {
    const reach = drawing.once(`axis:${i}`, () => Math.max(0, ...places.map((place) => nth(place, i))));
    const way = view.direction(axis);
    const tip = step(step(origin, view.vector(axis), reach), way, 46);
    arrow(sketch, origin, tip, FINE);
    sketch.label({ key: `axis:${i}`, text, anchor: tip, side: way });
  });
  const pins = scene.joints.flatMap((joint) => (joint.kind === "pin" ? [nth(scene.points, joint.point)] : []));
  const floor = Math.min(...scene.points.map((point) => point[2]));
  const feet: Point[] = hull(pins.filter((pin) => pin[2] === floor).map(view.place));
  if (feet.length > 2) {
    sketch.polygon("surface", feet);
    sketch.polygon("dashed", feet);
  }
}
