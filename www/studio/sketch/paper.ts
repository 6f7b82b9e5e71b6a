// The squared paper: which part of the plane it shows, and where a hand on it means to be.
import {
  best,
  between,
  boxOf,
  distance,
  distanceToSegment,
  dot,
  type Point,
  pairs,
  sub,
} from "../../figure/geometry.js";
import { ORIGIN, View } from "../../figure/view.js";
import { rounded, roundStep } from "../../text/quantity.js";
import { type Plan, pointsOf } from "./plan.js";

/** In pixels: the least side of a square, the room round a figure, and how near a hand must come to take hold. */
const SQUARE = 19;
const MARGIN = 62;
const REACH = 11;
/** What blank paper shows, in metres. */
const BLANK: Point[] = [
  [-0.5, -1],
  [12, 4],
];

export class Paper {
  size: Point = [600, 320];
  view = new View(ORIGIN, [0, 0], 1);
  /** The model's unit of length, in metres. The squares are a round number of it. */
  factor = 1;

  /** The side of a square, in metres. */
  get step(): number {
    return roundStep(SQUARE / this.view.scale / this.factor, 1) * this.factor;
  }

  screen = ([x, y]: Point): Point => this.view.place([x, y, 0]);

  world(at: Point): Point {
    const [x, y] = this.view.lift(at, ORIGIN);
    return [x, y];
  }

  holds(place: Point): boolean {
    return this.screen(place).every((at, axis) => at > 4 && at < (this.size[axis] ?? 0) - 4);
  }

  fit(places: readonly Point[]): void {
    const { left, top, right, bottom } = boxOf(places.length > 1 ? places : [...BLANK, ...places]);
    const [width, height] = this.size;
    const margin = places.length > 1 ? MARGIN : 36;
    const scale = Math.min((width - 2 * margin) / (right - left), (height - 2 * margin) / (bottom - top));
    const focus = [(left + right) / 2, (top + bottom) / 2, 0] as const;
    this.view = new View(focus, [width / 2, height / 2], Number.isFinite(scale) && scale > 0 ? scale : 40);
  }

  zoom(factor: number): void {
    const middle: Point = [this.size[0] / 2, this.size[1] / 2];
    const scale = this.view.scale * factor;
    if (scale > 1e-4 && scale < 1e9) this.view = this.view.zoomed(factor, middle, middle);
  }

  pan(from: Point, to: Point): void {
    this.view = this.view.zoomed(1, from, to);
  }

  /** The lines of the grid along an axis, in metres. */
  lines(axis: 0 | 1): number[] {
    const { step } = this;
    const [a, b] = [this.world([0, 0])[axis], this.world(this.size)[axis]];
    const first = Math.ceil(Math.min(a, b) / step);
    return Array.from({ length: Math.floor(Math.max(a, b) / step) - first + 1 }, (_, i) =>
      rounded((first + i) * step, 12),
    );
  }

  /** A point of the model if one is near; else a place on a member; else a crossing of the grid. */
  snap(at: Point, plan: Plan | undefined): Point {
    const [place, reach, { step }] = [this.world(at), REACH / this.view.scale, this];
    const onGrid = (value: number) => rounded(Math.round(value / step) * step, 12);
    const crossing: Point = [onGrid(place[0]), onGrid(place[1])];
    if (!plan?.places.size) return crossing;
    const point = best([...plan.places.values()], (each) => distance(each, place));
    if (distance(point, place) < reach) return point;
    const stretches = plan.members.flatMap((line) => pairs(pointsOf(line).map(plan.place)));
    const [a, b] = best(stretches, (ends) => distanceToSegment(place, ...ends)) ?? [];
    if (!a || !b || distanceToSegment(place, a, b) > reach * 0.6 || distance(crossing, place) < reach * 0.4)
      return crossing;
    // Where the member crosses a line of the grid.
    const run = sub(b, a);
    const axis = Math.abs(run[0]) >= Math.abs(run[1]) ? 0 : 1;
    const foot = between(a, b, dot(sub(place, a), run) / dot(run, run));
    const share = (onGrid(foot[axis]) - a[axis]) / run[axis];
    return between(a, b, Math.min(1, Math.max(0, share)));
  }
}
