// Compiles the engine to WebAssembly, with its JavaScript bindings and their types, as wasm-pack.toml says.
import { createHash } from "node:crypto";
import { copyFileSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "smol-toml";
import { ensureWasmTools } from "./setup/rust.js";
import { root, run } from "./shell.js";

/** @typedef {{ options: string[], env?: Record<string, string>, "wasm-opt"?: string[] }} Profile */
const settings =
  /** @type {{ crate: string, "out-dir": string, options: string[], release: Profile, dev: Profile }} */ (
    /** @type {unknown} */ (parse(readFileSync(join(root, "wasm-pack.toml"), "utf8")))
  );

export const bindingsFolder = join(root, settings["out-dir"]);
export const wasmFile = join(bindingsFolder, "bindings_bg.wasm");

/** @param {"release" | "dev"} name */
export function buildWasm(name) {
  ensureWasmTools();
  const { options, env, "wasm-opt": passes } = settings[name];
  const usual = process.env;
  process.env = { ...usual, ...env };
  run("wasm-pack", "--quiet", "build", settings.crate, "--out-dir", bindingsFolder, ...settings.options, ...options);
  process.env = usual;
  if (passes) optimise(passes);
}

/** @param {string[]} passes wasm-opt is slow, so its result is kept under the hash of its input. */
function optimise(passes) {
  const hash = createHash("sha256").update(readFileSync(wasmFile)).update(passes.join()).digest("hex");
  const optimised = join(process.env.CARGO_TARGET_DIR ?? join(root, "target"), `optimised-${hash.slice(0, 16)}.wasm`);
  if (!existsSync(optimised)) run("wasm-opt", ...passes, wasmFile, "--output", optimised);
  copyFileSync(optimised, wasmFile);
}
