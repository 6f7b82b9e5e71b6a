// The classic scripts: the widget with everything inside, and the players of the exported pages.
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { fontSubsets } from "./fonts.js";
import { build } from "./notices.js";
import { root } from "./shell.js";
import { wasmFile } from "./wasm.js";

/** @type {import("esbuild").Plugin} Compressed, or its text form would be three times the size. */
const wasmInside = {
  name: "wasm-inside",
  setup(bundler) {
    bundler.onResolve({ filter: /^wasm:gzipped$/ }, () => ({ path: "engine", namespace: "wasm" }));
    bundler.onLoad({ filter: /./, namespace: "wasm" }, () => ({
      contents: gzipSync(readFileSync(wasmFile), { level: bundler.initialOptions.minify ? 9 : 1 }),
      loader: "binary",
    }));
  },
};

/** @param {import("esbuild").BuildOptions & { outdir: string }} options Those of the element's own bundle. */
export async function bundleClassic(options) {
  const players = ["link", "page", "scorm", "worksheet"].map((name) => [`player/${name}`, `www/player/${name}.ts`]);
  await build({
    ...options,
    entryPoints: { "virtual-work.standalone": "www/element/standalone.ts", ...Object.fromEntries(players) },
    format: "iife",
    // A page that does not name its encoding would garble anything else.
    charset: "ascii",
    define: { "import.meta.url": "undefined" },
    loader: { ...options.loader, ".woff2": "dataurl" },
    plugins: [...(options.plugins ?? []), fontSubsets, wasmInside],
  });
  cpSync(join(root, "www/player/view.html"), join(options.outdir, "view.html"));
}
