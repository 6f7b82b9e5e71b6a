/** The arrows of a virtual displacement: δr along each tangent, and δθ for each turn that matters. */

import type { SceneJoint } from "../../engine/index.js";
import {
  add,
  between,
  distance,
  dot,
  grouped,
  heading,
  length,
  mean,
  nth,
  type Point,
  perp,
  polar,
  step,
  sub,
  TURN,
  towards,
  unit,
} from "../geometry.js";
import { arcPoints } from "../sketch.js";
import { arrow, curvedArrow, LIGHT } from "../symbols/arrows.js";
import { arcsOn, turning } from "./couples.js";
import type { Drawing } from "./drawing.js";
import { type Motion, shiftOf } from "./ghost.js";
import { armOf } from "./links.js";

const SHORTEST_ARROW = 7;
const MOST_ARROWS = 16;

/** The points whose arrows matter: those asked for, those where forces act, and the others too if they are few. */
function marked(drawing: Drawing, motion: Motion, wanted: readonly string[]): number[] {
  const { loads, release } = drawing.scene;
  const moving = [...drawing.points.keys()].filter((point) => length(shiftOf(drawing, motion, point)) > SHORTEST_ARROW);
  const loaded = new Set(
    loads.flatMap((load) =>
      (load.kind === "force" && load.points[0] === load.points[1]) || load.kind === "spring" ? load.points : [],
    ),
  );
  const parts = wanted.flatMap((term) => term.split(" "));
  const matters = (point: number) => loaded.has(point) || release?.point === point || parts.includes(`point:${point}`);
  return (moving.length <= 4 || !moving.some(matters) ? moving : moving.filter(matters)).slice(0, MOST_ARROWS);
}

/** An arrow that would lie on a force or along a member is set beside it. */
function tangent(drawing: Drawing, key: string, at: Point, shift: Point, text: string, spokes: readonly Point[]): void {
  const { sketch } = drawing;
  const way = unit(shift);
  const forces = [...drawing.arrows.values()]
    .filter(([from]) => distance(from, at) < 1)
    .map((ends) => towards(...ends));
  const covered = [...forces, ...spokes].some((other) => dot(other, way) > 0.99);
  const crowding = (by: number) => {
    const tail = step(at, perp(way), by);
    return (
      sketch.clutter([tail, step(tail, way, 40)], 3) + Math.abs(by) * 0.25 + by * (perp(way)[1] - perp(way)[0]) * 0.01
    );
  };
  const aside = covered ? drawing.choose(`${key}:${Math.round(heading(way) * 2)}`, [9, -9, 18, -18], crowding) : 0;
  const tail = step(at, perp(way), aside);
  arrow(sketch, tail, add(tail, shift), LIGHT);
  const side = unit(step(way, perp(way), Math.sign(aside) * 2));
  sketch.label({ key, text, anchor: add(tail, shift), side, gap: aside ? 5 : 10, insist: 2, optional: true });
}

/** The coordinate that is a body's own angle, if there is one, and the point that it is measured at. */
function ownAngle(drawing: Drawing, index: number): { label: string; vertex: number } | undefined {
  const { points } = drawing.body(index);
  for (const { coord, value, label, of } of drawing.survey.measures) {
    if (coord == null || of.kind !== "angle" || of.from.kind !== "axis" || Math.abs(value) !== 1) continue;
    if (of.vertex == null || of.to.kind !== "point") continue;
    if (points.includes(of.vertex) && points.includes(of.to.point)) return { label, vertex: of.vertex };
  }
  return undefined;
}

function rotation(drawing: Drawing, index: number, turn: number, needed: boolean): void {
  const { sketch } = drawing;
  const [{ kind, points }, own, key] = [drawing.body(index), ownAngle(drawing, index), `turn:${index}`];
  const letters = (kind === "wheel" ? [nth(points, 0)] : [nth(points, 0), nth(points, -1)]).map(drawing.name).join("");
  const text = `δ${own?.label ?? `theta_${letters.replaceAll("_", "")}`}`;
  const pivot = points.find(
    (point) =>
      drawing.holds(point, "pin", "clamp") &&
      !nth(drawing.survey.moves, point) &&
      !(drawing.scene.release?.point === point && drawing.scene.release.efforts[0]?.direction),
  );
  if (pivot !== undefined && kind !== "wheel") {
    // Between a link and its displaced copy, if there is room.
    const [centre, from] = [drawing.at(pivot), armOf(drawing, index, pivot)];
    const size = Math.max(...points.map((point) => dot(sub(drawing.at(point), centre), polar(from))));
    const sweep = -Math.atan(turn);
    const wedge = (radius: number) => arcPoints(centre, radius, from + Math.sign(sweep) * (10 / radius), sweep);
    const radius =
      size *
      drawing.choose(`${key}:wedge`, [0.72, 0.82, 0.6, 0.9], (share, i) => sketch.clutter(wedge(size * share), 8) + i);
    if (Math.abs(sweep) * radius > 15) {
      const skip = (Math.sign(sweep) * 4) / radius;
      curvedArrow(sketch, centre, radius, from + skip, sweep - skip, LIGHT);
      const [end, side] = [polar(from + sweep), polar(from + sweep + (Math.sign(sweep) * TURN) / 4)];
      sketch.label({ key: `${key}:wedge`, text, anchor: step(centre, end, radius), side, gap: 5, optional: true });
      return;
    }
  }
  const centre = drawing.scene.centres.find(({ body }) => body === index);
  if (own && centre && pivot === undefined) {
    // Round the instantaneous centre, on the side away from the body.
    const at = drawing.view.place(centre.at);
    const away = heading(sub(at, mean(points.map(drawing.at))));
    curvedArrow(sketch, at, 26, away + Math.sign(turn) * 0.9, -Math.sign(turn) * 1.8, LIGHT);
    sketch.label({ key: `${key}:centre`, text, anchor: step(at, polar(away), 26), side: polar(away), optional: true });
    return;
  }
  if (!needed) return;
  const arcs = arcsOn(drawing, index).map((arc) => ({
    ...arc,
    radius: arc.radius + 11,
    half: Math.min(arc.half * 0.7, TURN / 8),
  }));
  turning(drawing, key, arcs, turn > 0, text, LIGHT);
}

/** A sleeve's displacement is that of the rod under it, δr_e, and a slide along the rod, δr_r. */
function slide(drawing: Drawing, motion: Motion, { point, line }: SceneJoint & { kind: "sleeve" }): void {
  const { sketch } = drawing;
  const [at, [a, b]] = [drawing.at(point), drawing.ends(line)];
  const share = dot(sub(at, a), towards(a, b)) / distance(a, b);
  const carried = between(shiftOf(drawing, motion, line[0]), shiftOf(drawing, motion, line[1]), share);
  const whole = shiftOf(drawing, motion, point);
  const parts = [carried, sub(whole, carried)];
  if (parts.some((part) => length(part) < SHORTEST_ARROW)) return;
  for (const [i, part] of parts.entries()) {
    arrow(sketch, at, add(at, part), LIGHT);
    sketch.line("construction", [add(at, part), add(at, whole)]);
    const side = unit(sub(unit(part), unit(whole)));
    sketch.label({
      key: `slide:${i}`,
      text: i ? "δr_r" : "δr_e",
      anchor: add(at, part),
      side,
      insist: 25,
      optional: true,
    });
  }
}

/** Arrows without letters: enough to show that something can move. */
export function drawFreeMotion(drawing: Drawing, motion: Motion): void {
  drawing.sketch.owner = { role: "virtual", loose: true };
  for (const point of marked(drawing, motion, [])) {
    tangent(
      drawing,
      `shift:${point}`,
      drawing.at(point),
      shiftOf(drawing, motion, point),
      "",
      nth(drawing.spokes, point),
    );
  }
}

/** `wanted` names more parts to show the displacements of. */
export function drawDisplacements(drawing: Drawing, motion: Motion, wanted: readonly string[]): void {
  const { sketch, scene } = drawing;
  const own = (part: string) => {
    sketch.owner = { role: "virtual", part, loose: true };
  };
  for (const point of marked(drawing, motion, wanted)) {
    own(`point:${point}`);
    const text = `δr_${drawing.name(point).replaceAll("_", "")}`;
    tangent(
      drawing,
      `shift:${point}`,
      drawing.at(point),
      shiftOf(drawing, motion, point),
      text,
      nth(drawing.spokes, point),
    );
  }
  const [sleeve, another] = scene.joints.filter((joint) => joint.kind === "sleeve");
  if (sleeve && !another && scene.centres.length && wanted.includes(`joint:${scene.joints.indexOf(sleeve)}`)) {
    own(`joint:${scene.joints.indexOf(sleeve)}`);
    slide(drawing, motion, sleeve);
  }
  scene.loads.forEach((load, index) => {
    if (load.kind !== "force" || load.points[0] === load.points[1]) return;
    const shift = mean(load.points.map((point) => shiftOf(drawing, motion, point)));
    own(`load:${index}`);
    if (length(shift) > SHORTEST_ARROW)
      tangent(drawing, `shift:load:${index}`, between(...drawing.ends(load.points)), shift, "", []);
  });
  const { release } = scene;
  const unclamped = release?.kind === "support" && !release.efforts[0]?.direction ? (release.point ?? -1) : -1;
  const pieces = grouped(motion.displacement.pieces, (piece) => piece.body);
  const turned = new Set(scene.loads.map((load) => (load.kind === "couple" || load.kind === "coil") && load.body));
  scene.bodies.forEach(({ points }, body) => {
    const turn = (pieces.get(body)?.[0]?.rotation ?? 0) * motion.gain;
    const twisted =
      points.includes(unclamped) || (wanted.includes(`body:${body}`) && !ownAngle(drawing, body)) || turned.has(body);
    own(`body:${body}`);
    if (Math.abs(turn) > 0.01 && (twisted || ownAngle(drawing, body))) rotation(drawing, body, turn, twisted);
  });
}
