// Thumbnails, drawn by the widget's own figure in a document without a browser.
import { parseHTML } from "linkedom";
import { load } from "../../engine/index.js";
import { Figure, figureStyles } from "../../figure/index.js";

const [WIDTH, HEIGHT] = [420, 300];

/** The widths of Times, roughly: enough to keep labels apart. */
const ruler = {
  font: "",
  measureText(text: string) {
    const size = Number(/([\d.]+)px/.exec(this.font)?.[1]);
    const ems = [...text].reduce(
      (sum, letter) => sum + (/[MWm]/.test(letter) ? 0.85 : /[A-Z]/.test(letter) ? 0.66 : 0.48),
      0,
    );
    return { width: ems * size, fontBoundingBoxAscent: 0.89 * size, fontBoundingBoxDescent: 0.22 * size };
  },
};

const { document, HTMLCanvasElement } = parseHTML("<html></html>");
Object.assign(HTMLCanvasElement.prototype, { getContext: () => ruler });
Object.assign(globalThis, {
  document,
  getComputedStyle: () => ({ width: `${WIDTH}px`, maxHeight: `${HEIGHT}px` }),
  ResizeObserver: class {
    observe() {}
  },
});

/** An image takes its colour scheme from the page that shows it. */
const STYLES = `:root{color-scheme:light}@media(prefers-color-scheme:dark){:root{color-scheme:dark}}${figureStyles
  .map(({ cssText }) => cssText.replaceAll(":host", ":root").replace(/\s+/g, " "))
  .join("")}`;

export async function thumbnail(source: string): Promise<string> {
  const figure = new Figure({});
  Object.defineProperty(figure.element, "clientWidth", { value: WIDTH });
  figure.show({
    model: await load(source),
    lang: "en",
    gesture: "move",
    layers: ["loads", "coordinates", "dimensions"],
  });
  const svg = figure.element.querySelector("svg");
  return `<svg xmlns="http://www.w3.org/2000/svg" class="figure" viewBox="0 0 ${WIDTH} ${HEIGHT}"><style><![CDATA[${STYLES}]]></style>${svg?.outerHTML}</svg>`;
}
