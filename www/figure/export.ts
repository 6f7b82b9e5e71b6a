/** The drawing as a file that needs no style sheet. */
import { svgElement } from "./render.js";

const PAINT = [
  "fill",
  "fill-opacity",
  "stroke",
  "stroke-width",
  "stroke-opacity",
  "stroke-dasharray",
  "stroke-linecap",
  "stroke-linejoin",
  "stroke-miterlimit",
];
const MARGIN = 12;
/** Pixels to a unit of the drawing: enough for print. */
const PNG_SCALE = 4;

/** Drawing programs know `rgb()`, but not the `color(srgb …)` that a mixed colour computes to. */
const portable = (value: string) =>
  value
    .replace(
      /color\(srgb ([^)]+)\)/,
      (_, parts: string) => `rgb(${parts.split(" ").map((part) => Math.round(255 * Number(part)))})`,
    )
    .replaceAll("px", "");

function standalone(svg: SVGSVGElement, description: string): SVGSVGElement {
  const copy = svgElement("svg");
  // Cut to the drawing: the room that the figure keeps for moving is of no use on paper.
  const [sheet, ink] = [svg.viewBox.baseVal, svg.getBBox()];
  const [x, y] = [ink.x, ink.y].map((start) => Math.floor(Math.max(0, start) - MARGIN)) as [number, number];
  const width = Math.ceil(Math.min(sheet.width, ink.x + ink.width) + MARGIN) - x;
  const height = Math.ceil(Math.min(sheet.height, ink.y + ink.height) + MARGIN) - y;
  const size = { viewBox: `${x} ${y} ${width} ${height}`, width: `${width}`, height: `${height}` };
  for (const [name, value] of Object.entries(size)) copy.setAttribute(name, value);
  copy.setAttribute("font-family", getComputedStyle(svg).fontFamily);
  copy.appendChild(svgElement("desc")).textContent = description;
  const paper = copy.appendChild(svgElement("path"));
  paper.setAttribute("d", `M${x} ${y}h${width}v${height}H${x}Z`);
  paper.setAttribute("fill", portable(getComputedStyle(svg).floodColor));
  for (const original of svg.querySelectorAll("g:not(.glows) > *")) {
    const [shape, style] = [copy.appendChild(original.cloneNode(true) as Element), getComputedStyle(original)];
    for (const name of ["class", "data-part"]) shape.removeAttribute(name);
    // Not every program paints a text's halo behind it.
    for (const name of original.localName === "text" ? ["fill"] : PAINT)
      shape.setAttribute(name, portable(style.getPropertyValue(name)));
  }
  return copy;
}

export async function exportDrawing(svg: SVGSVGElement, description: string, format: "svg" | "png"): Promise<Blob> {
  const text = new XMLSerializer().serializeToString(standalone(svg, description));
  if (format === "svg") return new Blob([text], { type: "image/svg+xml" });
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(text)}`;
  await image.decode();
  const canvas = new OffscreenCanvas(image.width * PNG_SCALE, image.height * PNG_SCALE);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}
