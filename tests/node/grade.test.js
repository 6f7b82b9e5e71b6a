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

test("within 0.5% passes, ends included", async () => {
  const model = await open("multi-span-beam");
  const verdicts = ["37.3124", "37.3125", "37.6875", "37.6876"].map((size) => model.grade("R_B", `${size} kN`).verdict);
  assert.deepEqual(verdicts, ["wrong", "correct", "correct", "wrong"]);
});

test("marking follows the pose, and leaves it alone", async () => {
  const model = await open("ellipsograph");
  model.set("phi", Math.PI / 4);
  const before = model.positions();
  assert.equal(model.grade("P", "100 N").verdict, "correct");
  for (const text of ["Q", "Q cot φ"]) assert.equal(model.grade("P", text).mistake, "only-here");
  assert.deepEqual(model.positions(), before);
});

test("a formula is marked where the engine has none", async () => {
  const rough = await open("rough-sleeve");
  assert.equal(rough.solve().answers.P.expr, null);
  assert.equal(rough.grade("P", "W(sinα ± μcosα)").verdict, "correct");
  assert.equal(rough.grade("P", "W(sinα ± 0.3cosα)").mistake, "only-here");
});

test("a mistake points at its part of the figure", async () => {
  const { parts, detail } = (await open("multi-span-beam")).grade("R_B", "32 kN");
  assert.deepEqual([parts, detail], [["load:2"], "M"]);
  assert.deepEqual((await open("ellipsograph")).grade("P", "173.2 N").parts, ["coord:0"]);
});

test("the preview shows the likeliest reading and no verdict; the grade shows the one that counted", async () => {
  const model = await open("three-hinged-frame");
  assert.equal(model.preview("H_B", "ql²/2h+P/2").text, "q l²/(2h) + P/2");
  assert.equal(model.preview("H_B", "P").verdict, model.preview("H_B", "22 kN").verdict);
  assert.equal(model.grade("H_B", "1/2P+ql²/2h").text, "(1/2) P + q l²/(2h)");
  assert.match(model.preview("H_B", "P/2").mathml, /<mfrac>/);
});

test("no text makes marking throw or hang", async () => {
  const pieces = [..."()|/^*-+=<>…;,. _{}\\'°±√½²⁻e0139PQlφδmN米度<&"].concat(
    "sin",
    "tg",
    "\\frac",
    "kN",
    "δr_A",
    "1e999",
    "μ",
  );
  const texts = [
    "(".repeat(999),
    "-".repeat(999),
    "Q+".repeat(900),
    "1/2l ".repeat(300),
    "sin".repeat(600),
    "Q".repeat(1e5),
  ];
  let seed = 1;
  const draw = (count) => {
    seed = (seed * 48271) % 2147483647;
    return seed % count;
  };
  for (let i = 0; i < 3000; i++)
    texts.push(Array.from({ length: 1 + draw(7) }, () => pieces[draw(pieces.length)]).join(""));
  for (const [name, question] of [
    ["ellipsograph", "P"],
    ["ellipsograph-with-friction", "Q"],
  ]) {
    const model = await open(name);
    for (const text of texts) assert.match(model.grade(question, text).verdict, /^(correct|wrong|unreadable)$/, text);
  }
});
