/** Sliders, guides, sleeves and rolling wheels, with tracks as long as their travel. */
import type { SceneJoint } from "../../engine/index.js";
import { dot, frame, nth, type Point, perp, span, step, sub, times, towards, unit } from "../geometry.js";
import { ground } from "../symbols/ground.js";
import { block } from "../symbols/supports.js";
import type { Drawing } from "./drawing.js";

const SLIDER: Point = [32, 19];
const SLEEVE: Point = [28, 17];

/** The face of a track that is hatched, from end to end, and the side that the hatching is on. */
export interface Bed {
  from: Point;
  to: Point;
  out: Point;
}

/** The bed of a slider or of a rolling wheel. */
export function bedOf(drawing: Drawing, index: number): Bed | undefined {
  const joint = nth(drawing.scene.joints, index);
  if (!("along" in joint)) return undefined;
  const along = drawing.view.direction(joint.along);
  const rolls = joint.kind === "roll";
  const point = rolls ? nth(drawing.body(joint.body).points, 0) : joint.point;
  const at = drawing.at(point);
  const sides = [perp(along), times(perp(along), -1)];
  const out = drawing.choose(`bed:${index}`, rolls ? sides.slice(0, 1) : sides, (side) => {
    const facing = nth(drawing.spokes, point).reduce((sum, spoke) => sum + dot(spoke, side), 0);
    return facing * 0.3 - side[1] * 0.5 - dot(unit(drawing.outward(at)), side) * 0.1;
  });
  const radius = rolls ? drawing.body(joint.body).radius * drawing.view.scale : 0;
  const [lo, hi] = span(drawing.travel(point, along));
  const [face, spare] = [step(at, out, radius || SLIDER[1] / 2 + 1.3), Math.max(radius * 1.1, 28)];
  return { from: step(face, along, lo - spare), to: step(face, along, hi + spare), out };
}

function slider(drawing: Drawing, index: number, point: number, size: Point): void {
  const bed = bedOf(drawing, index);
  if (!bed) return;
  const { sketch } = drawing;
  const { from, to, out } = bed;
  // A pulley or a weight that hangs on its cord needs no more than a hint of its track.
  const hangs =
    drawing.wheelAt(point) > 0 || drawing.scene.joints.some((j) => j.kind === "cord" && j.ends.includes(point));
  if (hangs && Math.abs(out[0]) > 0.999 && drawing.bodiesOf(point).every((body) => body.kind === "wheel")) {
    const rail = (side: number) => [from, to].map((end) => step(end, out, side * 11.5 - (SLIDER[1] / 2 + 1.3)));
    for (const side of [-1, 1]) sketch.line("rail", rail(side), "light");
  } else {
    ground(sketch, from, to, out);
    sketch.line("rail", [step(from, out, -SLIDER[1] - 2.6), step(to, out, -SLIDER[1] - 2.6)]);
  }
  block(sketch, "block", drawing.at(point), towards(from, to), size);
}

/** A rod that slides along its own length runs through a fixed bush, placed where the rod always is. */
function guide(drawing: Drawing, index: number, joint: SceneJoint & { kind: "guide" }): void {
  const along = drawing.view.direction(joint.along);
  const at = drawing.at(joint.point);
  const offsets = drawing.body(joint.body).points.map((point) => sub(drawing.at(point), at));
  const [first, last] = span(offsets.filter((o) => Math.abs(dot(o, perp(along))) < 0.5).map((o) => dot(o, along)));
  if (last - first < 40) {
    slider(drawing, index, joint.point, [44, SLIDER[1]]);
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
  block(drawing.sketch, "sleeve", at, along, SLEEVE);
}

export function drawTracks(drawing: Drawing): void {
  const { sketch, scene } = drawing;
  scene.joints.forEach((joint, index) => {
    sketch.owner = { role: "structure", part: `joint:${index}` };
    if (joint.kind === "slider") slider(drawing, index, joint.point, SLIDER);
    else if (joint.kind === "guide") guide(drawing, index, joint);
    else if (joint.kind === "sleeve") sleeve(drawing, joint);
    else if (joint.kind === "roll") {
      const bed = bedOf(drawing, index);
      if (bed) ground(sketch, bed.from, bed.to, bed.out);
    }
    if ("friction" in joint) {
      const anchor = drawing.at(joint.point);
      sketch.label({ key: `friction:${index}`, text: joint.friction, anchor, side: [1, 1], gap: 18, small: true });
    }
  });
}
