// The Rust side of the toolchain. What is installed goes to the user's cache folder, where clones share it.
import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { attempt, fail, output, prependPath, root, run } from "../shell.js";

export const WASM_TARGET = "wasm32-unknown-unknown";
const WASM_PACK = "0.14.0";
/** For those without rustup. The compiler and its wasm standard library must match. */
const CONDA_RUST = "1.100";

const cache = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "virtual-work");

/** @type {(prefix: string, ...packages: string[]) => boolean} */
const condaInstall = (prefix, ...packages) =>
  output("micromamba", "--version") !== undefined &&
  attempt("micromamba", "create", "--yes", "--quiet", "--prefix", prefix, "--channel", "conda-forge", ...packages);

/** @type {(prefix: string, crate: string, version: string) => void} */
const cargoInstall = (prefix, crate, version) =>
  run("cargo", "install", crate, "--version", version, "--locked", "--root", prefix);

/**
 * Puts `command` on PATH at `version`, installing it if need be.
 * @param {string} command
 * @param {string} version
 * @param {(prefix: string) => unknown} install
 */
function ensureTool(command, version, install) {
  const prefix = join(cache, `${command}-${version}`);
  prependPath(prefix, "bin");
  if (output(command, "--version")?.split(" ")[1] === version) return;
  console.error(`Installing ${command} ${version} in ${prefix}. This happens once, and may take a few minutes.`);
  install(prefix);
}

const hasTarget = () => existsSync(output("rustc", "--print", "target-libdir", "--target", WASM_TARGET) ?? "");

/** Makes `cargo` able to compile to WebAssembly. */
export function ensureTarget() {
  if (!output("cargo", "--version")) fail("Rust is needed to build Virtual Work. Install it from https://rustup.rs.");
  if (hasTarget()) return;
  const prefix = join(cache, `rust-${CONDA_RUST}`);
  if (!existsSync(prefix)) {
    if (attempt("rustup", "target", "add", WASM_TARGET)) return;
    condaInstall(prefix, `rust=${CONDA_RUST}`, `rust-std-${WASM_TARGET}=${CONDA_RUST}`);
  }
  prependPath(prefix, "bin");
  if (!hasTarget()) fail(`Neither rustup nor micromamba could install Rust's ${WASM_TARGET} target.`);
}

/** Provides the wasm target, wasm-pack, and the wasm-bindgen command that matches the crate in Cargo.lock. */
export function ensureWasmTools() {
  ensureTarget();
  const lock = readFileSync(join(root, "Cargo.lock"), "utf8");
  const bindgen = lock.match(/name = "wasm-bindgen"\s+version = "(.+)"/)?.[1] ?? fail("Cargo.lock lacks wasm-bindgen.");
  ensureTool("wasm-bindgen", bindgen, (prefix) => cargoInstall(prefix, "wasm-bindgen-cli", bindgen));
  // conda-forge's build arrives in seconds; compiling takes minutes.
  ensureTool(
    "wasm-pack",
    WASM_PACK,
    (prefix) => condaInstall(prefix, `wasm-pack=${WASM_PACK}`) || cargoInstall(prefix, "wasm-pack", WASM_PACK),
  );
}
