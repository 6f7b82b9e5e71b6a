// Every model that has a figure: the cases, those kept for their drawings and formulas, and the gallery.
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
  ...folder("../www/course/gallery"),
];

export const sourceOf = (name) => figures.find((each) => each.name === name).source;
