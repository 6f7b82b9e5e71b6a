/**
 * Places each label round its anchor, where it covers no other label and least of the drawing.
 * While the figure moves, a label only slides from where it was, so that it never jumps.
 */
import { type Box, distance, heading, type Point, polar, step, TURN, wrap } from "../geometry.js";
import type { Label, Obstacle, Owner, Sketch } from "../sketch.js";
import type { Typeset, Typesetter } from "./typeset.js";

export interface PlacedLabel {
  key: string;
  owner: Owner;
  set: Typeset;
  /** The start of the baseline. */
  origin: Point;
}

/** Where a label is: in which direction from its anchor, and how much farther than it must be. */
interface Spot {
  angle: number;
  extra: number;
}

export type Spots = Map<string, Spot>;

const SIZE = 17.5;
const SMALL_SIZE = 15;
const EXTRAS = [0, 4, 9, 15, 23, 34, 48];
const MANY = 30;
const DIRECTIONS = 24;
/** The cost of touching another label or the edge, beyond any amount of covered ink. */
const FORBIDDEN = 1e4;
const MISLEADING = 45;
/** How much better a new place must be before a label at rest leaves its old one. */
const LOYALTY = 12;

/** The length of an obstacle within its own radius of the box (Liang and Barsky's clipping), plus its width. */
function covered({ a, b, radius }: Obstacle, box: Box): number {
  let enter = 0;
  let leave = 1;
  for (let axis = 0; axis < 2; axis++) {
    const start = axis ? a[1] : a[0];
    const run = (axis ? b[1] : b[0]) - start || 1e-9;
    const lo = ((axis ? box.top : box.left) - radius - start) / run;
    const hi = ((axis ? box.bottom : box.right) + radius - start) / run;
    enter = Math.max(enter, Math.min(lo, hi));
    leave = Math.min(leave, Math.max(lo, hi));
    if (enter >= leave) return 0;
  }
  return (leave - enter) * distance(a, b) + 2 * radius + 3;
}

const overlap = (a: Box, b: Box, room = 0) =>
  Math.max(0, Math.min(a.right, b.right) - Math.max(a.left, b.left) + room) *
  Math.max(0, Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) + room);

class Placing {
  spot: Spot | undefined;
  box: Box | undefined;
  /** Whether it is the name of a point. */
  readonly names: boolean;
  /** How far from its anchor it can extend. */
  private readonly reach: number;
  private nearby: Obstacle[] | undefined;

  constructor(
    readonly label: Label & { owner: Owner },
    readonly set: Typeset,
    private readonly obstacles: readonly Obstacle[],
  ) {
    this.names = label.key.startsWith("point");
    this.reach = (label.gap ?? 0) + 60 + set.width + set.size;
  }

  private get near(): Obstacle[] {
    const [x, y] = this.label.anchor;
    const reach = this.reach - this.set.size;
    this.nearby ??= this.obstacles.filter(
      ({ a, b, weight }) =>
        weight > 0 &&
        Math.min(a[0], b[0]) < x + reach &&
        Math.max(a[0], b[0]) > x - reach &&
        Math.min(a[1], b[1]) < y + reach &&
        Math.max(a[1], b[1]) > y - reach,
    );
    return this.nearby;
  }

  /** The box that the letters fill, and the taller line box that the browser will report. */
  boxes({ angle, extra }: Spot): { ink: Box; line: Box; origin: Point } {
    const { width, size, ascent, descent } = this.set;
    const above = size * 0.7;
    const u = width / 2 + 1;
    const v = (above + Math.max(size * 0.1, descent - size * 0.14)) / 2;
    const way = polar(angle);
    const edge = Math.min(u / Math.abs(way[0]), v / Math.abs(way[1]));
    const [x, y] = step(this.label.anchor, way, (this.label.gap ?? 4) + extra + edge);
    const baseline = y - v + above;
    return {
      ink: { left: x - u, right: x + u, top: y - v, bottom: y + v },
      line: { left: x - u - 1, right: x + u + 1, top: baseline - ascent - 0.5, bottom: baseline + descent + 0.5 },
      origin: [x - width / 2, baseline],
    };
  }

  /** Stops adding once the cost has passed `limit`. */
  cost(spot: Spot, others: readonly Placing[], view: Box, limit = Infinity): number {
    const astray = Math.abs(wrap(spot.angle - heading(this.label.side)));
    let cost = spot.extra * (1.1 + spot.extra * 0.04) + astray * 2.5 * (this.label.insist ?? 1);
    if (cost > limit) return cost;
    const { ink, line } = this.boxes(spot);
    const middle: Point = [(ink.left + ink.right) / 2, (ink.top + ink.bottom) / 2];
    const own = distance(middle, this.label.anchor);
    const out = Math.max(
      view.left - line.left,
      line.right - view.right,
      view.top - line.top,
      line.bottom - view.bottom,
    );
    if (out > 0) cost += FORBIDDEN + 50 * out;
    for (const other of others) {
      if (cost > limit) return cost;
      if (other === this || !other.box) continue;
      // A letter is read as the name of the point nearest to it.
      if (this.names && other.names && distance(middle, other.label.anchor) < own - 1) cost += MISLEADING;
      const shared = overlap(line, other.box);
      // Two labels side by side read as one, so they keep a little apart too.
      cost += shared ? FORBIDDEN + 5 * shared : 0.25 * overlap(line, other.box, 4);
    }
    for (const obstacle of this.near) {
      if (cost > limit) break;
      cost += obstacle.weight * covered(obstacle, ink);
    }
    return cost;
  }

  take(spot: Spot | undefined): void {
    this.spot = spot;
    this.box = spot && this.boxes(spot).line;
  }

  /** Anchors farther apart than this have labels that can neither touch nor be taken for each other's. */
  private reachWith(other: Placing): number {
    return this.reach + Math.max(this.reach, other.reach);
  }

  /** Looks all round the anchor. */
  search(all: readonly Placing[], view: Box, loyalty: number): void {
    const others = all.filter((other) => distance(other.label.anchor, this.label.anchor) < this.reachWith(other));
    let [chosen, least] = [this.spot, this.spot ? this.cost(this.spot, others, view) - loyalty : Infinity];
    const first = heading(this.label.side);
    const count = this.label.square ? 2 : DIRECTIONS;
    // A label that may be left out is better left out than set far from what it names.
    for (const extra of this.label.square || this.label.optional ? EXTRAS.slice(0, 4) : EXTRAS) {
      for (let i = 0; i < count && extra < least; i++) {
        const spot = { angle: first + (i * TURN) / count, extra };
        const cost = this.cost(spot, others, view, least);
        if (cost < least) [chosen, least] = [spot, cost];
      }
    }
    this.take(chosen);
  }

  /** Takes one small step downhill, if there is one. */
  slide(from: Spot, others: readonly Placing[], view: Box): void {
    const turn = 3 / ((this.label.gap ?? 4) + from.extra + this.set.width / 2 + 6);
    const steps = [
      { ...from, extra: Math.max(0, from.extra - 2) },
      { ...from, extra: Math.min(50, from.extra + 2) },
    ];
    if (!this.label.square) steps.push({ ...from, angle: from.angle + turn }, { ...from, angle: from.angle - turn });
    let [chosen, least] = [from, this.cost(from, others, view) - 0.8];
    for (const spot of steps) {
      const cost = this.cost(spot, others, view, least);
      if (cost < least) [chosen, least] = [spot, cost];
    }
    this.take(chosen);
  }
}

/** The labels that must be there, then the optional ones: of very many, only those that stand apart. */
function thinned(labels: Sketch["labels"]): Sketch["labels"] {
  const kept = labels.filter((label) => !label.optional);
  const optional = labels.filter((label) => label.optional);
  for (const label of optional) {
    if (optional.length < MANY || kept.every((other) => distance(other.anchor, label.anchor) > 30)) kept.push(label);
  }
  return kept;
}

/**
 * `spots` holds the places of the last frame, and is brought up to date. While only a virtual displacement
 * is `varying`, the problem's own labels hold still, as the problem does.
 */
export function placeLabels(
  sketch: Sketch,
  type: Typesetter,
  view: Box,
  spots: Spots,
  moving: boolean,
  varying = false,
): PlacedLabel[] {
  const all = thinned(sketch.labels).map(
    (label) => new Placing(label, type.set(label.text, label.small ? SMALL_SIZE : SIZE), sketch.obstacles),
  );
  for (const placing of all) placing.take(spots.get(placing.label.key));
  const fresh = all.filter((placing) => !placing.spot);
  for (const placing of all) {
    if (!placing.spot || !moving) placing.search(all, view, LOYALTY);
    else if (!varying || placing.label.owner.role === "virtual") placing.slide(placing.spot, all, view);
  }
  // The first labels chose before the later ones were there.
  if (!moving) for (const placing of fresh) placing.search(all, view, 0);

  const placed: PlacedLabel[] = [];
  for (const placing of all.reverse()) {
    const { label, set, spot } = placing;
    if (!spot) continue;
    spots.set(label.key, spot);
    if ((label.optional || !moving) && placing.cost(spot, all, view, FORBIDDEN) >= FORBIDDEN) placing.take(undefined);
    else placed.push({ key: label.key, owner: label.owner, set, origin: placing.boxes(spot).origin });
  }
  return placed.reverse();
}
