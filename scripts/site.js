// Writes the course into dist/, beside the engine. The generator (www/site/generator) is TypeScript that draws with
// the widget's own figure, so it is bundled for Node before it is run.
import { cpSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { fontSubsets } from "./fonts.js";
import { build } from "./notices.js";
import { fail, root } from "./shell.js";

/**
 * @param {string} dist
 * @param {import("esbuild").BuildOptions} options Those of the widget's own bundle.
 */
export async function buildSite(dist, options) {
  const www = join(root, "www");
  const generator = join(root, "node_modules", ".cache", "site-generator.mjs");
  await build({
    ...options,
    entryPoints: ["www/site/generator/index.ts"],
    outfile: generator,
    platform: "node",
    packages: "external",
  });
  const { writeSite } = await import(pathToFileURL(generator).href);
  const entryPoints = await writeSite(www, dist).catch((/** @type {Error} */ error) => fail(error.message));

  // A bundle apart from the widget's, which so stays as small as it can be.
  const outdir = join(dist, "site");
  const names = { chunkNames: "[name]-[hash]", assetNames: "../fonts/[name]-[hash]" };
  await build({ ...options, ...names, entryPoints, outdir, splitting: true });
  await build({
    ...options,
    ...names,
    entryPoints: ["www/site/styles/site.css"],
    outdir,
    target: "chrome105",
    plugins: [fontSubsets],
  });
  cpSync(join(www, "site", "icon.svg"), join(dist, "icon.svg"));
}
