/** The axes of a model in space or of a wire in a plane, and the floor that shows how high things are. */
import { distanceToSegment, dot, hull, nth, type Point, perp, span, step, sub } from "../geometry.js";
import { pathThrough } from "../sketch.js";
import { arrow, FINE } from "../symbols/arrows.js";
import { ORIGIN, type Vector } from "../view.js";
import { type Drawing, traced } from "./drawing.js";

const AXES: [string, Vector][] = [
  ["x", [1, 0, 0]],
  ["y", [0, 1, 0]],
  ["z", [0, 0, 1]],
];

const bends = (line: Point[]) => line.some((p) => distanceToSegment(p, nth(line, 0), nth(line, -1)) > 1);

function floor(drawing: Drawing): void {
  const { sketch, view, scene } = drawing;
  const pins = scene.joints.flatMap((joint) => (joint.kind === "pin" ? [nth(scene.points, joint.point)] : []));
  const level = Math.min(...scene.points.map((point) => point[2]));
  const feet = hull(pins.filter((pin) => pin[2] === level).map(view.place));
  if (feet.length > 2) {
    sketch.path("surface", pathThrough(feet));
    sketch.polygon("dashed", feet);
  } else if (pins.length < 5) {
    // A plumb line from each support to the xy plane fixes where it is.
    for (const pin of pins.filter(([x, y, z]) => z && (x || y))) {
      sketch.line("dashed", [pin, [pin[0], pin[1], 0] as const, ORIGIN].map(view.place));
    }
  }
}

export function drawAxes(drawing: Drawing): void {
  const { sketch, view, scene, survey, outline } = drawing;
  // In a plane, only a curve that is neither a line nor a circle needs the axes that its equation is written in.
  const curved = survey.guises.some(
    (guise) => guise.kind === "curve" && !guise.centre && !guise.moving && bends(guise.line.map(view.place)),
  );
  if (!outline.space && !(curved && scene.bodies.length < 2)) return;
  sketch.owner = { role: "measure" };
  const origin = view.place(ORIGIN);
  AXES.slice(0, outline.space ? 3 : 2).forEach(([text, axis], i) => {
    const [lo, hi] = drawing.once(`axis:${i}`, () => {
      const stations = (places: Vector[]) => span([0, ...places.map((place) => nth(place, i))]);
      const [own, all] = [stations(scene.points), stations([...scene.points, ...traced(drawing)])];
      return outline.space ? [own[0], Math.max(own[1], all[1] * (i < 2 ? 0.75 : 1))] : all.map((end) => end * 0.85);
    }) as [number, number];
    const way = view.direction(axis);
    const on = (station: number) => step(origin, view.vector(axis), station);
    // An axis runs on past a force that lies along it.
    const ends = [...drawing.arrows.values()].map(([, end]) => sub(end, on(hi)));
    const beyond = Math.max(
      0,
      ...ends.filter((end) => Math.abs(dot(end, perp(way))) < 1).map((end) => dot(end, way) - 14),
    );
    const tip = step(on(hi), way, 42 + beyond);
    if (lo < 0) sketch.line(outline.space ? "dashed" : "thin", [on(lo), origin]);
    arrow(sketch, origin, tip, FINE);
    sketch.label({ key: `axis:${i}`, text, anchor: tip, side: way });
  });
  if (outline.space) floor(drawing);
}
