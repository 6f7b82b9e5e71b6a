// Hostile and huge models get a right answer or a clear refusal. How fast is a matter for the benchmarks.
import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "virtual-work/engine";
import { callEverything } from "../support/calls.js";
import { beam, chain, count, scrambled, truss } from "../support/large.js";
import { randomFrom } from "../support/models.js";
import { shapes } from "../support/shapes.js";

const lines = (...parts) => parts.flat(2).join("\n");
const LEVER = ["point O = (0, 0)", "point A = (1 m, 0)", "rod O A", "pin O"];
const held = (force) => [...LEVER, `force ${force} at A down`, "force P at A up", "find P"];

async function solve(source) {
  const model = await load(source);
  const report = model.solve();
  model.free();
  return report;
}

const slackChain = (links) =>
  lines(
    "point P0 = (0, 0)",
    "pin P0",
    count(links, (i) => [`point P${i + 1} near (${i + 1}, 0.1)`, `rod P${i} P${i + 1} length 1.01`]),
  );

function tangle(points) {
  const random = randomFrom(1);
  const other = (i) => (i + Math.floor(random(1, points - 1))) % points;
  return lines(
    count(points, (i) => `point P${i} = (${random(0, 100)}, ${random(0, 100)})`),
    count(3 * points, (i) => `rod P${i % points} P${other(i)}`),
  );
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
  "two million loads on spans": [shapes["many loads over every span"](1), "too-large"],
  "a beam on 719 cords": [shapes["many cords"](0.3), "too-large"],
  "a slack chain of 4,000 links to be assembled": [slackChain(4000), "too-large"],
  "bars that criss-cross 3,000 points": [tangle(3000), "too-large"],
  "a position sought among 300 loose links": [
    lines(shapes["hanging chain"](0.6), "coord q = 1", "point Z = (q, 0)", "find q"),
    "too-large",
  ],
  "a position sought while a part that was left loose falls": [
    lines("coord q = 25 deg", "point A = polar(1, q)", "point G = (2, 0)", "force 1 at G down", "find q"),
    "no-equilibrium",
  ],
  "a bar of a wheel with 490 spokes": [shapes["wheel with spokes"](0.1).replace(/find R.*/, ""), "indeterminate"],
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
  "a fan of 490 spokes": [shapes.fan(0.1), -1],
  "a hanging chain of 49 links": [shapes["hanging chain"](0.1), 49],
  "a scissor lift of 160 cells": [shapes["scissor lift"](0.1), 160 / Math.tan((40 * Math.PI) / 180)],
  "a train of 240 gears": [shapes["gear train"](0.1), 1],
  "a beam with 489 couples and weights": [shapes["many couples and weights"](0.1), 489 / 2 - 1],
  "a beam with a load on each of 240 spans": [shapes["a load on each span"](0.1), 20_000],
  "a chain of 49 links that is let go": [shapes["chain let go"](0.1), 1],
  "a lever arm sought on a beam of 240 points": [shapes["a load sought by its given"](0.1), 2],
};

for (const [name, [source, expected]] of Object.entries(ANSWERED))
  test(`${name} is answered`, async () => {
    const { answers, diagnostics } = await solve(source);
    const [{ value }] = Object.values(answers);
    assert.deepEqual(diagnostics, []);
    assert.ok(Math.abs(value / expected - 1) < 1e-9, `${value} is not ${expected}`);
  });

test("a beam on 239 cords has its one determinate reaction", async () => {
  const { answers, diagnostics } = await solve(shapes["many cords"](0.1));
  assert.deepEqual([answers.R.value, diagnostics], [0, []]);
});

test("the Jacobian of 1,001 bars is written out whole, and one of ten million entries is refused", async () => {
  const { rows, columns, values, rank } = (await load(truss(251))).jacobian();
  assert.deepEqual(
    [rows.length, columns.length, values.length, values[0].length, rank],
    count(5, () => 1004),
  );
  const larger = await load(truss(800));
  assert.throws(() => larger.jacobian(), /too large/);
});

test("a chain of five rods has all its 32 equilibria, and only one is stable", async () => {
  const { equilibria } = await solve(chain(5));
  assert.equal(equilibria.length, 32);
  assert.equal(equilibria.filter(({ stability }) => stability === "stable").length, 1);
});

test("a drag does not wind a coordinate all the way back to its range", async () => {
  const crank = await load(`coord a = 1e9 deg in 0 deg .. 90 deg
    point O = (0, 0)\npoint A = polar(1, a)\npoint B near (3, 0)
    rod O A\nrod A B length 2\npin O\nslider B horizontal`);
  crank.drag(1, 0, 1);
  const turned = (1e9 * Math.PI) / 180 - crank.outline().freedoms[0].value;
  assert.ok(turned >= 0 && turned < 100, `${turned}`);
});

test("150 skates are each found not to be holonomic", async () => {
  const skate = (i) => [`point P${i} = (${i}, 0, 1)`, `constraint rate(P${i}.y) = P${i}.z rate(P${i}.x)`];
  const slide = ["point Q = (0, 1, 1)", "constraint rate(Q.y) = Q.x rate(Q.x)"];
  const { constraints } = await solve(lines(count(150, skate), slide));
  assert.deepEqual(
    constraints.map(({ holonomic }) => holonomic),
    [...count(150, () => false), true],
  );
});

test("every call returns for a model with hundreds of freedoms, and none gives NaN", async () => {
  let calls = 0;
  callEverything(await load(shapes["hanging chain"](0.5)), (name, action) => {
    const result = action();
    JSON.stringify(result, (_, value) => (Number.isNaN(value) ? assert.fail(name) : value));
    calls++;
    return result;
  });
  assert.ok(calls > 40);
});
