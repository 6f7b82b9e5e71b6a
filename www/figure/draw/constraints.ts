/** What a `constraint` draws: a wire, a surface, a disc, a skate or a screw; and its tangent and normal. */
import type { Guise } from "../../engine/index.js";
import { distance, dot, frame, nth, type Point, perp, polar, step, TURN, towards } from "../geometry.js";
import { arrow, LIGHT } from "../symbols/arrows.js";
import { footing, hatch } from "../symbols/ground.js";
import { screw } from "../symbols/springs.js";
import { norm, plus, type Vector } from "../view.js";
import type { Drawing, Subject } from "./drawing.js";
import { drawSurface } from "./surface.js";

const cross = (a: Vector, b: Vector): Vector => [
  a[1] * b[2] - a[2] * b[1],
  a[2] * b[0] - a[0] * b[2],
  a[0] * b[1] - a[1] * b[0],
];

export function normalOf({ scene }: Subject, index: number, point: number): Vector {
  const joint = nth(scene.joints, index);
  return (joint.kind === "general" && joint.normals[joint.points.indexOf(point)]) || [0, 1, 0];
}

function curve(drawing: Drawing, guise: Guise & { kind: "curve" }): void {
  const { sketch, view } = drawing;
  const line = guise.line.map(view.place);
  const at = drawing.at(guise.point);
  if (guise.moving && guise.centre) {
    // A circle that changes its radius is a cord paid out through a ring.
    const ring = view.place(guise.centre);
    sketch.line("cord", [at, ring, step(ring, [-1, 0], 34)]);
    sketch.circle("hinge", ring, 4.5);
    footing(sketch, step(ring, [0, -1], 5.5), [0, -1], 14);
    nth(drawing.spokes, guise.point).push(towards(at, ring));
  }
  if (line.length < 2) return;
  if (guise.moving) sketch.line("dashed", line);
  else sketch.line(guise.solid ? "ground" : "wire", line);
  if (guise.solid && !guise.moving && !drawing.outline.space) hatch(sketch, line, 1);
}

/** A tie that pulls each of its points straight towards another is a cord. Of any other, only the points are known. */
function tie(drawing: Drawing, { joint, points }: Guise & { kind: "tie" }): void {
  const runs = drawing.once(`tie:${joint}`, () =>
    points.flatMap((point) => {
      const across = perp(drawing.view.direction(normalOf(drawing, joint, point)));
      const inLine = (other: number) =>
        other !== point && Math.abs(dot(towards(...drawing.ends([point, other])), across)) < 1e-6;
      return points
        .filter(inLine)
        .slice(0, 1)
        .map((other) => [point, other] as const);
    }),
  );
  if (!points.every((point) => runs.flat().includes(point))) {
    drawing.sketch.line("dashed", points.map(drawing.at));
    return;
  }
  for (const run of runs) {
    drawing.sketch.line("cord", drawing.ends(run));
    drawing.join(...run);
  }
}

/** The tangent line or plane at a point, and the normal reaction. */
function tangent(drawing: Drawing, index: number, point: number, flat: boolean): void {
  const { sketch, view } = drawing;
  const [at, normal] = [drawing.at(point), normalOf(drawing, index, point)];
  const way = view.direction(normal);
  sketch.owner = { role: "virtual", part: `joint:${index}`, layer: "normals" };
  if (flat) {
    const level = cross(Math.abs(normal[2]) > 0.999 ? [0, 1, 0] : [0, 0, 1], normal);
    const [u, v] = [level, cross(normal, level)].map((side) =>
      view.vector(plus([0, 0, 0], side, 52 / view.scale / norm(side))),
    );
    const corner = (i: number, j: number) => step(step(at, u as Point, i), v as Point, j);
    sketch.polygon("plane", [corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)]);
  } else if (!drawing.outline.space) sketch.line("construction", [step(at, perp(way), -55), step(at, perp(way), 55)]);

  sketch.owner = { role: "reaction", part: `joint:${index}`, layer: "normals" };
  const tip = step(at, way, 54 * Math.max(0.6, Math.hypot(...view.vector(normal)) / view.scale));
  arrow(sketch, step(at, way, 7), tip, LIGHT);
  const several =
    drawing.survey.guises.filter((guise) => guise.kind === "curve" || guise.kind === "surface").length > 1;
  sketch.label({ key: `normal:${index}`, text: several ? `N_${drawing.name(point)}` : "N", anchor: tip, side: way });
}

export function drawConstraints(drawing: Drawing): void {
  const { sketch, view } = drawing;
  const discs = new Set<number>();
  for (const guise of drawing.survey.guises) {
    sketch.owner = { role: "structure", part: `joint:${guise.joint}` };
    if (guise.kind === "tie") {
      tie(drawing, guise);
      continue;
    }
    const at = drawing.at(guise.point);
    if (guise.kind === "curve") curve(drawing, guise);
    else if (guise.kind === "surface") drawSurface(drawing, guise.grid);
    else if (guise.kind === "disc" && !discs.has(guise.point)) {
      discs.add(guise.point);
      sketch.circle("disc", at, Math.max(6, guise.radius * view.scale - 3));
    } else if (guise.kind === "skate") {
      const place = frame(at, perp(view.direction(normalOf(drawing, guise.joint, guise.point))));
      const edge = Array.from({ length: 24 }, (_, i) => polar((i * TURN) / 24));
      sketch.polygon(
        "sleeve",
        edge.map(([u, v]) => place(36 * u, 5.5 * v * Math.abs(v))),
      );
      sketch.line("dashed", [place(-70, 0), place(70, 0)]);
    } else if (guise.kind === "screw") {
      const { radius, turn } = drawing.body(guise.body);
      const hub = drawing.centre(guise.body);
      const from = step(hub, towards(hub, at), radius * view.scale);
      const to = step(at, towards(at, hub), Math.min(16, distance(from, at)));
      screw(sketch, from, to, -turn / TURN);
    }
  }
}

export function drawNormals(drawing: Drawing): void {
  for (const guise of drawing.survey.guises) {
    if (guise.kind === "curve" || guise.kind === "surface")
      tangent(drawing, guise.joint, guise.point, guise.kind === "surface");
  }
}
