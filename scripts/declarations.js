// What editors read: the TypeScript declarations and the custom-elements manifest, both made from the source.
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
// @ts-expect-error The analyser declares no types for its programming interface.
import { create, litPlugin, ts } from "@custom-elements-manifest/analyzer/src/browser-entrypoint.js";
import { root, run } from "./shell.js";
import { bindingsFolder } from "./wasm.js";

const types = join(root, "dist/types");

function writeManifest() {
  const source = readFileSync(join(root, "www/element/virtual-work.ts"), "utf8");
  const module = ts.createSourceFile("dist/virtual-work.js", source, ts.ScriptTarget.ES2022, true);
  writeFileSync(
    join(root, "dist/custom-elements.json"),
    JSON.stringify(create({ modules: [module], plugins: litPlugin() }), null, 2),
  );
}

export function writeDeclarations() {
  run("tsc", ..."--project www --noEmit false --declaration --emitDeclarationOnly --outDir dist/types".split(" "));
  cpSync(join(bindingsFolder, "bindings.d.ts"), join(types, "engine/pkg/bindings.d.ts"));
  writeManifest();
}
