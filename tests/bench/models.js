// The models that every feature is timed on, each as [name, text].
import { readdirSync, readFileSync } from "node:fs";
import { load } from "../../dist/node/engine.js";
import { beam, scrambled, truss } from "../support/large.js";

/** Of the textbook problems, this many are taken: those that the engine is slowest on. */
const PROBLEMS = 20;

export const GALLERY = readdirSync("www/course/gallery")
  .filter((file) => file.endsWith(".vw"))
  .map((file) => [`gallery: ${file}`, readFileSync(`www/course/gallery/${file}`, "utf8")]);

export async function slowestProblems() {
  const timed = [];
  for (const file of readdirSync("tests/problems"))
    for (const [name, text] of (await import(`../problems/${file}`)).problems) {
      const source = text.replaceAll(";", "\n");
      const start = performance.now();
      const model = await load(source);
      if (!model.outline()) continue;
      for (const method of ["solve", "survey", "steps"]) model[method]();
      timed.push({ ms: performance.now() - start, named: [`problem: ${name}`, source] });
    }
  return timed
    .sort((a, b) => b.ms - a.ms)
    .slice(0, PROBLEMS)
    .map(({ named }) => named);
}

/** A third item names the model of a tenth the size. */
export const LARGE_MODELS = [
  ["101 bars", truss(26, scrambled)],
  ["1,001 bars", truss(251, scrambled), "101 bars"],
  ["9,997 bars", truss(2500, scrambled), "1,001 bars"],
  ["20 spans", beam(20, scrambled)],
  ["200 spans", beam(200, scrambled), "20 spans"],
];
