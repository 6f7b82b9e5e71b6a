/** What a figure is given, and what it reports. */
import type { Displacement, Model } from "../engine/index.js";
import type { Drawing } from "./draw/drawing.js";
import type { Handle } from "./input/handles.js";
import type { Vector } from "./view.js";

export type Language = "en" | "zh";

/**
 * What taking hold of the figure does. `move` changes the pose. `vary` sets a virtual displacement
 * and leaves the pose alone. `release` offers the supports, bars and sections to be released.
 */
export type Gesture = "move" | "vary" | "release";

/** What is drawn over the structure, so that the figure can follow a step of the solution. */
export type Layer =
  /** Active forces, couples and distributed loads, and the released force. */
  | "loads"
  /** The arc or dimension line of each `coord`. */
  | "coordinates"
  /** The arcs and dimension lines of the givens, and the spans of a beam. */
  | "dimensions"
  /** The tangent arrows δr and the arcs δφ. */
  | "displacements"
  /** The faint copy of the system, displaced to first order. */
  | "ghost"
  /** Instantaneous centres, with their construction lines. */
  | "centres"
  /** The tangent line or plane of a wire or surface, and its normal reaction. */
  | "normals";

export interface FigureState {
  /** Read afresh at each `show`, and moved by the figure itself during a drag. */
  model: Model;
  lang: Language;
  gesture: Gesture;
  layers: readonly Layer[];
  /**
   * The virtual displacement, as `model.virtualWork(dq, release)` takes it. It is drawn at its true
   * size times `exaggeration`; `Figure.suggest` gives one of a size that reads well.
   */
  dq?: readonly number[] | undefined;
  /** 1 if left out. */
  exaggeration?: number | undefined;
  /** The name of the released question. Its force is drawn, and any drag sets its opening, `dq[0]`. */
  release?: string | undefined;
  /** The parts to light up: `point:2`, `body:0`, `joint:3`, `load:1`, `release`, `centre:1`, `coord:0`. */
  highlight?: readonly string[] | undefined;
  /**
   * The terms of the formulas beside the figure, each as the parts that it is about, separated by spaces.
   * The figure then draws the displacements and the centres that they name, rather than those it would choose.
   */
  terms?: readonly string[] | undefined;
  /** A diagnostic of the report, to be drawn: the parts at fault, and the free motion if there is one. */
  diagnosis?: { parts?: readonly string[] | undefined; motion?: Displacement | undefined } | undefined;
  /** Shows a unit load that can be dragged along the beams, at this `at` of `model.influence`. */
  unitLoad?: number | undefined;
  /** Draws more on the sheet, before the labels are placed. Any handles that it returns replace the gesture's. */
  annotate?: ((drawing: Drawing) => Handle[] | undefined) | undefined;
  /** Leaves the degrees of freedom out of the description, since a quiz asks for them. */
  discreet?: boolean | undefined;
  /** Places that the view must have room for, read when a model is first shown. */
  extent?: readonly Vector[] | undefined;
}

/** The figure keeps no state of the lesson: answer each report by calling `show` again. */
export interface FigureListener {
  /** The user has moved the model to a new pose. At most once a frame. */
  moved?(): void;
  /** The user asks for this virtual displacement, or this opening of the release. */
  varied?(dq: number[]): void;
  /** The user has let go of what they were dragging. */
  dropped?(): void;
  /** The user has chosen something to release. `question` is ready for `model.ask`. */
  released?(question: string): void;
  /** The pointer or the focus has come to a part, or has left it. */
  pointed?(part: string | undefined): void;
  /** The user has dragged the unit load to this place. */
  unitLoadMoved?(at: number): void;
}
