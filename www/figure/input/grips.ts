/** The places where a figure can be taken hold of, and what a pull on one asks for. */
import type { Displacement, Model } from "../../engine/index.js";
import type { Drawing } from "../draw/drawing.js";
import { add, best, dot, grouped, length, nth, type Point, perp, polar, step, times } from "../geometry.js";
import type { Vector } from "../view.js";

/** A point, or a place on the rim of a wheel. */
export type Grip = { point: number } | { wheel: number };

export const keyOf = (grip: Grip) => ("point" in grip ? `point:${grip.point}` : `body:${grip.wheel}`);

const rimOf = (drawing: Drawing, wheel: number): Point =>
  times(polar(-drawing.body(wheel).turn - Math.PI / 4), drawing.body(wheel).radius * drawing.view.scale);

export function placeOf(drawing: Drawing, grip: Grip): Point {
  return "point" in grip ? drawing.at(grip.point) : add(drawing.centre(grip.wheel), rimOf(drawing, grip.wheel));
}

const corners = new WeakMap<Displacement["pieces"], Map<number | null, { shift: Vector }[]>>();

/** How each piece that has a point moves there. */
function shiftsAt(pieces: Displacement["pieces"], point: number): Vector[] {
  const all = () => pieces.flatMap((own) => own.displacements.map((shift, i) => ({ shift, point: own.points[i] })));
  const byPoint = corners.get(pieces) ?? grouped(all(), (corner) => corner.point ?? null);
  corners.set(pieces, byPoint);
  return byPoint.get(point)?.map(({ shift }) => shift) ?? [];
}

/** How far a grip is drawn to move in a displacement. */
export function shiftOf(drawing: Drawing, grip: Grip, { points, pieces }: Displacement): Point {
  if ("point" in grip) {
    // Where a release parts a piece from the point, it is the piece that is seen to move.
    const own = drawing.scene.release?.kind === "member" ? [] : shiftsAt(pieces, grip.point);
    const shifts = [nth(points, grip.point).displacement, ...own].map((shift) => drawing.view.vector(shift));
    return best(shifts, (shift) => -length(shift));
  }
  const centre = shiftOf(drawing, { point: nth(drawing.body(grip.wheel).points, 0) }, { points, pieces });
  const rotation = pieces.find((piece) => piece.body === grip.wheel)?.rotation ?? 0;
  return step(centre, perp(rimOf(drawing, grip.wheel)), -rotation);
}

export function allGrips({ scene }: Drawing): Grip[] {
  const wheels = scene.bodies.flatMap((body, wheel) =>
    body.kind === "wheel" && body.points.length < 2 ? [{ wheel }] : [],
  );
  return [...scene.points.map((_, point) => ({ point })), ...wheels];
}

/** The displacement for a unit change of each freedom, or for a unit opening of the release. */
export function basisOf(model: Model, count: number, release?: string): (Displacement | undefined)[] {
  const units = Array.from({ length: release ? 1 : count }, (_, i) =>
    Array.from({ length: release ? 1 : count }, (_, j) => +(i === j)),
  );
  return units.map((dq) => model.virtualWork(dq, release));
}

/**
 * The least change of the freedoms that moves a grip by `wanted`, or as near as it can go.
 * `rates` is how it moves for each; `units` is a change of each that is felt to be as large as the others.
 */
export function changeFor(rates: readonly Point[], units: readonly number[], wanted: Point): number[] {
  const columns = rates.map((rate, i) => times(rate, nth(units, i)));
  const sum = (term: (column: Point) => number) => columns.reduce((total, column) => total + term(column), 0);
  const [xx, xy, yy] = [sum(([x]) => x * x), sum(([x, y]) => x * y), sum(([, y]) => y * y)];
  // A little damping stands in for the pseudo-inverse where the grip can move only along a line.
  const damping = (xx + yy) * 1e-4 + 1e-9;
  const [a, d] = [xx + damping, yy + damping];
  const pull = times([d * wanted[0] - xy * wanted[1], a * wanted[1] - xy * wanted[0]], 1 / (a * d - xy * xy));
  return columns.map((column, i) => dot(column, pull) * nth(units, i));
}
