/** What runs between points without being rigid: cords, springs and coils. */
import type { SceneJoint, SceneLoad } from "../../engine/index.js";
import { between, distance, heading, nth, type Point, perp, TURN, times, towards, UP, wrap } from "../geometry.js";
import { COIL_RADIUS, coil, SPRING_HALF_WIDTH, spring } from "../symbols/springs.js";
import { type Drawing, edges } from "./drawing.js";

/** The side of a line that faces up the page, or right if the line is upright. */
export function upperSide(a: Point, b: Point): Point {
  const side = perp(towards(a, b));
  return side[1] - 0.01 * side[0] < 0 ? side : times(side, -1);
}

function cord(drawing: Drawing, joint: SceneJoint & { kind: "cord" }): void {
  const { sketch, view } = drawing;
  for (const run of joint.runs) {
    const [a, b] = [view.place(run[0]), view.place(run[1])];
    sketch.line("cord", [a, b]);
    for (const end of joint.ends) {
      if (distance(drawing.at(end), a) < 0.01) nth(drawing.spokes, end).push(towards(a, b));
      if (distance(drawing.at(end), b) < 0.01) nth(drawing.spokes, end).push(towards(b, a));
    }
  }
  for (const { body, radius, from, sweep } of joint.wraps) {
    const [centre, size] = [drawing.centre(body), radius * view.scale];
    if (Math.abs(radius / drawing.body(body).radius - 1) > 1e-6) sketch.circle("groove", centre, size);
    sketch.arc("cord", centre, size, -from, -sweep);
    // The cord pulls the wheel away from the middle of its wrap.
    const pull: Point = [-Math.cos(from + sweep / 2), Math.sin(from + sweep / 2)];
    nth(drawing.spokes, nth(drawing.body(body).points, 0)).push(pull);
  }
}

/** The direction in which a body leaves one of its points. */
export function armOf(drawing: Drawing, index: number, point: number): number {
  const body = drawing.body(index);
  const edge = edges(body).find((ends) => ends.includes(point));
  return edge ? heading(towards(drawing.at(point), drawing.at(edge[edge[0] === point ? 1 : 0]))) : -body.turn;
}

function torsionSpring(drawing: Drawing, load: SceneLoad & { kind: "coil" }, key: string): void {
  const against = load.against ?? undefined;
  const point = load.point ?? nth(drawing.body(load.body).points, 0);
  const outer = armOf(drawing, load.body, point);
  const inner = against === undefined ? TURN / 4 : armOf(drawing, against, point);
  const anchor = drawing.at(point);
  coil(drawing.sketch, anchor, inner, inner + wrap(outer - inner));
  drawing.sketch.label({ key, text: load.label, anchor, side: [1, -0.3], gap: COIL_RADIUS + 3 });
}

export function drawLinks(drawing: Drawing): void {
  const { sketch, scene } = drawing;
  scene.joints.forEach((joint, index) => {
    sketch.owner = { role: "structure", part: `joint:${index}` };
    if (joint.kind === "cord") cord(drawing, joint);
  });
  scene.loads.forEach((load, index) => {
    const key = `load:${index}`;
    sketch.owner = { role: "structure", part: key };
    if (load.kind === "coil") torsionSpring(drawing, load, key);
    if (load.kind !== "spring") return;
    const [a, b] = [drawing.at(load.points[0]), drawing.at(load.points[1])];
    const rest = drawing.once(key, () => distance(a, b));
    spring(sketch, a, b, rest);
    drawing.join(...load.points);
    const side = distance(a, b) > 1 ? upperSide(a, b) : UP;
    sketch.label({ key, text: load.label, anchor: between(a, b), side, gap: SPRING_HALF_WIDTH + 3 });
  });
}
