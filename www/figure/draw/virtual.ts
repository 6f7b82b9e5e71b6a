/** A virtual displacement: tangent arrows, the faint displaced copy, and instantaneous centres. */
import type { Displacement } from "../../engine/index.js";
import {
  add,
  distance,
  dot,
  length,
  nth,
  type Point,
  perp,
  polar,
  step,
  sub,
  TURN,
  times,
  towards,
  unit,
} from "../geometry.js";
import type { Role } from "../inks.js";
import { pathThrough } from "../sketch.js";
import { arrow, LIGHT } from "../symbols/arrows.js";
import { block } from "../symbols/supports.js";
import type { Drawing } from "./drawing.js";
import { arcsOn, turning } from "./loads.js";

/** A displacement, and how many times its true size it is drawn. */
export interface Motion {
  displacement: Displacement;
  gain: number;
}

const SHORTEST_ARROW = 7;

export const shiftOf = (drawing: Drawing, { displacement, gain }: Motion, point: number): Point =>
  times(drawing.view.vector(nth(displacement.points, point).displacement), gain);

export function drawGhost(drawing: Drawing, motion: Motion, role: Role): void {
  const { sketch, view, scene } = drawing;
  const owner = { role, layer: role === "fault" ? undefined : ("ghost" as const), loose: true };
  for (const piece of motion.displacement.pieces) {
    const body = drawing.body(piece.body);
    const shifts = piece.displacements.map((shift) => times(view.vector(shift), motion.gain));
    const moved = piece.at.map((at, i) => add(view.place(at), nth(shifts, i)));
    const turn = piece.rotation * motion.gain;
    sketch.owner = owner;
    if (body.kind === "wheel") {
      const [centre, radius] = [nth(moved, 0), body.radius * view.scale];
      if (length(nth(shifts, 0)) > 0.5) sketch.circle("ghost", centre, radius);
      if (Math.abs(turn) * radius > 0.5) sketch.line("ghost", [centre, step(centre, polar(-body.turn - turn), radius)]);
    } else if (scene.release?.kind === "member" && scene.release.part === `body:${piece.body}`) continue;
    else if (shifts.some((shift) => length(shift) > 0.5)) {
      if (body.kind === "plate") sketch.polygon("ghost", moved);
      else {
        sketch.path("ghost-fill", pathThrough(moved));
        sketch.line("ghost", moved);
      }
    }
  }
  const moved = (point: number) => add(drawing.at(point), shiftOf(drawing, motion, point));
  drawing.points.forEach((at, point) => {
    if (distance(at, moved(point)) < 2) return;
    const track = scene.joints.find((joint) => joint.kind === "slider" && joint.point === point);
    const count = nth(drawing.bodiesAt, point).length;
    if (track?.kind === "slider") block(sketch, "ghost", moved(point), view.direction(track.along), [32, 19]);
    sketch.owner = owner;
    if (count !== 1) sketch.circle("ghost", moved(point), count || track ? 3 : 7, "joint");
  });
}

/** The points whose arrows matter: those where forces act, and the others too if they are few. */
function marked(drawing: Drawing, moving: number[], highlight: readonly string[]): number[] {
  const { loads, release } = drawing.scene;
  const loaded = loads.flatMap((load) =>
    (load.kind === "force" && load.points[0] === load.points[1]) || load.kind === "spring" ? load.points : [],
  );
  const wanted = (point: number) =>
    loaded.includes(point) || release?.point === point || highlight.includes(`point:${point}`);
  return moving.length <= 4 || !moving.some(wanted) ? moving.slice(0, 8) : moving.filter(wanted);
}

/** An arrow that would lie on a force's is set beside it. */
function aside(drawing: Drawing, at: Point, way: Point): Point {
  const covers = [...drawing.arrows.values()].some(
    ([from, to]) => distance(from, at) < 1 && dot(towards(from, to), way) > 0.985,
  );
  return covers ? times(perp(way), perp(way)[0] - perp(way)[1] > 0 ? -8 : 8) : [0, 0];
}

export function drawDisplacements(drawing: Drawing, motion: Motion, role: Role, highlight: readonly string[]): void {
  const { sketch, scene } = drawing;
  const layer = role === "fault" ? undefined : "displacements";
  const moving = [...drawing.points.keys()].filter((point) => length(shiftOf(drawing, motion, point)) > SHORTEST_ARROW);
  const tangent = (key: string, at: Point, shift: Point, text: string) => {
    const way = unit(shift);
    const tail = add(at, aside(drawing, at, way));
    arrow(sketch, tail, add(tail, shift), LIGHT);
    const side = unit(add(way, times(sub(tail, at), 0.2)));
    sketch.label({ key, text, anchor: step(add(tail, shift), way, -3), side, gap: 6, optional: true });
  };
  for (const point of marked(drawing, moving, highlight)) {
    sketch.owner = { role, part: `point:${point}`, layer, loose: true };
    const text = role === "fault" ? "" : `δr_${drawing.name(point).replace("_", "")}`;
    tangent(`shift:${point}`, drawing.at(point), shiftOf(drawing, motion, point), text);
  }
  if (role === "fault") return;
  scene.loads.forEach((load, index) => {
    if (load.kind !== "force" || load.points[0] === load.points[1]) return;
    const shift = times(add(shiftOf(drawing, motion, load.points[0]), shiftOf(drawing, motion, load.points[1])), 0.5);
    sketch.owner = { role, part: `load:${index}`, layer, loose: true };
    const at = times(add(drawing.at(load.points[0]), drawing.at(load.points[1])), 0.5);
    if (length(shift) > SHORTEST_ARROW) tangent(`shift:load:${index}`, at, shift, "");
  });
  const turned = new Set(
    scene.loads.flatMap((load) => (load.kind === "couple" || load.kind === "coil" ? [load.body] : [])),
  );
  for (const body of turned) {
    const piece = motion.displacement.pieces.find((each) => each.body === body);
    if (!piece || Math.abs(piece.rotation * motion.gain) < 0.01) continue;
    sketch.owner = { role, part: `body:${body}`, layer, loose: true };
    const arcs = arcsOn(drawing, body).map((arc) => ({
      ...arc,
      radius: arc.radius + 9,
      half: Math.min(arc.half * 0.7, TURN / 8),
    }));
    turning(drawing, `turn:${body}`, arcs, piece.rotation > 0, rotationName(drawing, body), LIGHT);
  }
}

/** δφ if the coordinate φ is the body's own angle, else δφ with the body's letters. */
function rotationName(drawing: Drawing, index: number): string {
  const { kind, points } = drawing.body(index);
  const own = drawing.survey.measures.find(({ coord, value, of }) => {
    if (coord == null || of.kind !== "angle" || of.from.kind !== "axis" || Math.abs(value) !== 1) return false;
    return of.to.kind === "point" && points.includes(of.to.point) && points.includes(of.vertex ?? -1);
  });
  const letters = (kind === "wheel" ? [nth(points, 0)] : [nth(points, 0), nth(points, -1)]).map(drawing.name).join("");
  return `δ${own?.label ?? `phi_${letters.replaceAll("_", "")}`}`;
}

export function drawCentres(drawing: Drawing, inView: (at: Point) => boolean): void {
  const { sketch, view, scene, outline } = drawing;
  const named = (at: Point) => drawing.points.some((point) => distance(point, at) < 1);
  const apart = scene.centres.filter((centre) => !named(view.place(centre.at)));
  const taken = new Set([
    ...outline.points,
    ...[...outline.givens, ...outline.unknowns].map(({ name }) => name.charAt(0)),
  ]);
  const letter = ["P", "I", "C"].find((option) => !taken.has(option)) ?? "I";
  for (const centre of scene.centres) {
    const [at, key] = [view.place(centre.at), `centre:${centre.body}`];
    // A body that turns about one of the named points needs no construction.
    if (named(at) && drawing.body(centre.body).points.some((point) => distance(drawing.at(point), at) < 1)) continue;
    sketch.owner = { role: "virtual", part: key, layer: "centres", loose: true };
    for (const from of centre.from.map(view.place)) {
      const size = Math.min(distance(from, at), 3000);
      sketch.line("construction", [from, step(from, towards(from, at), size)]);
    }
    if (!inView(at) || named(at)) continue;
    sketch.circle("hinge", at, 4.2, "centre");
    sketch.circle("dot", at, 1.5);
    const text = apart.length > 1 ? `${letter}_${apart.indexOf(centre) + 1}` : letter;
    sketch.label({ key, text, anchor: at, side: unit(drawing.outward(at)), gap: 7, optional: true });
  }
}
