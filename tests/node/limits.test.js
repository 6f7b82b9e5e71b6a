// Hostile and huge models get a right answer or a clear refusal. How fast is a matter for the benchmarks.
import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "virtual-work/engine";
import { beam, chain, count, scrambled, truss } from "../support/large.js";

const lines = (...parts) => parts.flat(2).join("\n");
const LEVER = ["point O = (0, 0)", "point A = (1 m, 0)", "rod O A", "pin O"];
const held = (force) => [...LEVER, `force ${force} at A down`, "force P at A up", "find P"];

async function solve(source) {
  const model = await load(source);
  const report = model.solve();
  model.free();
  return report;
}

const REFUSED = {
  "a tower of powers": [lines("let a = 9^9^9^9", LEVER), "syntax"],
  "a division by zero in a given": [lines("let a = 1 m/0", LEVER), "syntax"],
  "a division by zero in a point": [lines("let a = 1 m", "point A = (a^2/(a - a), 0)"), "cannot-assemble"],
  "a rod of no length": [lines(LEVER, "point B = A", "rod A B"), "cannot-assemble"],
  "an empty file": ["", "syntax"],
  "binary rubbish": [String.fromCharCode(...count(4000, (i) => (i * 7919) % 256)), "syntax"],
  "more than a megabyte": ["#".repeat(1_000_001), "too-large"],
  "5,001 points": [lines(count(5001, (i) => `point P${i} = (${i}, 0)`)), "too-large"],
  "brackets 100,000 deep": [`let a = ${"(".repeat(100_000)}`, "too-large"],
  "powers 1,000 deep": [`let a = ${"1^".repeat(1000)}1`, "too-large"],
  "10,000 degrees of freedom": [lines(count(5000, (i) => `point P${i} = (${i}, 0)`)), "too-large"],
  "seven coordinates sought at once": [chain(7), "too-large"],
  "a length sought in a rigid truss": [truss(250).replace(/find .*/, "find h"), "indeterminate"],
};

for (const [name, [source, code]] of Object.entries(REFUSED))
  test(`${name} is refused with ${code}`, async () => {
    const { answers, diagnostics } = await solve(source);
    assert.deepEqual([...new Set(diagnostics.map((diagnostic) => diagnostic.code))], [code]);
    assert.deepEqual(answers, {});
  });

const doubled = ["let a0 = 1 N", ...count(60, (i) => `let a${i + 1} = a${i} + a${i}`)];
const ANSWERED = {
  "an abbreviation doubled 60 times": [lines(doubled, held("a60")), 2 ** 60],
  "brackets 200 deep": [lines(held(`${"(".repeat(200)}3 N${")".repeat(200)}`)), 3],
  "a sum of 100,000 terms": [lines("let b = 1 N", held(count(100_000, () => "b").join("+"))), 100_000],
  "a truss of 1,001 bars": [truss(251), (-249 * 10_000 * 4) / 3],
  "the same truss in any order": [truss(251, scrambled), (-249 * 10_000 * 4) / 3],
  "a beam of 200 spans": [beam(200), 10_000],
  "the same beam in any order": [beam(200, scrambled), 10_000],
};

for (const [name, [source, expected]] of Object.entries(ANSWERED))
  test(`${name} is answered`, async () => {
    const { answers, diagnostics } = await solve(source);
    const [{ value }] = Object.values(answers);
    assert.deepEqual(diagnostics, []);
    assert.ok(Math.abs(value / expected - 1) < 1e-9, `${value} is not ${expected}`);
  });

test("a chain of five rods has all its 32 equilibria, and only one is stable", async () => {
  const { equilibria } = await solve(chain(5));
  assert.equal(equilibria.length, 32);
  assert.equal(equilibria.filter(({ stability }) => stability === "stable").length, 1);
});
