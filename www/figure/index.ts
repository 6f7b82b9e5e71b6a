/**
 * The figure: a textbook drawing of a model, which can be dragged.
 *
 * ```ts
 * static styles = [figureStyles];                 // in the shadow root that will hold it
 * const figure = new Figure({ moved: () => this.requestUpdate() });
 * html`${figure.element}`;                        // as wide as its container; picks its own height
 * figure.show({ model, lang: "en", gesture: "move", layers: ["loads", "coordinates"] });
 * ```
 *
 * The height stays within the CSS `max-height` of `figure.element`, a `div.figure`.
 */
import type { FigureListener, FigureState } from "./state.js";
import { roleColours } from "./theme.js";

export type { FigureListener, FigureState, Gesture, Language, Layer } from "./state.js";

export const figureStyles = [roleColours];

export declare class Figure {
  constructor(listener: FigureListener);
  readonly element: HTMLElement;
  /** The figure in words, in the language last shown. It is also the drawing's accessible description. */
  readonly description: string;
  /** Whether the model has any support, bar or section that the `release` gesture could offer. */
  readonly releasable: boolean;
  /** Draws at once. Call it after anything changes, the model's pose and givens included. */
  show(state: FigureState): void;
  /** A virtual displacement of a size that reads well: of every freedom, of one alone, or of a release. */
  suggest(model: FigureState["model"], of?: { release?: string | undefined; freedom?: number }): number[];
  /** Fits the view afresh, and turns a model in space back to its first aspect. */
  resetView(): void;
  /** The drawing as it stands, as a file of its own. */
  export(format: "svg" | "png"): Promise<Blob>;
}
