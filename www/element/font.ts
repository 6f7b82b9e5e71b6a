// The maths font, cut down by scripts/fonts.js. A shadow root ignores @font-face, so it is registered on the document.
import file from "font:math";

let face: FontFace | undefined;

/** The browser fetches it when a formula first needs it, and shows the system's serif until then. */
export function registerMathFont(): FontFace {
  face ??= new FontFace("Virtual Work Math", `url("${new URL(file, import.meta.url)}")`, { display: "swap" });
  document.fonts.add(face);
  return face;
}
