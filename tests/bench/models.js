// The models that every feature is timed on, each as [name, text].
import { readdirSync, readFileSync } from "node:fs";
import { beam, scrambled, truss } from "../support/large.js";

export async function courseModels() {
  const gallery = readdirSync("www/course/gallery")
    .filter((file) => file.endsWith(".vw"))
    .map((file) => [`gallery: ${file}`, readFileSync(`www/course/gallery/${file}`, "utf8")]);
  const files = await Promise.all(readdirSync("tests/problems").map((file) => import(`../problems/${file}`)));
  return [...gallery, ...files.flatMap(({ problems }) => problems.map(([name, text]) => [`problem: ${name}`, text]))];
}

/** A third item names the model of a tenth the size. */
export const LARGE_MODELS = [
  ["101 bars", truss(26, scrambled)],
  ["1,001 bars", truss(251, scrambled), "101 bars"],
  ["9,997 bars", truss(2500, scrambled), "1,001 bars"],
  ["20 spans", beam(20, scrambled)],
  ["200 spans", beam(200, scrambled), "20 spans"],
];
