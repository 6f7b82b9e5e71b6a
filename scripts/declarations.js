// What editors read: the TypeScript declarations and the custom-elements manifest, both made from the source.
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
// @ts-expect-error The analyser declares no types for its programming interface.
import { create, litPlugin, ts } from "@custom-elements-manifest/analyzer/src/browser-entrypoint.js";
import { root, run } from "./shell.js";
import { bindingsFolder } from "./wasm.js";

/** @typedef {{ kind: string, name: string, description?: string, privacy?: string, readonly?: boolean, type?: { text: string } }} Member */

const types = join(root, "dist/types");

function analyse() {
  const source = readFileSync(join(root, "www/element/virtual-work.ts"), "utf8");
  const module = ts.createSourceFile("dist/virtual-work.js", source, ts.ScriptTarget.ES2022, true);
  const manifest = create({ modules: [module], plugins: litPlugin() });
  // The analyser lists private members too, takes `new CustomEvent(type)` for an event, and cannot see the entry.
  const [own] = manifest.modules;
  const [element] = own.declarations;
  element.members = element.members.filter((/** @type {Member} */ { privacy }) => !privacy);
  element.events = element.events.filter((/** @type {Member} */ { name }) => name.startsWith("vw-"));
  own.declarations = [element];
  own.exports = own.exports.filter((/** @type {Member} */ { kind }) => kind !== "js");
  return { manifest, element };
}

/**
 * The element by its public members alone. The class's own declaration would need Lit, which is bundled, not installed.
 * @param {{ description: string, members: Member[] }} element
 */
function elementTypes({ description, members }) {
  const declare = (/** @type {Member} */ { kind, name, description, readonly, type }) =>
    `  /** ${description} */\n  ${readonly ? "readonly " : ""}${name}${kind === "method" ? "(): void" : `: ${type?.text}`};`;
  return `import type { Model } from "../engine/index.js";

export type * from "./events.js";

/** ${description} */
export interface VirtualWork extends HTMLElement {
${members.map(declare).join("\n")}
}

declare global {
  interface HTMLElementTagNameMap {
    "virtual-work": VirtualWork;
  }
}
`;
}

export function writeDeclarations() {
  const emitted = join(root, "node_modules/.cache/types");
  run("tsc", "--project", "www", "--noEmit", "false", "--declaration", "--emitDeclarationOnly", "--outDir", emitted);
  for (const path of ["engine", "element/events.d.ts"])
    cpSync(join(emitted, path), join(types, path), { recursive: true });
  cpSync(join(bindingsFolder, "bindings.d.ts"), join(types, "engine/pkg/bindings.d.ts"));
  const { manifest, element } = analyse();
  writeFileSync(join(types, "element/index.d.ts"), elementTypes(element));
  writeFileSync(join(root, "dist/custom-elements.json"), JSON.stringify(manifest, null, 2));
}
