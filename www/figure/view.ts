/** From the model's space to the drawing, and back. */
import { type Point, unit } from "./geometry.js";

export type Vector = readonly [x: number, y: number, z: number];

/** Where the eye is, for a model in space: round the z axis from +x, and above the xy plane. */
export interface Aspect {
  azimuth: number;
  elevation: number;
}

export const ORIGIN: Vector = [0, 0, 0];

export const plus = (a: Vector, b: Vector, k = 1): Vector => [a[0] + k * b[0], a[1] + k * b[1], a[2] + k * b[2]];
export const inner = (a: Vector, b: Vector) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
export const norm = (a: Vector) => Math.sqrt(inner(a, a));

/** An orthographic projection. `focus` is drawn at `centre`, and a metre is `scale` units long. */
export class View {
  private readonly right: Vector = [1, 0, 0];
  private readonly up: Vector = [0, 1, 0];
  private readonly eye: Vector = [0, 0, 1];

  constructor(
    readonly focus: Vector,
    readonly centre: Point,
    readonly scale: number,
    readonly aspect?: Aspect,
  ) {
    if (!aspect) return;
    const [cos, sin] = [Math.cos(aspect.azimuth), Math.sin(aspect.azimuth)];
    const [level, rise] = [Math.cos(aspect.elevation), Math.sin(aspect.elevation)];
    this.right = [-sin, cos, 0];
    this.up = [-cos * rise, -sin * rise, level];
    this.eye = [cos * level, sin * level, rise];
  }

  place = (p: Vector): Point => {
    const [x, y] = this.vector(plus(p, this.focus, -1));
    return [this.centre[0] + x, this.centre[1] + y];
  };

  vector(v: Vector): Point {
    return [inner(v, this.right) * this.scale, -inner(v, this.up) * this.scale];
  }

  direction(v: Vector): Point {
    return unit([inner(v, this.right), -inner(v, this.up)]);
  }

  /** Greater for what is nearer the eye. */
  nearness(p: Vector): number {
    return inner(p, this.eye);
  }

  /** The place that is drawn at `target`, as far from the eye as `beside`. */
  lift(target: Point, beside: Vector): Vector {
    const [x, y] = this.place(beside);
    return plus(plus(beside, this.right, (target[0] - x) / this.scale), this.up, (y - target[1]) / this.scale);
  }

  turned(aspect: Aspect): View {
    return new View(this.focus, this.centre, this.scale, aspect);
  }

  /** Magnified by `factor` about the point `from` of the drawing, which then moves to `to`. */
  zoomed(factor: number, from: Point, to: Point): View {
    const centre: Point = [to[0] + (this.centre[0] - from[0]) * factor, to[1] + (this.centre[1] - from[1]) * factor];
    return new View(this.focus, centre, this.scale * factor, this.aspect);
  }
}
