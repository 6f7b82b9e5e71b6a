// What every kind of question has. None of them touches the page.
import type { Grade, Model } from "../../engine/index.js";
import type { Layer } from "../../figure/index.js";
import type { Vector } from "../../figure/view.js";
import type { Words } from "../strings/index.js";

export type Kind =
  | "constraint"
  | "freedom"
  | "release"
  | "forces"
  | "displacement"
  | "centre"
  | "ratio"
  | "equation"
  | "formula"
  | "number"
  | "stability"
  | "concept";

/** Worded when it is shown, since the language may change. `$…$` marks mathematics. */
export type Text = (words: Words) => string;

/** A typed text; or for each row of choices, a bit for each option; or the numbers that place the marks. */
export type Input = string | number[];

export interface Option {
  label: Text;
  /** What it is about in the figure. */
  part?: string | undefined;
}

export interface Row {
  options: Option[];
  /** The indices of the options, as they are shown. */
  order: number[];
  several?: boolean;
  /** Short options, side by side. */
  compact?: boolean;
}

/** A number that the figure and a slider both set. */
export interface Dial {
  range: readonly [number, number];
  step: number;
}

export type Control =
  | { type: "choices"; rows: Row[] }
  | { type: "field"; label?: string; keys: readonly string[]; preview(text: string): Grade }
  /** For each point, an angle in degrees and a length. */
  | { type: "arrows"; points: number[] }
  /** x and y, in hundredths of the figure's size. */
  | { type: "place"; body: number; dials: [Dial, Dial] };

export interface Mark {
  verdict: Grade["verdict"];
  mistake?: string | undefined;
  /** Where the mistake is in the figure. */
  parts?: readonly string[] | undefined;
  feedback?: Text | undefined;
  /** How a typed text was read. */
  reading?: Grade;
}

/** What the figure shows. */
export interface Picture {
  layers: readonly Layer[];
  /** Whether the guided question's constraint is released; or the name of another whose is. */
  released?: boolean | string;
  highlight?: readonly string[];
  extent?: readonly Vector[];
  /** In place of the problem's own. */
  model?: Model;
}

export interface Question {
  kind: Kind;
  /** Saved work belongs to the question with the same identity, wherever that now stands. */
  identity: string;
  /** The model's question that it leads to. */
  about?: string | undefined;
  prompt: Text;
  note?: Text | undefined;
  control: Control;
  blank: Input;
  /** An input that is right. There is none to show for an equation, which the worked solution has. */
  solution: Input;
  mark(input: Input): Mark;
  picture(finished: boolean): Picture;
}

export const PLAIN: readonly Layer[] = ["loads", "coordinates", "dimensions"];
export const DISPLACED: readonly Layer[] = [...PLAIN, "displacements", "ghost"];
