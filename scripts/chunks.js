// Shapes the element's chunks for a slow link: few of them, asked for together, and compiled as they arrive.
import { readFileSync, writeFileSync } from "node:fs";
import { join, posix, resolve } from "node:path";
import { minify_sync } from "terser";
import { root } from "./shell.js";

const ELEMENT = "www/element/virtual-work.ts";
const ENTRY = "www/element/index.ts";

/** Chromium then compiles a script while it downloads, and not each function when it is first called. */
const EAGER = "//# allFunctionsCalledOnLoad\n";

/** @param {string} code Terser's names and inlining compress about 4% better than esbuild's. */
const smaller = (code) => minify_sync(code, { module: true, compress: { passes: 2, reduce_funcs: false } }).code;

/** @type {import("esbuild").Plugin} */
export const firstChunks = {
  name: "first-chunks",
  setup(bundler) {
    // esbuild makes a chunk for each set of importers, and small chunks compress badly. If all that is loaded later
    // imports the whole element, the element is one chunk.
    /** @type {Set<string>} */
    const later = new Set();
    bundler.onResolve({ filter: /^\..*\.js$/ }, ({ kind, path, resolveDir }) => {
      if (kind === "dynamic-import") later.add(resolve(resolveDir, path).replace(/js$/, "ts"));
      return undefined;
    });
    bundler.onLoad({ filter: /\.ts$/ }, ({ path }) => {
      if (!later.has(path)) return undefined;
      return {
        contents: `${readFileSync(path, "utf8")}\nimport ${JSON.stringify(join(root, ELEMENT))};`,
        loader: "ts",
      };
    });

    // The entry asks for the element's own imports beside it, which saves a round trip.
    bundler.onEnd(({ metafile }) => {
      if (!metafile || bundler.initialOptions.sourcemap) return;
      const outputs = Object.entries(metafile.outputs);
      const [entry, element] = [ENTRY, ELEMENT].map((source) => outputs.find(([, own]) => own.entryPoint === source));
      if (!entry || !element) throw new Error("The element has no chunk of its own.");
      const chunks = element[1].imports.filter(({ kind }) => kind === "import-statement").map(({ path }) => path);
      /** @type {(file: string, change: (code: string) => string) => void} */
      const rewrite = (file, change) => writeFileSync(join(root, file), change(readFileSync(join(root, file), "utf8")));
      for (const chunk of chunks) rewrite(chunk, (code) => EAGER + smaller(code));
      const others = chunks.map((chunk) => `import("./${posix.relative(posix.dirname(entry[0]), chunk)}"),`).join("");
      rewrite(entry[0], (code) => code.replace(/await (import\(.*?\))/, `await(${others}$1)`));
    });
  },
};
