/** Sliders, guides, sleeves and rolling wheels, with tracks as long as their travel. */
import type { SceneJoint } from "../../engine/index.js";
import {
  add,
  clamp,
  dot,
  frame,
  mean,
  nth,
  type Point,
  perp,
  span,
  step,
  sub,
  times,
  towards,
  unit,
} from "../geometry.js";
import { ground } from "../symbols/ground.js";
import { block } from "../symbols/supports.js";
import type { Vector } from "../view.js";
import { type Drawing, edges } from "./drawing.js";

export const SLIDER: Point = [32, 19];
export const SLEEVE: Point = [28, 17];

/** How far a track may run each way from its point before it would meet a support, a member or another track. */
function freeRun(drawing: Drawing, point: number, along: Point): [back: number, on: number] {
  const { scene } = drawing;
  const local = (p: Point): Point => [
    dot(sub(p, drawing.at(point)), along),
    dot(sub(p, drawing.at(point)), perp(along)),
  ];
  const stops: [station: number, margin: number][] = [];
  const crossing = ([u, v]: Point, [du, dv]: Point) => u - (v * du) / dv;
  for (const joint of scene.joints) {
    if (!("point" in joint) || joint.point === point) continue;
    const at = local(drawing.at(joint.point));
    if ("along" in joint) {
      const way = local(add(drawing.at(point), drawing.view.direction(joint.along)));
      const [station, far] = [
        crossing(at, way),
        Math.min(...drawing.path(joint.point).map((p) => Math.abs(local(p)[1]))),
      ];
      if (Math.abs(way[1]) > 0.1 && far < 60) stops.push([station, 30]);
    } else if (joint.kind !== "sleeve" && joint.kind !== "weld" && Math.abs(at[1]) < 30) stops.push([at[0], 62]);
  }
  const springs = scene.loads.flatMap((load) => (load.kind === "spring" ? [load.points] : []));
  for (const ends of [...scene.bodies.flatMap(edges), ...springs].filter((pair) => !pair.includes(point))) {
    const [a, b] = drawing.ends(ends).map(local) as [Point, Point];
    if (a[1] * b[1] < -1) stops.push([crossing(a, sub(b, a)), 34]);
  }
  const run = (way: number) =>
    Math.min(...stops.filter(([at]) => at * way > 0).map(([at, margin]) => at * way - margin));
  return [run(-1), run(1)];
}

/**
 * The fixed line that a point runs on, `depth` from it on the side `out`. It covers the point's travel,
 * but stops short of the rest of the figure until the point itself goes there.
 */
export function bed(drawing: Drawing, joint: number, point: number, out: Point, depth: number, spare: number) {
  const [along, at] = [perp(out), drawing.at(point)];
  // Measured from a place that is fixed in the model, so that the track stays put as the point moves.
  const start = drawing.once(`bed:${joint}`, () => ({
    place: nth(drawing.scene.points, point),
    run: freeRun(drawing, point, along),
    scale: drawing.view.scale,
  }));
  const [shift, zoom] = [dot(sub(drawing.view.place(start.place), at), along), drawing.view.scale / start.scale];
  // Where the view shows little of the travel, the track still runs some way towards the rest of it.
  const rest = drawing.survey.poses.map((pose) => dot(sub(drawing.view.place(nth(pose.points, point)), at), along));
  const [lo, hi] = span([
    ...drawing.travel(point, along),
    ...rest.map((station) => shift + clamp(station - shift, -55, 55)),
  ]);
  const from = Math.min(-spare, Math.max(lo - spare, shift - start.run[0] * zoom));
  const to = Math.max(spare, Math.min(hi + spare, shift + start.run[1] * zoom));
  const ends = [from, to].map((station) => step(step(at, out, depth), along, station)) as [Point, Point];
  ground(drawing.sketch, ...ends, out);
  drawing.beds.set(joint, ends);
  return ends;
}

/** Whether a weight or a pulley simply hangs on upright cords or springs. A book draws no track for it. */
export function hangs(drawing: Drawing, point: number): boolean {
  const { joints, loads } = drawing.scene;
  const upright = (direction: Vector) => Math.abs(direction[1]) > 0.9999;
  const spokes = nth(drawing.spokes, point);
  const corded = (joint: SceneJoint) =>
    joint.kind === "cord" &&
    (joint.ends.includes(point) || joint.wraps.some(({ body }) => drawing.body(body).points[0] === point));
  return (
    (joints.some(corded) || loads.some((load) => load.kind === "spring" && load.points.includes(point))) &&
    joints.every(
      (joint) => joint.kind !== "slider" || joint.point !== point || (upright(joint.along) && !joint.friction),
    ) &&
    loads.every((load) => load.kind !== "force" || load.points[0] !== point || upright(load.direction)) &&
    drawing.bodiesOf(point).every((body) => body.kind === "wheel") &&
    drawing.once(
      `hangs:${point}`,
      () =>
        spokes.every((spoke) => Math.abs(spoke[1]) > 0.9999) &&
        (drawing.wheelAt(point) > 0 || spokes.some((spoke) => spoke[1] < 0)),
    )
  );
}

function slider(drawing: Drawing, index: number, point: number, track: Vector, size: Point): void {
  if (hangs(drawing, point)) return;
  const [along, at] = [drawing.view.direction(track), drawing.at(point)];
  const out = drawing.choose(`bed:${index}`, [perp(along), times(perp(along), -1)], (side) => {
    const facing = nth(drawing.spokes, point).reduce((sum, spoke) => sum + dot(spoke, side), 0);
    return facing * 0.15 - side[1] * 0.5 - dot(unit(drawing.outward(at)), side) * 0.1;
  });
  const depth = SLIDER[1] / 2 + 1.3;
  const face = bed(drawing, index, point, out, depth, size[0] / 2 + 14);
  // A block with nothing hinged to it lies on its track; a slider runs in a slot.
  if (drawing.bodiesOf(point).length || out[1] < 0.3)
    drawing.sketch.line(
      "rail",
      face.map((end) => step(end, out, -2 * depth)),
    );
  block(drawing.sketch, "block", at, along, size);
}

/** A rod that slides along its own length runs through a fixed bush, placed where the rod always is. */
function guide(drawing: Drawing, index: number, joint: SceneJoint & { kind: "guide" }): void {
  const along = drawing.view.direction(joint.along);
  const at = drawing.at(joint.point);
  const offsets = drawing.body(joint.body).points.map((point) => sub(drawing.at(point), at));
  const [first, last] = span(offsets.filter((o) => Math.abs(dot(o, perp(along))) < 0.5).map((o) => dot(o, along)));
  if (last - first < 40) {
    slider(drawing, index, joint.point, joint.along, [44, SLIDER[1]]);
    return;
  }
  const [lo, hi] = span(drawing.travel(joint.point, along));
  const place = frame(step(at, along, (first + hi + last + lo) / 2), along);
  const solid = drawing.body(joint.body).kind === "plate";
  for (const side of [-1, 1]) {
    const half = solid ? (last - first + hi - lo) / 2 + 10 : 17;
    if (solid && offsets.some((o) => dot(o, perp(along)) * side > 1)) continue;
    const v = side * (solid ? 1.5 : 6);
    ground(drawing.sketch, place(-half, v), place(half, v), times(perp(along), side));
  }
}

function sleeve(drawing: Drawing, joint: SceneJoint & { kind: "sleeve" }): void {
  const [a, b, at] = [drawing.at(joint.line[0]), drawing.at(joint.line[1]), drawing.at(joint.point)];
  const along = towards(a, b);
  const stations = [a, b, at].map((p) => dot(sub(p, a), along));
  const [lo, hi] = span(stations);
  // The line goes on where no body carries it.
  if (!joint.carried || lo < -1 || hi > nth(stations, 1) + 1) {
    drawing.sketch.line("dashed", [step(a, along, lo), step(a, along, hi)]);
  }
  // On the edge of a plate it is a block that lies on that edge.
  const plate = drawing.scene.bodies.find(
    ({ kind, points }) => kind === "plate" && joint.line.every((end) => points.includes(end)),
  );
  const inward = plate ? Math.sign(dot(sub(mean(plate.points.map(drawing.at)), at), perp(along))) : 0;
  block(drawing.sketch, "sleeve", step(at, perp(along), (-inward * SLEEVE[1]) / 2), along, SLEEVE);
}

export function drawTracks(drawing: Drawing): void {
  const { sketch, scene } = drawing;
  scene.joints.forEach((joint, index) => {
    sketch.owner = { role: "structure", part: `joint:${index}` };
    if (joint.kind === "slider") slider(drawing, index, joint.point, joint.along, SLIDER);
    else if (joint.kind === "guide") guide(drawing, index, joint);
    else if (joint.kind === "sleeve") sleeve(drawing, joint);
    else if (joint.kind === "roll") {
      const { points, radius } = drawing.body(joint.body);
      const [out, size] = [perp(drawing.view.direction(joint.along)), radius * drawing.view.scale];
      bed(drawing, index, nth(points, 0), out, size, size * 1.1 + 8);
    }
    if ("friction" in joint) {
      const anchor = drawing.at(joint.point);
      sketch.label({ key: `friction:${index}`, text: joint.friction, anchor, side: [1, 1], gap: 18, small: true });
    }
  });
}
