/** Straight and curved arrows. */
import { distance, frame, type Point, polar, step, towards } from "../geometry.js";
import type { Ink } from "../inks.js";
import { pathThrough, type Sketch } from "../sketch.js";

/** The inks of an arrow's shaft and head, and the head's length and half width. */
export type Nib = readonly [shaft: Ink, head: Ink, length: number, half: number];

export const BOLD: Nib = ["shaft", "head", 13, 4.3];
export const LIGHT: Nib = ["shaft", "head", 10, 3.6];
export const COMB: Nib = ["comb", "head", 7.5, 2.5];
export const FINE: Nib = ["thin", "thin-head", 7.5, 2];

/** Draws a head no longer than `room`, and returns how far short of the tip the shaft should stop. */
export function arrowhead(sketch: Sketch, tip: Point, along: Point, nib: Nib, room = Infinity): number {
  const shrink = Math.min(1, room / nib[2]);
  const [size, half, place] = [nib[2] * shrink, nib[3] * shrink, frame(tip, along)];
  sketch.path(nib[1], `${pathThrough([tip, place(-size, half), place(-size * 0.84, 0), place(-size, -half)])}Z`);
  sketch.occupy(place(-size * 0.8, 0), place(-size * 0.3, 0), half * 0.8, 3);
  return size * 0.75;
}

export function arrow(sketch: Sketch, tail: Point, tip: Point, nib: Nib): void {
  const along = towards(tail, tip);
  const short = arrowhead(sketch, tip, along, nib, distance(tail, tip) * 0.8);
  sketch.line(nib[0], [tail, step(tip, along, -short)]);
}

export function curvedArrow(
  sketch: Sketch,
  centre: Point,
  radius: number,
  from: number,
  sweep: number,
  nib: Nib,
): void {
  const on = (angle: number) => step(centre, polar(angle), radius);
  const [way, room] = [Math.sign(sweep), Math.abs(sweep) * radius * 0.7];
  // The head lies along the chord that it covers; along the tangent it would seem to fly off.
  const base = on(from + sweep - (way * Math.min(nib[2], room)) / radius);
  const short = arrowhead(sketch, on(from + sweep), towards(base, on(from + sweep)), nib, room);
  sketch.arc(nib[0], centre, radius, from, sweep - (way * short) / radius);
}

/** A dimension line. One too short for two heads has ticks instead. */
export function dimension(sketch: Sketch, a: Point, b: Point): void {
  const along = towards(a, b);
  sketch.line("thin", [a, b]);
  for (const [end, way] of [[b, along] as const, [a, towards(b, a)] as const]) {
    if (distance(a, b) > 20) arrowhead(sketch, end, way, FINE);
    else sketch.line("thin", [frame(end, along)(-2.5, 2.5), frame(end, along)(2.5, -2.5)]);
  }
}
