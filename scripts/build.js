// Builds dist/.
//   --dev      Compile quickly: no link-time optimisation, wasm-opt, minifying or type declarations.
//   --no-wasm  Keep the WebAssembly of the last build.
import { cpSync, existsSync } from "node:fs";
import { join } from "node:path";
import { ensurePackages } from "./setup/packages.js";
import { run } from "./shell.js";

ensurePackages();
const { bindingsFolder, buildWasm, wasmFile } = await import("./wasm.js");
const { bundle, dist } = await import("./bundle.js");

const dev = process.argv.includes("--dev");
if (!process.argv.includes("--no-wasm") || !existsSync(wasmFile)) buildWasm(dev ? "dev" : "release");
await bundle({ dev });
if (!dev) {
  run(
    "tsc",
    "--project",
    "www",
    "--noEmit",
    "false",
    "--declaration",
    "--emitDeclarationOnly",
    "--outDir",
    "dist/types",
  );
  cpSync(join(bindingsFolder, "bindings.d.ts"), join(dist, "types/engine/pkg/bindings.d.ts"));
}
