/** What can be dragged, by pointer or keyboard. */
import { add, clamp, type Point, sub } from "../geometry.js";
import { Keyed, patch } from "../render.js";
import { locate, overlay, position } from "./overlay.js";

/** The value that a handle sets from the keyboard. */
export interface Slider {
  label: string;
  value: number;
  range: readonly [number, number];
  step: number;
  /** From SI to the unit that is announced. */
  unit: { symbol: string; factor: number };
  set(value: number): void;
}

export interface Handle {
  key: string;
  at: Point;
  part?: string;
  /** Shown only under the pointer. */
  quiet?: boolean;
  slider?: Slider | undefined;
  /** Begins a drag, and returns what to do with each place that the handle is then dragged to. */
  grab(): (to: Point) => void;
}

const KEYS: Record<string, number> = {
  ArrowRight: 1,
  ArrowUp: 1,
  ArrowLeft: -1,
  ArrowDown: -1,
  PageUp: 10,
  PageDown: -10,
  Home: -Infinity,
  End: Infinity,
};

function aria({ label, value, range, unit }: Slider): Record<string, string> {
  const shown = (si: number) => `${Number((si / unit.factor).toPrecision(4))}`;
  return {
    role: "slider",
    tabindex: "0",
    "aria-label": label,
    "aria-valuenow": shown(value),
    "aria-valuemin": shown(Math.min(range[0], value)),
    "aria-valuemax": shown(Math.max(range[1], value)),
    "aria-valuetext": `${shown(value)} ${unit.symbol}`.trim(),
  };
}

export class Handles {
  held = false;
  private readonly elements: Keyed<HTMLElement>;
  private readonly handles = new WeakMap<EventTarget, Handle>();
  private all: readonly Handle[] = [];
  private zoom = 1;

  /** `grabSheet` may offer a drag of the empty figure. */
  constructor(
    private readonly host: HTMLElement,
    private readonly svg: SVGSVGElement,
    private readonly grabSheet: () => ((by: Point) => void) | undefined,
    private readonly dropped: () => void,
  ) {
    const layer = overlay(host);
    this.elements = new Keyed(layer, () => document.createElement("div"));
    host.addEventListener("pointerdown", (event) => this.press(event));
    layer.addEventListener("keydown", (event) => this.key(event));
  }

  show(handles: readonly Handle[], zoom: number): void {
    this.all = handles;
    this.zoom = zoom;
    this.elements.update(handles, (element, handle) => {
      this.handles.set(element, handle);
      const attributes = { class: handle.quiet ? "handle quiet" : "handle", "data-part": handle.part };
      patch(element, { ...attributes, ...(handle.slider && aria(handle.slider)) });
      // Nobody can see or take a quiet handle during a drag, and each one that moves costs a style and a paint.
      if (!this.held || !handle.quiet || !element.style.transform) position(element, handle.at, zoom);
    });
  }

  private press(event: PointerEvent): void {
    const target = event.target as HTMLElement;
    if (event.button || this.held || target.closest("button")) return;
    const start = locate(this.svg, event);
    // Handles are larger than what they hold and may overlap, so the nearest is the one meant.
    const far = (handle: Handle) => Math.hypot(...sub(handle.at, start));
    const touched = this.handles.get(target);
    const handle = touched && this.all.reduce((near, other) => (far(other) < far(near) - 2 ? other : near), touched);
    const pull = handle ? handle.grab() : this.grabSheet();
    if (!pull) return;

    const drag = new AbortController();
    const listen = (type: "pointermove" | "lostpointercapture", react: (event: PointerEvent) => void) =>
      this.host.addEventListener(type, (next) => next.pointerId === event.pointerId && react(next), {
        signal: drag.signal,
      });
    this.host.setPointerCapture(event.pointerId);
    this.hold(true);
    listen("pointermove", (move) => pull(add(handle?.at ?? [0, 0], sub(locate(this.svg, move), start))));
    listen("lostpointercapture", (lost) => {
      // A touch is first captured by what it lands on, which loses it to the figure.
      if (lost.target !== this.host) return;
      drag.abort();
      this.hold(false);
      this.show(this.all, this.zoom);
      this.dropped();
    });
  }

  private hold(held: boolean): void {
    this.held = held;
    this.host.classList.toggle("held", held);
  }

  private key(event: KeyboardEvent): void {
    const [slider, steps] = [event.target && this.handles.get(event.target)?.slider, KEYS[event.key]];
    if (!slider || !steps || event.altKey || event.ctrlKey || event.metaKey) return;
    // Neither scroll the page nor turn its slides.
    event.preventDefault();
    event.stopPropagation();
    const [lo, hi] = slider.range;
    slider.set(clamp(slider.value + steps * slider.step, Math.min(lo, slider.value), Math.max(hi, slider.value)));
  }
}
