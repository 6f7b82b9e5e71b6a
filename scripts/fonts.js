// Cuts the STIX Two fonts (SIL Open Font License) down to what formulas and labels use.
import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { root } from "./shell.js";

const require = createRequire(import.meta.url);
/** @type {(font: Buffer, text: string, options: object) => Promise<Buffer>} */
const subsetFont = require("subset-font");

/** @type {(first: number, last: number) => string} */
const span = (first, last) => String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, i) => first + i));
const LETTERS = span(0x41, 0x5a) + span(0x61, 0x7a);
/** MathML sets a one-letter name with these code points. */
const MATH_ITALICS = `${span(0x1d434, 0x1d467)}ℎ${span(0x1d6fc, 0x1d714)}𝜕𝜙`;
const PROSE = `${span(0x20, 0x7e)}\u00a0·é`;
const MARKS = "‘’“”–—…";

const MATH = "@fontsource/stix-two-math/files/stix-two-math-latin-400-normal.woff2";
/** @param {string} style */
const textFace = (style) => `@fontsource/stix-two-text/files/stix-two-text-latin-${style}.woff2`;

/** @type {Record<string, { file: string, text: string }>} */
const SUBSETS = {
  math: {
    file: MATH,
    text: `${LETTERS}${MATH_ITALICS}0123456789 \u00a0()[]|+−-±×·/=≈≠<>≤≥,.:;′°√∑ΣΔΦΩδπ∞⇒∂…⁻⁰¹²³⁴⁵⁶⁷⁸⁹←↑→↓↖↗↘↙↺↻`,
  },
  // The rest are the site's. Its lessons also have bold vectors, integrals and accents.
  formulas: {
    file: MATH,
    text: `${PROSE}${MATH_ITALICS}${span(0x1d468, 0x1d49b)}${span(0x391, 0x3c9)}${span(0x300, 0x308)}𝟎˙¨−±×⋅≈≠≤≥′″°√∑∫∂∞→⇒⟹⟺…⋯∠⟂`,
  },
  text: { file: textFace("400-normal"), text: PROSE },
  marks: { file: textFace("400-normal"), text: MARKS },
  "text-italic": { file: textFace("400-italic"), text: PROSE + MARKS },
  "text-bold": { file: textFace("600-normal"), text: PROSE },
};

export const fontLicence = require.resolve("@fontsource/stix-two-math/LICENSE");

/** @param {string} name */
async function subset(name) {
  const { file, text } = SUBSETS[name];
  const font = readFileSync(require.resolve(file));
  const options = { targetFormat: "woff2", noHinting: true, keepFeatures: ["kern"], preserveNameIds: [0, 13, 14] };
  const hash = createHash("sha256")
    .update(font)
    .update(JSON.stringify([text, options]))
    .digest("hex");
  const kept = join(root, "node_modules", `.font-${hash.slice(0, 16)}.woff2`);
  if (!existsSync(kept)) writeFileSync(kept, await subsetFont(font, text, options));
  return readFileSync(kept);
}

/** @type {import("esbuild").Plugin} Importing "font:NAME" writes that subset beside the bundle, and gives its address. */
export const fontSubsets = {
  name: "font-subsets",
  setup(bundler) {
    bundler.onResolve({ filter: /^font:/ }, ({ path }) => ({ path: `${path.slice(5)}.woff2`, namespace: "font" }));
    bundler.onLoad({ filter: /./, namespace: "font" }, async ({ path }) => ({
      contents: await subset(path.replace(".woff2", "")),
      loader: bundler.initialOptions.loader?.[".woff2"] ?? "file",
    }));
  },
};
