// Each thing that the command does, in milliseconds from its start to its exit: the median of three runs.
import { execFileSync } from "node:child_process";
import { mkdtempDisposableSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { GALLERY, LARGE_MODELS } from "./models.js";
import { median } from "./table.js";

const BUDGET = 1000;
const COMMANDS = {
  "start alone": ["--help"],
  solve: ["solve", "-"],
  steps: ["steps", "-"],
  ...Object.fromEntries(
    ["link", "iframe", "element", "html", "scorm", "worksheet"].map((form) => [
      `export ${form}`,
      ["export", form, "-", "--site", "https://example.org/"],
    ]),
  ),
};

const command = resolve("dist/node/cli.js");
using folder = mkdtempDisposableSync(join(tmpdir(), "virtual-work-"));
const cwd = folder.path;
function timed(words, input) {
  const start = performance.now();
  execFileSync("node", [command, ...words], { input: words.includes("-") ? input : undefined, cwd });
  return Math.round(performance.now() - start);
}

const course = GALLERY.filter(([name]) => /gallery: (four-bar|roof-truss)/.test(name));
const table = {};
const missed = [];
for (const [action, words] of Object.entries(COMMANDS))
  for (const [name, source] of [...course, ...LARGE_MODELS]) {
    const ms = median([0, 1, 2].map(() => timed(words, source)));
    table[action] = { ...table[action], [name]: ms };
    // The limit is for a thousand bars.
    if (ms > (name === "9,997 bars" ? 10 : 1) * BUDGET) missed.push(`${action}, ${name}`);
  }
console.table(table);
console.log(missed.length ? `too slow: ${missed.join("; ")}` : "all targets met");
process.exitCode = missed.length ? 1 : 0;
