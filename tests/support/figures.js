// Every model that has a figure: the cases, and the further ones that are kept for their drawings and formulas.
import { readdirSync, readFileSync } from "node:fs";
import { cases } from "./cases.js";

const UNDRAWN = ["links-too-short", "misspelt-name", "stretching-rod"];

function folder(group) {
  const url = new URL(`../${group}/`, import.meta.url);
  const files = readdirSync(url).filter((file) => file.endsWith(".vw"));
  return files.map((file) => ({ name: file.slice(0, -3), group, source: readFileSync(new URL(file, url), "utf8") }));
}

export const figures = [
  ...cases.filter(({ name }) => !UNDRAWN.includes(name)),
  ...folder("figures"),
  ...folder("textbook"),
];

export const sourceOf = (name) => figures.find((each) => each.name === name).source;
