import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { load } from "virtual-work/engine";
import { caseNamed } from "../support/cases.js";

const open = (name) => load(caseNamed(name).source);

for (const table of ["usual", "more"]) {
  test(`every typed answer in ${table}.tsv gets its verdict`, async () => {
    const text = readFileSync(new URL(`../answers/${table}.tsv`, import.meta.url), "utf8");
    const rows = text.split("\n").filter((row) => row && !row.startsWith("#"));
    const faults = [];
    for (const [name, question, typed, expected] of rows.map((row) => row.split("\t"))) {
      const { verdict, mistake, reason } = (await open(name)).grade(question, typed);
      const got = `${verdict}:${mistake ?? reason}`;
      if (got !== expected && verdict !== expected)
        faults.push(`${name} ${question} "${typed}": ${got}, not ${expected}`);
    }
    assert.ok(rows.length > 70);
    assert.deepEqual(faults, []);
  });
}
