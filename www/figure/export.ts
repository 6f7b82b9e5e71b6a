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
/** Enough for print at the width of a book's page. */
const PNG_WIDTH = 2400;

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
  const { width, height } = svg.viewBox.baseVal;
  const size = { viewBox: `0 0 ${width} ${height}`, width: `${Math.round(width)}`, height: `${Math.round(height)}` };
  for (const [name, value] of Object.entries(size)) copy.setAttribute(name, value);
  copy.setAttribute("font-family", getComputedStyle(svg).fontFamily);
  copy.appendChild(svgElement("desc")).textContent = description;
  const paper = copy.appendChild(svgElement("path"));
  paper.setAttribute("d", `M0 0H${width}V${height}H0Z`);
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
  const canvas = new OffscreenCanvas(PNG_WIDTH, Math.round((PNG_WIDTH * image.height) / image.width));
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}
