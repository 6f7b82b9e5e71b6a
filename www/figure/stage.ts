/** One model on one sheet: its view, and everything that is remembered so that the drawing holds steady. */
import type { Model } from "../engine/index.js";
import { aspectFor } from "./aspect.js";
import { Drawing, type Subject } from "./draw/drawing.js";
import { drawProblem } from "./draw/index.js";
import { type Fitted, fit, middleOf } from "./fit.js";
import { type Box, clamp, distance, include, nth, type Point } from "./geometry.js";
import type { Spots } from "./labels/place.js";
import { Typesetter } from "./labels/typeset.js";
import type { Aspect, View } from "./view.js";

const givensOf = ({ outline }: Subject) => outline.givens.map(({ value }) => value).join();

const shapeOf = ({ scene }: Subject) => [scene.points, scene.bodies.map(({ radius }) => radius)].join();

export class Stage {
  /** CSS pixels to one unit of the drawing, so that symbols and letters grow a little with the sheet. */
  zoom: number;
  width = 0;
  readonly spots: Spots = new Map();
  type: Typesetter;
  private fitted: Fitted;
  /** The scale that the figure was first drawn at. */
  private readonly scale: number;

  constructor(
    readonly model: Model,
    public subject: Subject,
    /** The width of the sheet and its greatest height, in CSS pixels. */
    readonly room: Point,
  ) {
    const { outline } = subject;
    const names = [...outline.givens, ...outline.freedoms, ...outline.unknowns].map(({ name }) => name);
    this.type = new Typesetter(new Set(names));
    const aspect = outline.space ? aspectFor(subject) : undefined;
    this.zoom = 0.69 + Math.min(room[0], room[1] * 1.9) / 2000;
    this.fitted = this.fit(aspect);
    // A figure with many points close together is drawn with finer symbols and smaller letters.
    const finer = Math.max(0.74, this.zoom * clamp(this.spacing() / 52, 0.8, 1));
    if (finer < this.zoom - 0.02) {
      this.zoom = finer;
      this.fitted = this.fit(aspect);
    }
    this.scale = this.view.scale;
  }

  get view(): View {
    return this.fitted.view;
  }

  get box(): Box {
    return { left: 0, top: 0, right: this.width, bottom: this.fitted.height };
  }

  turn(aspect: Aspect): void {
    this.fitted.view = this.view.turned(aspect);
    this.fitted.choices.sides.clear();
  }

  /** Brings the subject up to date. A change of a given leaves the scale alone while it can, so that it shows. */
  update(now: Omit<Subject, "survey">): void {
    const before = this.subject;
    this.subject = { ...before, ...now };
    if (givensOf(this.subject) === givensOf(before)) return;
    this.subject.survey = this.model.survey();
    if (shapeOf(this.subject) === shapeOf(before)) return;
    const { right, bottom } = this.box;
    this.fitted = fit(this.subject, this.view.aspect, right, bottom, {
      scale: this.scale,
      sides: this.fitted.choices.sides,
    });
  }

  /** Draws the problem, opening out the view if it has moved beyond it. */
  draw(): Drawing {
    let drawing = this.sketch();
    for (let tries = 0; tries < 6; tries++) {
      const { left, top, right, bottom } = drawing.sketch.bounds;
      const sheet = this.box;
      if (!(left < 0 || top < 0 || right > sheet.right || bottom > sheet.bottom)) break;
      this.fitted.view = opened(this.view, include(include({ ...sheet }, [left, top], 2), [right, bottom], 2), sheet);
      drawing = this.sketch();
    }
    return drawing;
  }

  private sketch(): Drawing {
    const drawing = new Drawing(this.subject, this.view, this.fitted.range, this.fitted.choices);
    drawProblem(drawing);
    return drawing;
  }

  private fit(aspect: Aspect | undefined): Fitted {
    this.width = this.room[0] / this.zoom;
    return fit(this.subject, aspect, this.width, this.room[1] / this.zoom);
  }

  /** The usual distance from a point to its nearest neighbour. */
  private spacing(): number {
    const points = this.subject.scene.points.slice(0, 60).map(this.view.place);
    const gaps = points.map((p) => Math.min(...points.map((other) => distance(p, other) || Infinity)));
    return points.length < 6
      ? Infinity
      : nth(
          gaps.sort((a, b) => a - b),
          points.length >> 1,
        );
  }
}

/**
 * The view shrunk until `wider` fits the sheet. It keeps all that it showed: a view that panned
 * instead would carry a handle away from the pointer, and the drag would chase it for ever.
 */
function opened(view: View, wider: Box, sheet: Box): View {
  const factor = Math.min(sheet.right / (wider.right - wider.left), sheet.bottom / (wider.bottom - wider.top));
  return view.zoomed(factor, middleOf(wider), middleOf(sheet));
}
