/** Rods, beams, plates and wheels. */
import type { SceneBody } from "../../engine/index.js";
import { distance, hull, nth, type Point, pairs, polar, step, towards } from "../geometry.js";
import { pathThrough } from "../sketch.js";
import { CROWDED, type Drawing } from "./drawing.js";

/** Half the width of a beam, to the outside of its edge. */
export const BEAM_HALF = 4.2;
export const RIM = 9;

/** The members of a truss are drawn finer than the links of a mechanism. */
function weightOf(drawing: Drawing, body: SceneBody): string {
  if (drawing.grain < CROWDED) return "line";
  if (body.kind === "beam") return "beam";
  return drawing.outline.space || drawing.scene.bodies.length > 5 ? "bar" : "rod";
}

/** A member's centre line. A beam runs a little past a hinge or a support at its end, so as to hold it. */
function centreLine(drawing: Drawing, body: SceneBody): Point[] {
  const line = body.points.map(drawing.at);
  if (body.kind !== "beam") return line;
  const end = (index: number, inner: number) => {
    const clamped = drawing.holds(nth(body.points, index), "clamp");
    return step(nth(line, index), towards(nth(line, index), nth(line, inner)), clamped ? BEAM_HALF : 0);
  };
  return [end(0, 1), ...line.slice(1, -1), end(-1, -2)];
}

/** Draws all the edges before any of the cores, so that welded members merge. */
function members(drawing: Drawing, group: readonly number[]): void {
  const { sketch } = drawing;
  for (const coat of drawing.grain < CROWDED ? ["edge"] : ["edge", "core"]) {
    for (const index of group) {
      const body = drawing.body(index);
      const line = centreLine(drawing, body);
      sketch.owner = { role: "structure", part: `body:${index}` };
      sketch.path("member", pathThrough(line), `${weightOf(drawing, body)} ${coat}`);
      if (coat === "edge") for (const [a, b] of pairs(line)) sketch.occupy(a, b, drawing.grain < CROWDED ? 1 : 4, 3);
    }
  }
}

/** Whether another wheel meshes with this one from the inside. */
export function isRing(drawing: Drawing, index: number): boolean {
  const { radius } = drawing.body(index);
  return drawing.scene.joints.some((joint) => {
    if (joint.kind !== "mesh" || !joint.bodies.includes(index)) return false;
    const other = nth(joint.bodies, joint.bodies[0] === index ? 1 : 0);
    const apart = distance(drawing.centre(index), drawing.centre(other)) / drawing.view.scale;
    return drawing.body(other).radius < radius && apart < radius;
  });
}

function wheel(drawing: Drawing, index: number): void {
  const { sketch, view } = drawing;
  const body = drawing.body(index);
  const [centre, radius] = [drawing.centre(index), body.radius * view.scale];
  const ring = isRing(drawing, index);
  if (ring) sketch.circle("disc", centre, radius + RIM);
  sketch.circle("disc", centre, radius, ring ? "open" : "");
  const clamped = drawing.scene.joints.some((joint) => joint.kind === "clamp" && joint.body === index);
  if (clamped || radius < 12) return;
  // Marks on the rim show the wheel turning.
  const [inner, outer] = ring ? [radius, radius + RIM] : [radius - Math.min(7, radius * 0.22), radius];
  const mark = (way: Point) => pathThrough([step(centre, way, inner), step(centre, way, outer)]);
  sketch.path("groove", [0, 1, 2, 3].map((i) => mark(polar((i * Math.PI) / 2 - body.turn))).join(""));
}

function plate(drawing: Drawing, body: SceneBody): void {
  const corners = body.points.map(drawing.at);
  const outline = hull(corners);
  // Points listed in no order round the edge would cross it over itself; a notch is kept as written.
  drawing.sketch.polygon("disc", outline.length === corners.length ? outline : corners);
}

export function drawBodies(drawing: Drawing): void {
  const { scene, sketch, view } = drawing;
  const groups = scene.bodies.map((_, index) => [index]);
  for (const joint of scene.joints) {
    if (joint.kind !== "weld") continue;
    const joined = [...new Set(joint.bodies.flatMap((body) => nth(groups, body)))];
    for (const body of joined) groups[body] = joined;
  }
  const isMember = (index: number) => ["rod", "beam"].includes(drawing.body(index).kind);
  // Large wheels go behind small ones, and in space the far members behind the near.
  const depth = (index: number) => {
    const { radius, points } = drawing.body(index);
    return points.reduce((sum, point) => sum + view.nearness(nth(scene.points, point)), 0) / points.length - radius;
  };
  for (const index of [...scene.bodies.keys()].sort((a, b) => depth(a) - depth(b))) {
    const body = drawing.body(index);
    const group = nth(groups, index).filter(isMember);
    sketch.owner = { role: "structure", part: `body:${index}` };
    if (body.kind === "wheel") wheel(drawing, index);
    else if (body.kind === "plate") plate(drawing, body);
    else if (group[0] === index) members(drawing, group);
  }
}
