/** Keeps an SVG element in step with a sketch, touching only what has changed. */
import type { Box } from "./geometry.js";
import { DEPTH, type Ink } from "./inks.js";
import type { PlacedLabel } from "./labels/place.js";
import { drop, SCRIPT_SIZE } from "./labels/typeset.js";
import type { Owner, Stroke } from "./sketch.js";

export const svgElement = <K extends keyof SVGElementTagNameMap>(tag: K) =>
  document.createElementNS("http://www.w3.org/2000/svg", tag);

const written = new WeakMap<Element, Record<string, string | undefined>>();

/** Sets attributes, skipping those that have not changed: even a write of the same value costs a repaint. */
export function patch(element: Element, attributes: Record<string, string | undefined>): void {
  const before = written.get(element) ?? {};
  for (const name in attributes) {
    const value = attributes[name];
    if (before[name] === value) continue;
    if (value === undefined) element.removeAttribute(name);
    else element.setAttribute(name, value);
  }
  written.set(element, attributes);
}

/** Keeps one child of `parent` for each key. Those that stay are not moved, so they keep the focus. */
export class Keyed<E extends Element> {
  private readonly children = new Map<string, E>();

  constructor(
    private readonly parent: Element,
    private readonly create: () => E,
  ) {}

  update<T extends { key: string }>(items: readonly T[], apply: (element: E, item: T) => void): void {
    const stale = new Set(this.children.keys());
    for (const item of items) {
      const element = this.children.get(item.key) ?? this.parent.appendChild(this.create());
      this.children.set(item.key, element);
      stale.delete(item.key);
      apply(element, item);
    }
    for (const key of stale) {
      this.children.get(key)?.remove();
      this.children.delete(key);
    }
  }
}

/** The parts that stand out: those pointed at, and those at fault. */
export interface Emphasis {
  lit: readonly string[];
  faulty: readonly string[];
}

function classes({ role, part = "", faint }: Owner, { lit, faulty }: Emphasis): string {
  return `${faulty.includes(part) ? "fault" : role}${faint ? " faint" : ""}${lit.includes(part) ? " lit" : ""}`;
}

/** Inks whose fill must cover the stroke before it, even one of the same part. */
const OPAQUE: Ink[] = ["surface", "disc", "support"];

export class Renderer {
  readonly svg = svgElement("svg");
  private readonly glows = this.svg.appendChild(svgElement("g"));
  private readonly lines = this.svg.appendChild(svgElement("g"));
  private readonly labels = new Keyed(this.svg.appendChild(svgElement("g")), () => svgElement("text"));

  constructor() {
    this.glows.setAttribute("class", "glows");
  }

  render(box: Box, strokes: readonly Stroke[], labels: readonly PlacedLabel[], emphasis: Emphasis): void {
    const viewBox = `0 0 ${box.right.toFixed(2)} ${box.bottom.toFixed(2)}`;
    if (this.svg.getAttribute("viewBox") !== viewBox) this.svg.setAttribute("viewBox", viewBox);
    const sorted = [...strokes].sort((a, b) => DEPTH[a.ink] - DEPTH[b.ink]);
    const standing = new Set([...emphasis.lit, ...emphasis.faulty]);
    const stands = ({ owner, ink }: Stroke) => ink !== "surface" && standing.has(owner.part ?? "");
    paths(
      this.glows,
      sorted.filter(stands),
      ({ ink, owner }) =>
        `${ink === "member" || ink === "hinge" || ink === "dot" ? "wide " : ""}${emphasis.lit.includes(owner.part ?? "") ? "" : "fault"}`,
    );
    paths(this.lines, sorted, ({ ink, variant, owner }) => `${ink} ${variant} ${classes(owner, emphasis)}`);
    this.labels.update(labels, (text, { owner, set, origin }) => {
      const words = set.runs.map((run) => run.text).join("");
      if (text.textContent !== words) write(text, set.runs, set.size);
      const transform = `translate(${origin[0].toFixed(1)} ${origin[1].toFixed(1)})`;
      patch(text, { class: classes(owner, emphasis), "font-size": `${set.size}`, transform, "data-part": owner.part });
    });
  }
}

function paths(group: SVGGElement, strokes: readonly Stroke[], classOf: (stroke: Stroke) => string): void {
  // Each changed element costs the browser a style, a layout and a paint, so like strokes share one.
  const merged: { d: string; class: string; "data-part": string | undefined }[] = [];
  for (const stroke of strokes) {
    const last = merged.at(-1);
    const name = classOf(stroke);
    const like = last?.class === name && last["data-part"] === stroke.owner.part && !OPAQUE.includes(stroke.ink);
    if (last && like) last.d += stroke.path;
    else merged.push({ d: stroke.path, class: name, "data-part": stroke.owner.part });
  }
  let path = group.firstElementChild;
  for (const attributes of merged) {
    path ??= group.appendChild(svgElement("path"));
    patch(path, attributes);
    path = path.nextElementSibling;
  }
  for (let extra = group.childElementCount - merged.length; extra > 0; extra--) group.lastElementChild?.remove();
}

/** Shifts scripts with `dy`, which every browser and drawing program honours, unlike `baseline-shift`. */
function write(text: SVGTextElement, runs: PlacedLabel["set"]["runs"], size: number): void {
  text.replaceChildren(
    ...runs.map(({ text: letters, italic, level }, i) => {
      const span = svgElement("tspan");
      const shift = (drop(level) - drop(runs[i - 1]?.level ?? 0)) * size;
      span.textContent = letters;
      patch(span, {
        "font-style": italic ? "italic" : undefined,
        "font-size": level ? (size * SCRIPT_SIZE).toFixed(2) : undefined,
        dy: shift ? shift.toFixed(2) : undefined,
      });
      return span;
    }),
  );
}
