/** Handles and buttons are HTML laid over the drawing: there, every browser honours `touch-action` and shows focus. */
import type { Point } from "../geometry.js";

export function overlay(host: HTMLElement): HTMLElement {
  const layer = host.appendChild(document.createElement("div"));
  layer.className = "overlay";
  return layer;
}

const positions = new WeakMap<HTMLElement, string>();

export function position(element: HTMLElement, [x, y]: Point, zoom: number): void {
  const transform = `translate(${(x * zoom).toFixed(1)}px, ${(y * zoom).toFixed(1)}px)`;
  if (positions.get(element) !== transform) element.style.transform = transform;
  positions.set(element, transform);
}

/** Where an event is in the drawing. Measured on the screen, so that a scaled slide makes no difference. */
export function locate(svg: SVGSVGElement, event: MouseEvent): Point {
  const { left, top, width } = svg.getBoundingClientRect();
  const factor = svg.viewBox.baseVal.width / width;
  return [(event.clientX - left) * factor, (event.clientY - top) * factor];
}
