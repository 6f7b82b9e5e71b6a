// Builds, then runs the benchmarks named on the command line, or all of them. docs/performance.md has the method.
// The peers are installed here alone, beside the benchmarks.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { attempt, fail, root, run } from "./shell.js";

const folder = join(root, "tests/bench");
const BENCHMARKS = [
  "frames",
  "derive",
  "first-figure",
  "drag",
  "features",
  "calls",
  "searches",
  "scaling",
  "widget",
  "command",
];
const named = process.argv.slice(2).filter((word) => !word.startsWith("--"));
const chosen = named.length ? named : BENCHMARKS;
if (chosen.some((name) => !BENCHMARKS.includes(name))) fail(`The benchmarks are: ${BENCHMARKS.join(", ")}.`);

await import("./build.js");
(await import("./setup/browser.js")).ensureBrowser();
if (!existsSync(join(folder, "node_modules"))) run("npm", "install", "--prefix", folder, "--no-package-lock");
process.env.PYTHONPATH = join(root, "target/sympy");
if (chosen.includes("derive") && !existsSync(process.env.PYTHONPATH))
  run("python3", "-m", "pip", "install", "--quiet", "--target", process.env.PYTHONPATH, "sympy==1.14.0");

const missed = chosen.filter((name) => !attempt("node", join(folder, `${name}.js`)));
if (missed.length) fail(`A target was missed in: ${missed.join(", ")}.`);
