/** What every part of the drawing works from. */
import type { Outline, Scene, SceneBody, SceneJoint, Survey, Variable } from "../../engine/index.js";
import { best, distance, dot, grouped, mean, nth, type Point, pairs, sub, towards } from "../geometry.js";
import { Sketch } from "../sketch.js";
import type { Vector, View } from "../view.js";

/** The engine's account of a model. */
export interface Subject {
  outline: Outline;
  survey: Survey;
  scene: Scene;
  /** Further places that the view must have room for. */
  extent?: readonly Vector[] | undefined;
}

/** The choices made when a figure is first drawn, such as a support's side. They hold while it moves. */
export interface Choices {
  sides: Map<string, number>;
  /** These depend on the scale, and are made again when it changes. */
  sizes: Map<string, unknown>;
}

/** Members shorter than this are drawn as single lines, with only some of their points lettered. */
export const CROWDED = 30;
/** With members shorter than this the symbols run together, wherever they are put. */
export const PACKED = 10;

export class Drawing {
  readonly sketch = new Sketch();
  readonly outline: Outline;
  readonly survey: Survey;
  readonly scene: Scene;
  readonly points: readonly Point[];
  /** For each point, the bodies that it is on. */
  readonly bodiesAt: number[][];
  /** For each point, the directions in which members, cords and springs leave it. */
  readonly spokes: Point[][];
  /** For each point, how far the arrows and blocks that travel with it reach. */
  readonly reach: Point[][];
  /** For each point that a support stands on, the side that it stands on. */
  readonly supports = new Map<number, Point>();
  /** For each force, by its part: the point that it acts at, and the far end of its arrow. */
  readonly arrows = new Map<string, readonly [at: Point, end: Point]>();
  /** For each track and slope, by its joint, the two ends of its hatched face. */
  readonly beds = new Map<number, readonly [Point, Point]>();
  private readonly middle: Point;
  private readonly jointsAt: Map<number | false, SceneJoint[]>;
  /** Whether the released support is drawn as the lesser support that it has become. */
  replaced = false;

  constructor(
    subject: Subject,
    readonly view: View,
    /** The poses that the view has room for. */
    readonly range: readonly (readonly Vector[])[],
    private readonly choices: Choices,
  ) {
    ({ outline: this.outline, survey: this.survey, scene: this.scene } = subject);
    this.points = this.scene.points.map(view.place);
    this.middle = mean(this.points);
    this.jointsAt = grouped(this.scene.joints, (joint) => "point" in joint && joint.point);
    this.bodiesAt = this.points.map(() => []);
    this.spokes = this.points.map(() => []);
    this.reach = this.points.map(() => []);
    this.scene.bodies.forEach((body, index) => {
      for (const point of body.points) nth(this.bodiesAt, point).push(index);
      for (const [a, b] of edges(body)) this.join(a, b);
    });
  }

  at = (point: number): Point => nth(this.points, point);
  ends = ([a, b]: readonly [number, number]): [Point, Point] => [this.at(a), this.at(b)];
  body = (index: number): SceneBody => nth(this.scene.bodies, index);
  name = (point: number): string => nth(this.outline.points, point);
  centre = (body: number): Point => this.at(nth(this.body(body).points, 0));

  join(a: number, b: number): void {
    if (distance(this.at(a), this.at(b)) < 0.01) return;
    nth(this.spokes, a).push(towards(this.at(a), this.at(b)));
    nth(this.spokes, b).push(towards(this.at(b), this.at(a)));
  }

  /** Decides once, and then keeps to it. */
  once<T>(key: string, decide: () => T): T {
    if (!this.choices.sizes.has(key)) this.choices.sizes.set(key, decide());
    return this.choices.sizes.get(key) as T;
  }

  /** The option of least cost when first asked; afterwards the option in the same place of the list. */
  choose<T>(key: string, options: readonly T[], cost: (option: T, index: number) => number): T {
    const index = this.choices.sides.get(key) ?? options.indexOf(best(options, cost));
    this.choices.sides.set(key, index);
    return nth(options, Math.min(index, options.length - 1));
  }

  /** Where a point is drawn over the range of motion, the present pose included. */
  path(point: number): Point[] {
    return [this.at(point), ...this.range.map((pose) => this.view.place(nth(pose, point)))];
  }

  /** How far a point travels back and forth along a direction, from where it is. */
  travel(point: number, along: Point): number[] {
    return this.path(point).map((p) => dot(sub(p, this.at(point)), along));
  }

  /** From the middle of the whole figure to a place in it. */
  outward(at: Point): Point {
    return sub(at, this.middle);
  }

  /** The usual length of a member in a figure of many. Below some tens, it has no room for full detail. */
  get grain(): number {
    return this.once("grain", () => {
      const lengths = this.scene.bodies.flatMap(edges).map((edge) => distance(...this.ends(edge)));
      return lengths.length > 24
        ? nth(
            lengths.sort((a, b) => a - b),
            lengths.length >> 1,
          )
        : Infinity;
    });
  }

  /** Whether the system can move at all: a mechanism, not a structure. */
  get mobile(): boolean {
    return this.survey.moves.includes(true);
  }

  bodiesOf(point: number): SceneBody[] {
    return nth(this.bodiesAt, point).map(this.body);
  }

  /** The radius of the largest wheel centred on a point, or 0. */
  wheelAt(point: number): number {
    const wheels = this.bodiesOf(point).filter((body) => body.kind === "wheel" && body.points[0] === point);
    return Math.max(0, ...wheels.map((wheel) => wheel.radius * this.view.scale));
  }

  /** The joints of these kinds that hold a point. */
  holds(point: number, ...kinds: string[]): boolean {
    return !!this.jointsAt.get(point)?.some((joint) => kinds.includes(joint.kind));
  }
}

export const isAngle = ({ unit }: Variable) => unit.symbol === "°" || unit.symbol === "rad";

/** The pairs of a body's points that are joined by a drawn edge. */
export function edges({ kind, points }: SceneBody): (readonly [number, number])[] {
  if (kind === "wheel") return [];
  return pairs(kind === "plate" && points.length > 2 ? [...points, nth(points, 0)] : points);
}

/** Every place on the wires and surfaces, and the ring that a cord is drawn in through. */
export function traced({ survey }: Subject): Vector[] {
  return survey.guises.flatMap((guise) => {
    if (guise.kind === "surface") return guise.grid.flat();
    return guise.kind === "curve" ? [...guise.line, ...(guise.moving && guise.centre ? [guise.centre] : [])] : [];
  });
}
