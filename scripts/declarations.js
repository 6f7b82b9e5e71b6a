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
  const manifest = create({ modules: [module], plugins: litPlugin() });
  // The analyser lists private members too, takes `new CustomEvent(type)` for an event, and cannot see the entry.
  const [own] = manifest.modules;
  const [element] = own.declarations;
  element.members = element.members.filter((/** @type {{ privacy?: string }} */ { privacy }) => !privacy);
  element.events = element.events.filter((/** @type {{ name: string }} */ { name }) => name.startsWith("vw-"));
  own.declarations = [element];
  own.exports = own.exports.filter((/** @type {{ kind: string }} */ { kind }) => kind !== "js");
  writeFileSync(join(root, "dist/custom-elements.json"), JSON.stringify(manifest, null, 2));
}

export function writeDeclarations() {
  run("tsc", ..."--project www --noEmit false --declaration --emitDeclarationOnly --outDir dist/types".split(" "));
  cpSync(join(bindingsFolder, "bindings.d.ts"), join(types, "engine/pkg/bindings.d.ts"));
  writeManifest();
}
