// Every static check. The TypeScript is checked against the engine's generated types, so those must be built.
import { existsSync } from "node:fs";
import { ensurePackages } from "./setup/packages.js";
import { ensureTarget, WASM_TARGET } from "./setup/rust.js";
import { run } from "./shell.js";

ensurePackages();
ensureTarget();
const { buildWasm, wasmFile } = await import("./wasm.js");
if (!existsSync(wasmFile)) buildWasm("dev");

run("biome", "ci", "--error-on-warnings");
run("tsc", "--project", "www");
run("tsc", "--project", "scripts");
run("cargo", "fmt", "--all", "--check");
run("cargo", "clippy", "--workspace", "--all-targets", "--locked", "--", "--deny", "warnings");
// This crate has its own panic handler, which clashes with std's if anything in the engine links std.
run("cargo", "check", "--package", "virtual-work-no-std", "--features", "bare", "--target", WASM_TARGET, "--locked");
