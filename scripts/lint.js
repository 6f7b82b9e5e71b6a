// Every static check. The TypeScript is checked against the engine's generated types, so those must be built.
import { existsSync, readFileSync } from "node:fs";
import { ensurePackages } from "./setup/packages.js";
import { ensureTarget, WASM_TARGET } from "./setup/rust.js";
import { fail, root, run } from "./shell.js";

ensurePackages();
ensureTarget();
const { buildWasm, wasmFile } = await import("./wasm.js");
if (!existsSync(wasmFile)) buildWasm("dev");

run("biome", "ci", "--error-on-warnings");
run("tsc", "--project", "www");
run("tsc", "--project", "scripts");
run("cargo", "fmt", "--all", "--check");
// The fuzz targets are outside the workspace, as they build only under cargo-fuzz.
run("cargo", "fmt", "--manifest-path", "tests/fuzz/Cargo.toml", "--check");
run("cargo", "clippy", "--workspace", "--all-targets", "--locked", "--", "--deny", "warnings");
// This crate has its own panic handler, which clashes with std's if anything in the engine links std.
run("cargo", "check", "--package", "virtual-work-no-std", "--features", "bare", "--target", WASM_TARGET, "--locked");

// SymPy's side of a benchmark is the only Python.
const { PositionEncoding, Workspace } = await import("@astral-sh/ruff-wasm-nodejs");
const ruff = new Workspace({ lint: { select: ["E9", "F", "B"] } }, PositionEncoding.Utf16);
const faults = ruff.check(readFileSync(`${root}tests/bench/sympy_times.py`, "utf8"));
if (faults.length) fail(`tests/bench/sympy_times.py: ${JSON.stringify(faults, null, 2)}`);
