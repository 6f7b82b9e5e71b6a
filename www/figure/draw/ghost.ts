/** The faint copy of a system, displaced to first order. */
import type { Displacement } from "../../engine/index.js";
import { add, length, nth, type Point, polar, step, TURN, times } from "../geometry.js";
import { pathThrough } from "../sketch.js";
import { block } from "../symbols/supports.js";
import type { Drawing } from "./drawing.js";
import { hangs, SLIDER } from "./tracks.js";

/** A displacement, and how many times its true size it is drawn. */
export interface Motion {
  displacement: Displacement;
  gain: number;
}

export const shiftOf = (drawing: Drawing, { displacement, gain }: Motion, point: number): Point =>
  times(drawing.view.vector(nth(displacement.points, point).displacement), gain);

export function drawGhost(drawing: Drawing, motion: Motion): void {
  const { sketch, view, scene } = drawing;
  const moved = (point: number) => add(drawing.at(point), shiftOf(drawing, motion, point));
  const moves = (point: number) => length(shiftOf(drawing, motion, point)) > 2;
  sketch.owner = { role: "virtual", loose: true };
  for (const piece of motion.displacement.pieces) {
    const body = drawing.body(piece.body);
    const shifts = piece.displacements.map((shift) => times(view.vector(shift), motion.gain));
    const outline = piece.at.map((at, i) => add(view.place(at), nth(shifts, i)));
    const cut = scene.release?.kind === "member" && scene.release.part === `body:${piece.body}`;
    if (body.kind === "wheel") {
      const [centre, radius, turn] = [nth(outline, 0), body.radius * view.scale, piece.rotation * motion.gain];
      if (length(nth(shifts, 0)) > 0.5) sketch.circle("ghost", centre, radius);
      // The spoke through the wheel's handle, before and after.
      const spoke = (hub: Point, by: number) => [hub, step(hub, polar(-body.turn - TURN / 8 - by), radius)];
      if (Math.abs(turn) * radius > 0.5) sketch.line("ghost", spoke(centre, turn));
    } else if (!cut && shifts.some((shift) => length(shift) > 0.5)) {
      if (body.kind === "plate") sketch.polygon("ghost", outline);
      else {
        sketch.path("ghost-fill", pathThrough(outline));
        sketch.line("ghost", outline);
      }
    }
  }
  for (const joint of scene.joints) {
    if (joint.kind === "slider" && moves(joint.point) && !hangs(drawing, joint.point)) {
      block(sketch, "ghost", moved(joint.point), view.direction(joint.along), SLIDER);
    }
  }
  drawing.bodiesAt.forEach((bodies, point) => {
    const particle = !bodies.length && !drawing.holds(point, "slider", "sleeve");
    if (moves(point) && bodies.length !== 1) sketch.circle("ghost", moved(point), particle ? 6 : 3, "joint");
  });
}
