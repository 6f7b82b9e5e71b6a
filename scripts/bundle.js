// Writes dist/: the element, the engine module, the command and the site.
import { cpSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { transform } from "esbuild";
import { firstChunks } from "./chunks.js";
import { fontLicence, fontSubsets } from "./fonts.js";
import { build } from "./notices.js";
import { root } from "./shell.js";
import { buildSite } from "./site.js";
import { bundleClassic } from "./standalone.js";
import { wasmFile } from "./wasm.js";

export const dist = join(root, "dist");

/** @type {import("esbuild").Plugin} An imported style sheet is its minified text, for a shadow root to adopt. */
const styleText = {
  name: "style-text",
  setup(bundler) {
    bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { code } = await transform(readFileSync(path), { loader: "css", minify: true, target: "chrome105" });
      return { contents: code, loader: "text" };
    });
  },
};

/** @param {{ dev: boolean }} options */
export async function bundle({ dev }) {
  rmSync(dist, { recursive: true, force: true });
  /** @type {import("esbuild").BuildOptions} */
  const shared = {
    absWorkingDir: root,
    bundle: true,
    format: "esm",
    // Students' phones lag years behind.
    target: "es2022",
    charset: "utf8",
    logLevel: "warning",
    assetNames: "fonts/[name]-[hash]",
    chunkNames: "chunks/[name]-[hash]",
    loader: { ".vw": "text" },
  };
  await build({
    ...shared,
    entryPoints: { "virtual-work": "www/element/index.ts", engine: "www/engine/browser.ts" },
    outdir: dist,
    splitting: true,
    minify: !dev,
    sourcemap: dev,
    plugins: [styleText, fontSubsets, firstChunks],
  });
  await build({
    ...shared,
    entryPoints: { engine: "www/engine/node.ts", cli: "www/cli/main.ts" },
    outdir: join(dist, "node"),
    platform: "node",
    target: "node26",
  });
  await bundleClassic({ ...shared, outdir: dist, minify: !dev, plugins: [styleText] });
  cpSync(wasmFile, join(dist, "virtual-work.wasm"));
  cpSync(fontLicence, join(dist, "fonts/OFL.txt"));
  await buildSite(dist, { ...shared, minify: !dev, plugins: [styleText, fontSubsets] });
}
