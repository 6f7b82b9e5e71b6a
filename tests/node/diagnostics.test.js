// Every mistake in a model's text, and every diagnosis, with its place and its wording in both languages.
// The inputs and the results are in tests/snapshots/. After a deliberate change, run this with UPDATE=1 and read the diff.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { model } from "../support/models.js";

async function describe(text) {
  const loaded = await model(text);
  const [english, chinese] = [loaded.solve("en"), loaded.solve("zh")];
  const answers = Object.entries(english.answers).map(([name, answer]) => `  ${name} = ${answer.text}`);
  const diagnostics = english.diagnostics.flatMap(({ severity, code, line, column, length, message }, index) => {
    const marked = [...(text.split(/; */)[line - 1] ?? "")].slice(column - 1, column - 1 + length).join("");
    return [
      `  ${line}:${column} ${severity} ${code} [${marked}]`,
      `    ${message}`,
      `    ${chinese.diagnostics[index].message}`,
    ];
  });
  return [text, ...diagnostics, ...answers].join("\n");
}

for (const name of ["mistakes", "diagnoses"])
  test(`${name} are reported as in their snapshot`, async () => {
    const file = new URL(`../snapshots/${name}.txt`, import.meta.url);
    const saved = readFileSync(file, "utf8");
    const found = await Promise.all(saved.match(/^\S.*/gm).map(describe));
    if (process.env.UPDATE) writeFileSync(file, `${found.join("\n\n")}\n`);
    else assert.deepEqual(found, saved.trimEnd().split("\n\n"));
    for (const entry of found) assert.match(entry, /^ {4}.*\p{Script=Han}/mu);
  });
