// Builds dist/.
//   --dev      Compile quickly: no link-time optimisation, wasm-opt, minifying, declarations or licence notices.
//   --no-wasm  Keep the WebAssembly of the last build.
import { existsSync } from "node:fs";
import { ensurePackages } from "./setup/packages.js";

ensurePackages();
const { buildWasm, wasmFile } = await import("./wasm.js");
const { bundle } = await import("./bundle.js");

const dev = process.argv.includes("--dev");
if (!process.argv.includes("--no-wasm") || !existsSync(wasmFile)) buildWasm(dev ? "dev" : "release");
await bundle({ dev });
if (!dev) {
  (await import("./declarations.js")).writeDeclarations();
  (await import("./notices.js")).writeNotices();
}
