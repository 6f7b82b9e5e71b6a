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
 *
 * The engine's scene is projected by a `View` that `fit` chooses, drawn by `draw/` with `symbols/`
 * into a `Sketch`, lettered by `labels/`, and written to SVG by `render`. `input/` lays the handles over it.
 */
import { unsafeCSS } from "lit";
import type { Model } from "../engine/index.js";
import { describe } from "./describe.js";
import { drawCentres } from "./draw/centres.js";
import { drawDisplacements, drawFreeMotion } from "./draw/displacements.js";
import type { Drawing } from "./draw/drawing.js";
import { drawGhost } from "./draw/ghost.js";
import styles from "./figure.css";
import { best, distance, distanceToSegment, nth, type Point } from "./geometry.js";
import { type Context, goodSize, moveHandles, turnHandles, turning, varyHandles } from "./input/gestures.js";
import { basisOf } from "./input/grips.js";
import { Handles } from "./input/handles.js";
import { locate } from "./input/overlay.js";
import { Targets, targetsOf } from "./input/targets.js";
import { unitLoad } from "./input/unit-load.js";
import { placeLabels } from "./labels/place.js";
import { FONT } from "./labels/typeset.js";
import { patch, Renderer } from "./render.js";
import { isNear, whenNear } from "./sight.js";
import type { Owner } from "./sketch.js";
import { Stage } from "./stage.js";
import type { FigureListener, FigureState } from "./state.js";
import { roleColours } from "./theme.js";

export type { FigureListener, FigureState, Gesture, Language, Layer } from "./state.js";

export const figureStyles = [roleColours, unsafeCSS(styles)];

/** The width that a figure is drawn for while it is hidden, and has none. */
const USUAL_WIDTH = 640;
/** Frames closer together than this, in milliseconds, are one motion. */
const PAUSE = 160;

const isVarying = ({ gesture, release }: FigureState) => gesture === "vary" || release !== undefined;

export class Figure {
  readonly element = document.createElement("div");
  private readonly renderer = new Renderer();
  private readonly handles: Handles;
  private readonly targets: Targets;
  private state: FigureState | undefined;
  private stage: Stage | undefined;
  private drawing: Drawing | undefined;
  private kept: { drawing: Drawing; rewind(): void } | undefined;
  private pointed: string | undefined;
  private pose = "";
  private unwatch: (() => void) | undefined;
  private settling: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly listener: FigureListener) {
    const { element, renderer } = this;
    element.className = "figure";
    element.append(renderer.svg);
    renderer.svg.style.fontFamily = FONT;
    this.handles = new Handles(
      element,
      renderer.svg,
      () => this.stage && turning(this.stage, this.redraw),
      () => {
        this.kept = undefined;
        listener.dropped?.();
      },
    );
    this.targets = new Targets(element, (question) => listener.released?.(question));
    element.addEventListener("pointermove", (event) => this.handles.held || this.point(this.partAt(event)));
    element.addEventListener("pointerleave", () => this.point(undefined));
    element.addEventListener("focusin", () =>
      this.point(element.querySelector<HTMLElement>(":focus-visible")?.dataset.part),
    );
    element.addEventListener("focusout", () => this.point(undefined));
    renderer.svg.addEventListener("click", (event) =>
      this.targets.clickOn(this.partAt(event), locate(renderer.svg, event)),
    );
    new ResizeObserver(() => {
      this.unwatch?.();
      // Redrawing changes the height, which must not happen inside the observer's own callback.
      const refit = () => this.resized() && this.resetView();
      if (!this.resized()) return;
      if (isNear(element)) requestAnimationFrame(refit);
      else this.unwatch = whenNear(element, refit);
    }).observe(element);
  }

  /** The figure in words, in the language last shown. It is also the drawing's accessible name. */
  get description(): string {
    return this.stage && this.state ? describe(this.stage.subject, this.state.lang, this.state.discreet) : "";
  }

  /** Whether a pointer is dragging something. */
  get held(): boolean {
    return this.handles.held;
  }

  /** Whether the model has any support, bar or section that the `release` gesture could offer. */
  get releasable(): boolean {
    return !!this.stage?.subject.survey.releases.length;
  }

  /** Draws at once. Call it after anything changes, the model's pose and givens included. */
  show(state: FigureState): void {
    const { model, dq, release } = state;
    const centres = state.layers.includes("centres") ? dq : undefined;
    this.state = state;
    // While a virtual displacement is dragged, the problem under it stays as it was drawn.
    const varying = this.handles.held && isVarying(state) && this.stage?.model === model;
    const kept = varying ? this.kept : undefined;
    // With one freedom, the centres do not depend on how far it is varied.
    if (kept && centres && (centres.length > 1 || !kept.drawing.scene.centres.length || !centres[0]))
      kept.drawing.scene.centres = model.scene(centres, release).centres;
    const stage = kept ? this.stage : this.stageFor(model, release, centres);
    this.renderer.svg.style.display = stage ? "" : "none";
    if (!stage) {
      this.handles.show([], 1);
      return;
    }

    // Labels slide while the figure moves, and look for a better place once it rests.
    const pose = [
      stage.subject.scene.points,
      stage.subject.scene.bodies.map((body) => body.turn),
      dq,
      state.exaggeration,
      Object.values(stage.view.aspect ?? {}),
    ].join();
    const moving = pose !== this.pose ? this.settling !== undefined || this.handles.held : this.settling !== undefined;
    if (pose !== this.pose && this.pose) {
      clearTimeout(this.settling);
      this.settling = setTimeout(this.settle, PAUSE);
      this.element.classList.remove("settling");
    }
    this.pose = pose;
    kept?.rewind();
    const drawing = kept?.drawing ?? stage.draw();
    this.kept =
      varying && !state.annotate && !drawing.outline.space ? { drawing, rewind: drawing.sketch.mark() } : undefined;
    this.paint(stage, drawing, state, moving);
  }

  /** A virtual displacement of a size that reads well: of every freedom, of one alone, or of a release. */
  suggest(
    model: Model,
    { release, freedom }: { release?: string | undefined; freedom?: number | undefined } = {},
  ): number[] {
    const drawing = this.stageFor(model, release)?.draw();
    if (!drawing) return [];
    const sizes = basisOf(model, drawing.outline.freedoms.length, release).map((each) => goodSize(drawing, each));
    // Unequal shares, or two links would turn as one and hide that they are free of each other.
    const mixed = sizes.length > 1 && freedom === undefined;
    const dq = sizes.map((size, i) => (mixed ? size * (i % 2 ? 1 : 0.5) : release || (freedom ?? i) === i ? size : 0));
    const share = dq.filter(Boolean).length > 1 ? goodSize(drawing, model.virtualWork(dq)) : 1;
    return dq.map((each) => each * share);
  }

  /** Fits the view afresh, and turns a model in space back to its first aspect. */
  resetView(): void {
    this.stage = this.kept = undefined;
    this.redraw();
  }

  /** Lets go of the model, which may then be freed. */
  close(): void {
    this.state = this.stage = this.kept = undefined;
  }

  /** The drawing as it stands, as a file of its own. */
  async export(format: "svg" | "png"): Promise<Blob> {
    const { exportDrawing } = await import("./export.js");
    return exportDrawing(this.renderer.svg, this.description, format);
  }

  private readonly redraw = () => this.state && this.show(this.state);

  private readonly settle = () => {
    this.settling = this.handles.held ? setTimeout(this.settle, PAUSE) : undefined;
    if (this.handles.held) return;
    this.element.classList.add("settling");
    this.redraw();
  };

  private room(): Point {
    // Not `clientWidth`, which is rounded and would set the handles a little off their points.
    const style = getComputedStyle(this.element);
    const width = this.element.clientWidth ? Number.parseFloat(style.width) : USUAL_WIDTH;
    const limit = /^[\d.]+px$/.exec(style.maxHeight)?.[0] ?? "Infinity";
    return [width, Math.min(Number.parseFloat(limit), Math.max(380, width * 0.8))];
  }

  private resized(): boolean {
    return (
      !!this.stage &&
      this.element.clientWidth > 0 &&
      this.room().some((size, i) => Math.abs(size - nth(this.stage?.room ?? [], i)) > 0.5)
    );
  }

  /** The stage of a model, brought up to date; none if the model has no figure. */
  private stageFor(model: Model, release?: string, dq: readonly number[] = []): Stage | undefined {
    const outline = model.outline();
    const scene = outline && model.scene(dq, release);
    if (!outline || !scene?.points.length) this.stage = undefined;
    else if (this.stage?.model === model) this.stage.update({ outline, scene });
    else {
      this.stage = new Stage(
        model,
        { outline, scene, survey: model.survey(), extent: this.state?.extent },
        this.room(),
      );
      this.pose = "";
    }
    return this.stage;
  }

  private paint(stage: Stage, drawing: Drawing, state: FigureState, moving: boolean): void {
    const { model, layers, release, diagnosis, highlight = [], terms = [], lang } = state;
    const { box, zoom } = stage;
    const { sketch } = drawing;
    this.drawing = drawing;

    // Nothing needs to keep out of the way of a force that is not shown.
    if (!layers.includes("loads")) drawing.arrows.clear();
    const displacement = state.dq?.length ? model.virtualWork(state.dq, release) : undefined;
    if (diagnosis?.motion) {
      const motion = { displacement: diagnosis.motion, gain: goodSize(drawing, diagnosis.motion) };

      drawGhost(drawing, motion);
      drawFreeMotion(drawing, motion);
    } else if (displacement) {
      const motion = { displacement, gain: state.exaggeration ?? 1 };
      if (layers.includes("ghost")) drawGhost(drawing, motion);
      if (layers.includes("displacements"))
        drawDisplacements(drawing, motion, [...highlight.filter((part) => part.startsWith("point")), ...terms]);
    }
    drawCentres(drawing, box, highlight, terms);

    const context: Context = { state, stage, listener: this.listener, latest: () => this.drawing ?? drawing };
    const choosing = state.gesture === "release";
    const own = () => (isVarying(state) ? varyHandles(context, drawing, displacement) : moveHandles(context, drawing));
    const handles = state.unitLoad !== undefined ? unitLoad(context, drawing, state.unitLoad) : choosing ? [] : own();
    this.handles.show([...(state.annotate?.(drawing) ?? handles), ...turnHandles(context, this.redraw)], zoom);
    this.targets.show(choosing ? targetsOf(drawing, zoom) : [], drawing, lang, zoom);

    const labels = placeLabels(sketch, stage.type, box, stage.spots, moving, !!this.kept);
    const emphasis = { lit: highlight, faulty: diagnosis?.parts ?? [] };
    this.renderer.render(box, sketch.strokes.filter(this.isShown), labels.filter(this.isShown), emphasis);
    this.element.classList.toggle("space", drawing.outline.space);
    if (!moving) patch(this.renderer.svg, { role: "img", "aria-label": this.description });
  }

  private readonly isShown = ({ owner }: { owner: Owner }) =>
    !owner.layer || !!this.state?.layers.includes(owner.layer);

  private partAt(event: MouseEvent): string | undefined {
    const target = event.target as Element;
    const own = target.closest("text, .target")?.getAttribute("data-part");
    const parts = this.drawing?.sketch.obstacles.filter((each) => each.owner.part && this.isShown(each)) ?? [];
    if (own || !parts.length) return own ?? undefined;
    const at = locate(this.renderer.svg, event);
    // A point lies on its members, and would never be the nearest without a little help.
    const gap = ({ a, b, radius, owner }: (typeof parts)[number]) =>
      distanceToSegment(at, a, b) - radius - (owner.part?.startsWith("point") && distance(at, a) < 8 ? 12 : 0);
    const nearest = best(parts, gap);
    return gap(nearest) < 6 ? nearest.owner.part : undefined;
  }

  private point(part: string | undefined): void {
    if (part === this.pointed) return;
    this.pointed = part;
    this.listener.pointed?.(part);
  }
}
