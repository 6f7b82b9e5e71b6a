/** Plane geometry in the drawing's own units: x runs right and y down, so angles turn clockwise. */

export type Point = readonly [x: number, y: number];

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export const TURN = 2 * Math.PI;
export const UP: Point = [0, -1];
export const DOWN: Point = [0, 1];
export const LEFT: Point = [-1, 0];
export const RIGHT: Point = [1, 0];

export const add = (a: Point, b: Point): Point => [a[0] + b[0], a[1] + b[1]];
export const sub = (a: Point, b: Point): Point => [a[0] - b[0], a[1] - b[1]];
export const times = (a: Point, k: number): Point => [a[0] * k, a[1] * k];
export const step = (from: Point, along: Point, by: number): Point => [
  from[0] + along[0] * by,
  from[1] + along[1] * by,
];
export const dot = (a: Point, b: Point) => a[0] * b[0] + a[1] * b[1];
export const perp = (a: Point): Point => [-a[1], a[0]];
export const length = (a: Point) => Math.sqrt(dot(a, a));
export const distance = (a: Point, b: Point) => Math.sqrt((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2);
export const between = (a: Point, b: Point, share = 0.5) => step(a, sub(b, a), share);
export const heading = (a: Point) => Math.atan2(a[1], a[0]);
export const polar = (angle: number): Point => [Math.cos(angle), Math.sin(angle)];
export const clamp = (value: number, lo: number, hi: number) => Math.min(hi, Math.max(lo, value));

/** The same angle, between half a turn back and half a turn on. */
export const wrap = (angle: number) => angle - TURN * Math.round(angle / TURN);

/** A vector of no length points right, so that a degenerate figure still draws. */
export function unit(a: Point): Point {
  const size = length(a);
  return size > 1e-9 ? times(a, 1 / size) : RIGHT;
}

export const towards = (from: Point, to: Point) => unit(sub(to, from));

export const mean = (points: readonly Point[]) => times(points.reduce(add, [0, 0]), 1 / (points.length || 1));

/** Places a symbol: `frame(origin, axis)(u, v)` lies `u` along the axis and `v` across it. */
export const frame = (origin: Point, axis: Point) => (u: number, v: number) =>
  step(step(origin, axis, u), perp(axis), v);

/** In plain numbers, since most of a drawing's choices come down to this. */
export function distanceToSegment(p: Point, a: Point, b: Point): number {
  const u = b[0] - a[0];
  const v = b[1] - a[1];
  const share = clamp(((p[0] - a[0]) * u + (p[1] - a[1]) * v) / (u * u + v * v || 1), 0, 1);
  return Math.sqrt((p[0] - (a[0] + u * share)) ** 2 + (p[1] - (a[1] + v * share)) ** 2);
}

export const noBox = (): Box => ({ left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity });

export function include(box: Box, p: Point, margin = 0): Box {
  box.left = Math.min(box.left, p[0] - margin);
  box.top = Math.min(box.top, p[1] - margin);
  box.right = Math.max(box.right, p[0] + margin);
  box.bottom = Math.max(box.bottom, p[1] + margin);
  return box;
}

export const boxOf = (points: readonly Point[]) => points.reduce((box, p) => include(box, p), noBox());

export function span(values: readonly number[]): [lo: number, hi: number] {
  return [Math.min(...values), Math.max(...values)];
}

/** Each item with the one after it. */
export const pairs = <T>(items: readonly T[]) => items.slice(1).map((next, i) => [items[i] as T, next] as const);

/** `Map.groupBy`, which is too new for the browsers of older phones. */
export function grouped<T, K>(items: Iterable<T>, keyOf: (item: T) => K): Map<K, T[]> {
  const groups = new Map<K, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

/** The option of least cost; the first of equals. */
export function best<T>(options: readonly T[], cost: (option: T, index: number) => number): T {
  const costs = options.map(cost);
  return options[Math.max(0, costs.indexOf(Math.min(...costs)))] as T;
}

/** An item that the engine has referred to by its index. */
export const nth = <T>(items: readonly T[], index: number) => items.at(index) as T;

/** The convex hull, by Andrew's monotone chain. */
export function hull(points: readonly Point[]): Point[] {
  const sorted = [...points].sort((a, b) => a[0] - b[0] || a[1] - b[1]);
  const half = (run: Point[]) => {
    const chain: Point[] = [];
    for (const p of run) {
      while (chain.length > 1 && dot(perp(sub(nth(chain, -1), nth(chain, -2))), sub(p, nth(chain, -2))) <= 0)
        chain.pop();
      chain.push(p);
    }
    return chain.slice(0, -1);
  };
  return [...half(sorted), ...half(sorted.reverse())];
}

/** A copy with one item changed. `Array.prototype.with` is too new for the browsers of older phones. */
export const replaced = <T>(items: readonly T[], index: number, item: T): T[] =>
  items.map((own, i) => (i === index ? item : own));
