/** A drawing before it becomes SVG: its strokes, the room that they take, and the labels still to be placed. */
import {
  type Box,
  between,
  distance,
  distanceToSegment,
  include,
  noBox,
  type Point,
  pairs,
  polar,
  step,
  TURN,
} from "./geometry.js";
import { INKS, type Ink, type Role } from "./inks.js";
import type { Layer } from "./state.js";

/** What the strokes and labels drawn next belong to. */
export interface Owner {
  role: Role;
  part?: string | undefined;
  layer?: Layer | undefined;
  /** Drawn faintly, as a constraint that has been released. */
  faint?: boolean | undefined;
  /** Drawn where it falls: the view is not fitted to it. */
  loose?: boolean | undefined;
}

export interface Stroke {
  owner: Owner;
  ink: Ink;
  path: string;
  /** More CSS classes. */
  variant: string;
}

/** The room that a piece of a stroke takes: all within `radius` of the segment. */
export interface Obstacle {
  owner: Owner;
  a: Point;
  b: Point;
  radius: number;
  weight: number;
}

export interface Label {
  /** The same from frame to frame, so that the label keeps its place. */
  key: string;
  /** In the model language's notation: `R_B`, `2 P`, `phi`, `5 kN`. */
  text: string;
  anchor: Point;
  /** The side of the anchor that it would rather be on, and how much it minds (1 is mildly). */
  side: Point;
  insist?: number;
  /** The least distance from the anchor. */
  gap?: number;
  small?: boolean;
  /** Kept to `side` or straight across from it, as the figure of a dimension line must be. */
  square?: boolean;
  /** Left out if there is no room. */
  optional?: boolean;
}

const round = (value: number) => Math.round(value * 10) / 10;
const text = (p: Point) => `${round(p[0])} ${round(p[1])}`;
export const pathThrough = (points: readonly Point[]) => `M${points.map(text).join("L")}`;

export class Sketch {
  readonly strokes: Stroke[] = [];
  readonly obstacles: Obstacle[] = [];
  readonly labels: (Label & { owner: Owner })[] = [];
  readonly bounds: Box = noBox();
  owner: Owner = { role: "structure" };

  /** Returns what takes back all that is drawn from now on. */
  mark(): () => void {
    const [strokes, obstacles, labels] = [this.strokes.length, this.obstacles.length, this.labels.length];
    const bounds = { ...this.bounds };
    return () => {
      [this.strokes.length, this.obstacles.length, this.labels.length] = [strokes, obstacles, labels];
      Object.assign(this.bounds, bounds);
    };
  }

  /** A stroke that takes no room of its own. */
  path(ink: Ink, path: string, variant = ""): void {
    this.strokes.push({ owner: this.owner, ink, path, variant });
  }

  occupy(a: Point, b: Point, radius: number, weight: number): void {
    this.obstacles.push({ owner: this.owner, a, b, radius, weight });
    if (!this.owner.loose) include(include(this.bounds, a, radius), b, radius);
  }

  line(ink: Ink, points: readonly Point[], variant = ""): void {
    this.path(ink, pathThrough(points), variant);
    this.follow(ink, points);
  }

  polygon(ink: Ink, points: readonly Point[], variant = ""): void {
    this.path(ink, `${pathThrough(points)}Z`, variant);
    this.follow(ink, [...points, ...points.slice(0, 1)]);
  }

  circle(ink: Ink, centre: Point, radius: number, variant = ""): void {
    const r = round(radius);
    const half = (way: number) => `a${r} ${r} 0 1 0 ${2 * r * way} 0`;
    this.path(ink, `M${text([centre[0] - r, centre[1]])}${half(1)}${half(-1)}Z`, variant);
    if (radius < 10) this.occupy(centre, centre, radius + 0.5, INKS[ink][1]);
    else this.follow(ink, arcPoints(centre, radius, 0, TURN));
  }

  /** An arc of less than a turn, clockwise on the page for a positive `sweep`. */
  arc(ink: Ink, centre: Point, radius: number, from: number, sweep: number, variant = ""): void {
    const at = (share: number) => text(step(centre, polar(from + sweep * share), radius));
    const bend = `A${round(radius)} ${round(radius)} 0 0 ${sweep > 0 ? 1 : 0} `;
    this.path(ink, `M${at(0)}${bend}${at(0.5)}${bend}${at(1)}`, variant);
    this.follow(ink, arcPoints(centre, radius, from, sweep));
  }

  label(label: Label): void {
    if (label.text) this.labels.push({ ...label, owner: this.owner });
  }

  /** How much ink a stroke of this half width through the points would run into. */
  clutter(points: readonly Point[], radius: number): number {
    let total = 0;
    for (const [a, b] of pairs(points)) {
      const count = Math.ceil(Math.min(distance(a, b), 600) / 6) || 1;
      const [middle, reach] = [between(a, b), distance(a, b) / 2 + radius];
      const near = this.obstacles.filter((o) => distanceToSegment(middle, o.a, o.b) < reach + o.radius);
      for (let i = 0.5; i < count; i++) {
        const p = between(a, b, i / count);
        let heaviest = 0;
        for (const o of near)
          if (o.weight > heaviest && distanceToSegment(p, o.a, o.b) < radius + o.radius) heaviest = o.weight;
        total += heaviest;
      }
    }
    return total;
  }

  private follow(ink: Ink, points: readonly Point[]): void {
    const [radius, weight] = INKS[ink];
    for (const [a, b] of pairs(points)) this.occupy(a, b, radius, weight);
  }
}

export function arcPoints(centre: Point, radius: number, from: number, sweep: number): Point[] {
  const count = Math.ceil(Math.abs(sweep) / (radius > 60 ? 0.26 : 0.45)) || 1;
  return Array.from({ length: count + 1 }, (_, i) => step(centre, polar(from + (sweep * i) / count), radius));
}
