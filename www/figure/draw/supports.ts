/** Pins, rollers and fixed ends, each turned away from the structure that it holds. */
import type { SceneEffort, SceneWrap } from "../../engine/index.js";
import {
  add,
  DOWN,
  dot,
  frame,
  LEFT,
  nth,
  type Point,
  perp,
  polar,
  RIGHT,
  step,
  sub,
  TURN,
  times,
  UP,
  unit,
} from "../geometry.js";
import { footing, ground, hatch } from "../symbols/ground.js";
import { pin, ROLLER_HEIGHT, roller, SUPPORT_HEIGHT } from "../symbols/supports.js";
import { BEAM_HALF, isRing, RIM } from "./bodies.js";
import { CROWDED, type Drawing } from "./drawing.js";
import { MANY_SUPPORTS, runsOver } from "./points.js";
import { bed } from "./tracks.js";

/** The sum of the directions of the forces: supports stand where these push. */
function thrust(drawing: Drawing): Point {
  const pushes = drawing.scene.loads.flatMap((load) =>
    "direction" in load ? [drawing.view.direction(load.direction)] : [],
  );
  return times(pushes.reduce(add, [0, 0]), 1 / (pushes.length || 1));
}

/** Whether a point shares a wall on the side `out` with another support, with all of the structure before it. */
function onWall(drawing: Drawing, point: number, out: Point): boolean {
  const depths = drawing.points.map((p) => dot(sub(p, drawing.at(point)), out));
  const mate = (other: number) =>
    Math.abs(nth(depths, other)) < 1 &&
    Math.abs(drawing.at(other)[1] - drawing.at(point)[1]) > 20 &&
    drawing.holds(other, "pin", "roller");
  return Math.max(...depths) < 1 && Math.min(...depths) < -40 && depths.some((_, other) => mate(other));
}

function sideOf(drawing: Drawing, point: number, sides: readonly Point[], key: string): Point {
  const at = drawing.at(point);
  const side = drawing.choose(key, sides, (out) => {
    const place = frame(at, out);
    // A link hangs from its pin, but a structure stands on its supports unless a member is in the way.
    const least = drawing.mobile ? 0 : 0.62;
    const facing = nth(drawing.spokes, point).map((spoke) => (dot(spoke, out) > least ? dot(spoke, out) ** 2 : 0));
    // What anchors a cord or a spring faces it.
    if (!nth(drawing.bodiesAt, point).length && !drawing.holds(point, "sleeve"))
      return dot(nth(drawing.spokes, point).reduce(add, [0, 0]), out) - out[1] * 0.01;
    const habit = out[1] > 0.3 ? 0 : out[1] < -0.3 ? 0.12 : 0.3;
    // In a long, close row they would dodge one another to both sides.
    if (drawing.grain < CROWDED && drawing.scene.joints.length > MANY_SUPPORTS)
      return 2 * Math.max(0, ...facing) + habit;
    const crowding = drawing.wheelAt(point) ? 0 : drawing.sketch.clutter([place(26, -15), place(26, 15)], 6);
    const wall = Math.abs(out[0]) > 0.99 && !drawing.outline.space && onWall(drawing, point, out);
    const inward = Math.max(0, -dot(unit(drawing.outward(at)), out)) * 0.08 - dot(thrust(drawing), out) * 0.03;
    return 2 * Math.max(0, ...facing) + habit + crowding * 0.08 + inward - (wall ? 0.6 : 0);
  });
  drawing.supports.set(point, side);
  return side;
}

function released({ scene: { release } }: Drawing, part: string): SceneEffort | undefined {
  return release?.kind === "support" && release.part === part ? release.efforts[0] : undefined;
}

function pinned(drawing: Drawing, point: number, key: string): void {
  const { sketch } = drawing;
  const at = drawing.at(point);
  const earlier = [...drawing.supports.keys()].find((other) => Math.hypot(...sub(drawing.at(other), at)) < 0.5);
  if (earlier !== undefined) return;
  const out = sideOf(drawing, point, drawing.outline.space ? [DOWN, UP] : [DOWN, UP, LEFT, RIGHT], key);
  if (drawing.holds(point, "sleeve")) {
    pin(sketch, at, out, 0, SUPPORT_HEIGHT + 10);
    return;
  }
  if (!nth(drawing.bodiesAt, point).length) {
    footing(sketch, step(at, out, 3.5), out);
    return;
  }
  // With one of its reactions released, a pin is a roller.
  const freed = released(drawing, key)?.direction;
  if (freed && !drawing.outline.space) {
    const normal = perp(drawing.view.direction(freed));
    const side = sideOf(drawing, point, [normal, times(normal, -1)], `${key}:${freed}`);
    drawing.replaced = true;
    roller(sketch, at, side, runsOver(drawing, point) ? BEAM_HALF : 0);
    footing(sketch, step(at, side, ROLLER_HEIGHT), side);
    return;
  }
  // A pulley hangs in a bracket that reaches past its rim.
  const rim = drawing.wheelAt(point);
  const wrapped = ({ body }: SceneWrap) => drawing.body(body).points[0] === point;
  const pulley = drawing.scene.joints.some((joint) => joint.kind === "cord" && joint.wraps.some(wrapped));
  const height = rim < (pulley ? 70 : 36) ? Math.max(SUPPORT_HEIGHT, rim + 10) : SUPPORT_HEIGHT;
  pin(sketch, at, out, runsOver(drawing, point) ? BEAM_HALF : 0, height);
}

function clampedWheel(drawing: Drawing, body: number): void {
  const [centre, radius] = [drawing.centre(body), drawing.body(body).radius * drawing.view.scale];
  const size = isRing(drawing, body) ? radius + RIM : radius;
  const rim = Array.from({ length: 49 }, (_, i) => step(centre, polar((i * TURN) / 48), size));

  hatch(drawing.sketch, rim, size > radius ? -1 : 1);
}

function clamped(drawing: Drawing, point: number, key: string): void {
  const { sketch } = drawing;
  const [at, spokes] = [drawing.at(point), nth(drawing.spokes, point)];
  const sum = spokes.reduce(add, [0, 0]);
  if (Math.hypot(...sum) > 0.3 || !spokes.length) {
    const out = times(unit(sum), -1);
    drawing.supports.set(point, out);
    const freed = released(drawing, key);
    if (freed && !freed.direction) {
      // With its couple released, a fixed end is a pin.
      drawing.replaced = true;
      pin(sketch, at, out);
      sketch.circle("hinge", at, BEAM_HALF + 0.6);
      return;
    }
    footing(sketch, at, out, 21);
    return;
  }
  // Held in the middle, the body is gripped from both sides.
  const along = nth(spokes, 0);
  for (const out of [perp(along), times(perp(along), -1)]) {
    const face = step(at, out, BEAM_HALF);
    ground(sketch, step(face, along, -14), step(face, along, 14), out);
  }
}

export function drawSupports(drawing: Drawing): void {
  const { sketch, scene, view } = drawing;
  scene.joints.forEach((joint, index) => {
    const part = `joint:${index}`;
    sketch.owner = { role: "structure", part };
    if (joint.kind === "pin") pinned(drawing, joint.point, part);
    else if (joint.kind === "roller") {
      const normal = drawing.outline.space ? DOWN : perp(view.direction(joint.along));
      const out = sideOf(drawing, joint.point, [normal, times(normal, -1)], part);
      roller(sketch, drawing.at(joint.point), out, runsOver(drawing, joint.point) ? BEAM_HALF : 0);
      // Only a roller that is meant to travel has ground to travel on.
      if (drawing.survey.poses.slice(1).some((pose) => pose.declared))
        bed(drawing, index, joint.point, out, ROLLER_HEIGHT, 19);
      else {
        const foot = step(drawing.at(joint.point), out, ROLLER_HEIGHT);
        // A slope runs on downhill, to have room for its angle.
        const downhill = times(perp(out), Math.sign(perp(out)[1]) || 1);
        const more = Math.abs(out[0] * out[1]) > 0.01 ? 24 : 0;
        drawing.beds.set(index, footing(sketch, step(foot, downhill, more), out, 17 + more));
      }
      nth(drawing.reach, joint.point).push(times(out, ROLLER_HEIGHT + 10));
    } else if (joint.kind === "clamp") {
      if (drawing.body(joint.body).kind === "wheel") clampedWheel(drawing, joint.body);
      else clamped(drawing, joint.point, part);
    }
  });
}
