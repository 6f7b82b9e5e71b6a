// The drawing board: the model drawn by the figure's own pens on squared paper, and the hand that works on it.
import { html, nothing, render, svg } from "lit";
import type { ReleaseOption } from "../../engine/index.js";
import { Drawing } from "../../figure/draw/drawing.js";
import { drawProblem } from "../../figure/draw/index.js";
import { add, best, distance, distanceToSegment, type Point } from "../../figure/geometry.js";
import { Targets, targetsOf } from "../../figure/input/targets.js";
import { placeLabels } from "../../figure/labels/place.js";
import { FONT, Typesetter } from "../../figure/labels/typeset.js";
import { Renderer } from "../../figure/render.js";
import type { Owner } from "../../figure/sketch.js";
import type { Language } from "../../text/language.js";
import { quantity } from "../../text/quantity.js";
import type { Reading } from "../reading.js";
import { Paper } from "./paper.js";
import { lengthUnit, Plan } from "./plan.js";
import { ruling } from "./ruling.js";
import { TOOLS, type ToolName } from "./tools.js";

export interface BoardListener {
  /** The two are the same place unless the tool makes strokes. */
  drawn(from: Point, to: Point): void;
  erased(part: string, at: Point): void;
  asked(option: ReleaseOption): void;
}

/** The figure's symbols are drawn at this share of their size. */
const ZOOM = 0.85;
const ARROWS: Record<string, Point> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };
const isShown = ({ owner: { layer } }: { owner: Owner }) => !layer || layer === "loads";

export class Board {
  readonly element = document.createElement("div");
  readonly paper = new Paper();
  private readonly grid = this.element.appendChild(document.createElement("div"));
  private readonly figure = this.element.appendChild(document.createElement("div"));
  private readonly renderer = new Renderer();
  private readonly targets: Targets;
  private plan: Plan | undefined;
  private drawing: Drawing | undefined;
  private tool: ToolName = "beam";
  private lang: Language = "en";
  /** Where the hand is and where its stroke began, in metres. */
  private hand: Point | undefined;
  private start: Point | undefined;
  /** The pointer's place on the paper while it pans, and the part that the eraser is over. */
  private panning: Point | undefined;
  private doomed: string | undefined;

  constructor(private readonly listener: BoardListener) {
    const { element, figure, renderer } = this;
    Object.assign(element, { className: "board", tabIndex: 0, role: "application" });
    figure.className = "figure";
    figure.append(renderer.svg);
    renderer.svg.style.fontFamily = FONT;
    renderer.svg.ariaHidden = "true";
    this.targets = new Targets(figure, (question) => {
      const option = this.drawing?.survey.releases.find((each) => each.question === question);
      if (option) listener.asked(option);
    });
    element.addEventListener("pointerdown", (event) => this.down(event));
    element.addEventListener("pointermove", (event) => this.follow(this.locate(event)));
    element.addEventListener("pointerup", (event) => this.up(event));
    element.addEventListener("pointercancel", () => this.cancel());
    element.addEventListener("pointerleave", () => this.start || this.cancel());
    element.addEventListener("keydown", (event) => event.target === element && this.key(event));
    new ResizeObserver(() => {
      if (!element.clientWidth) return;
      this.paper.size = [element.clientWidth, element.clientHeight];
      this.fit();
    }).observe(element);
  }

  /** `reading` is that of a plane figure, or of a text with no points yet. The paper moves only if it must. */
  show(reading: Reading, tool: ToolName, lang: Language): void {
    const fresh = reading !== this.plan?.reading;
    if (!fresh && tool === this.tool && lang === this.lang) return;
    if (fresh) this.plan = new Plan(reading);
    if (tool !== this.tool) this.start = undefined;
    Object.assign(this, { tool, lang, doomed: undefined });
    this.element.dataset.tool = tool;
    this.element.classList.toggle("stroking", !!TOOLS[tool].stroke);
    this.paper.factor = lengthUnit(reading).factor;
    if (fresh && !this.places.every((place) => this.paper.holds(place))) this.fit();
    else this.paint();
  }

  fit(): void {
    this.paper.fit(this.places);
    this.paint();
  }

  zoom(factor: number): void {
    this.paper.zoom(factor);
    this.paint();
  }

  private get places(): Point[] {
    return [...(this.plan?.places.values() ?? [])];
  }

  private locate({ clientX, clientY }: MouseEvent): Point {
    const { left, top } = this.grid.getBoundingClientRect();
    return [clientX - left, clientY - top];
  }

  private partAt([x, y]: Point): string | undefined {
    const parts = this.drawing?.sketch.obstacles.filter(
      (each) => /^(point|body|joint|load):/.test(each.owner.part ?? "") && isShown(each),
    );
    // A point lies on its members, and a load ends on it.
    const gap = ({ a, b, radius, owner }: NonNullable<typeof parts>[number]) =>
      distanceToSegment([x / ZOOM, y / ZOOM], a, b) - radius - (owner.part?.startsWith("point") ? 3 : 0);
    const nearest = parts?.length ? best(parts, gap) : undefined;
    return nearest && gap(nearest) < 10 ? nearest.owner.part : undefined;
  }

  private follow(at: Point): void {
    const doomed = this.tool === "erase" ? this.partAt(at) : undefined;
    const repaint = doomed !== this.doomed || this.panning;
    if (this.panning) this.paper.pan(this.panning, at);
    this.panning &&= at;
    this.doomed = doomed;
    this.hand = this.tool === "erase" ? this.paper.world(at) : this.paper.snap(at, this.plan);
    if (repaint) this.paint();
    else this.paintGrid();
  }

  private down(event: PointerEvent): void {
    if (event.button || this.tool === "ask") return;
    const at = this.locate(event);
    this.follow(at);
    if (!TOOLS[this.tool].stroke || !this.hand) return;
    this.element.setPointerCapture(event.pointerId);
    if (this.start) this.press();
    else if (this.tool === "move" && !this.plan?.nameAt(this.hand)) this.panning = at;
    else this.press();
  }

  /** A stroke is a drag, or a tap on each end. */
  private up(event: PointerEvent): void {
    if (event.button) return;
    const [at, { start, hand }] = [this.locate(event), this];
    this.panning = undefined;
    if (this.tool === "ask") {
      if (!(event.target as Element).closest("button"))
        this.targets.clickOn(this.partAt(at), [at[0] / ZOOM, at[1] / ZOOM]);
    } else if (!TOOLS[this.tool].stroke || (start && hand && distance(start, hand) > 0)) this.press();
  }

  private press(): void {
    const { start, hand, doomed, tool, listener } = this;
    if (!hand) return;
    this.start = TOOLS[tool].stroke && !start ? hand : undefined;
    if (doomed) listener.erased(doomed, hand);
    else if (!TOOLS[tool].stroke) listener.drawn(hand, hand);
    else if (start && distance(start, hand) > 0) listener.drawn(start, hand);
    this.paintGrid();
  }

  private cancel(): void {
    Object.assign(this, { start: undefined, hand: undefined, panning: undefined, doomed: undefined });
    this.paint();
  }

  private key(event: KeyboardEvent): void {
    const [arrow, { paper }] = [ARROWS[event.key], this];
    if (arrow) {
      // The eraser has to reach what lies between the crossings.
      const step = paper.step / (this.tool === "erase" ? 2 : 1);
      const next = this.hand ? add(this.hand, [arrow[0] * step, arrow[1] * step]) : (this.places[0] ?? [0, 0]);
      if (paper.holds(next)) this.follow(paper.screen(next));
    } else if (event.key === "Enter" || event.key === " ") this.press();
    else if (event.key === "Escape") this.cancel();
    else return;
    event.preventDefault();
  }

  private paint(): void {
    const { paper, tool, lang } = this;
    const subject = this.plan?.reading.subject;
    this.paintGrid();
    this.figure.hidden = !subject;
    this.drawing =
      subject &&
      new Drawing(subject, paper.view.zoomed(1 / ZOOM, [0, 0], [0, 0]), [subject.scene.points], {
        sides: new Map(),
        sizes: new Map(),
      });
    if (!this.drawing) return;
    const { sketch, outline } = this.drawing;
    drawProblem(this.drawing);
    const box = { left: 0, top: 0, right: paper.size[0] / ZOOM, bottom: paper.size[1] / ZOOM };
    const type = new Typesetter(
      new Set([...outline.givens, ...outline.freedoms, ...outline.unknowns].map(({ name }) => name)),
    );
    const labels = placeLabels(sketch, type, box, new Map(), false).filter(isShown);
    this.renderer.render(box, sketch.strokes.filter(isShown), labels, {
      lit: [],
      faulty: this.doomed ? [this.doomed] : [],
    });
    this.targets.show(tool === "ask" ? targetsOf(this.drawing, ZOOM) : [], this.drawing, lang, ZOOM);
  }

  private paintGrid(): void {
    const { paper, plan, start, tool } = this;
    if (!plan) return;
    const [[width, height], unit] = [paper.size, lengthUnit(plan.reading)];
    const hand = ["ask", "words"].includes(tool) || this.panning ? undefined : this.hand;
    const spot = (place: Point) =>
      svg`<circle class="hand" r="7" transform="translate(${paper.screen(place).join(" ")})" />`;
    const readout = hand && tool !== "erase" ? `(${hand.map((each) => quantity(each, unit)).join(", ")})` : "";
    const span = start && hand && distance(start, hand) ? ` · ${quantity(distance(start, hand), unit)}` : "";
    render(
      html`<svg class="grid" width=${width} height=${height} aria-hidden="true">
          ${ruling(paper)}
          ${start && hand ? svg`<path class="band" d="M${paper.screen(start)}L${paper.screen(hand)}" />` : nothing}
          ${start ? spot(start) : nothing}${hand ? spot(hand) : nothing}
        </svg>
        <output class="readout">${readout}${span}</output>`,
      this.grid,
    );
  }
}
