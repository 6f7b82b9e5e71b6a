// Closed forms are right for all values of their symbols, and about as short as a book's.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { load } from "virtual-work/engine";
import { caseNamed, cases } from "../support/cases.js";
import { evaluate, wordCount } from "../support/formula.js";

/** The formula on a model's line `#? NAME = ...`. */
const bookForm = (source, name) => source.match(new RegExp(`^#\\? ${name} = (.*)`, "m"))?.[1];

function assertNear(got, want, scale, what) {
  assert.ok(Math.abs(got - want) <= 1e-6 * Math.abs(want) + 1e-9 * scale, `${what} gives ${got}, expected ${want}`);
}

function symbolsOf(model) {
  const { givens, freedoms } = model.outline();
  return Object.fromEntries([...givens, ...freedoms].map(({ name, value }) => [name, value]));
}

const formulas = (model) =>
  Object.fromEntries(Object.entries(model.solve().answers).map(([name, { expr }]) => [name, expr]));

for (const { group, name, source, expected } of cases.filter(({ expected }) => expected.samples))
  test(`${group}/${name} has the closed forms of free-body equilibrium`, async () => {
    const found = formulas(await load(source));
    for (const answer of Object.keys(expected.answers)) {
      const [expr, book] = [found[answer], bookForm(source, answer)];
      assert.ok(expr, `${answer} has no closed form`);
      for (const { symbols, answers } of expected.samples)
        assertNear(
          evaluate(expr, symbols),
          answers[answer],
          Math.max(1, ...Object.values(answers).map(Math.abs)),
          expr,
        );
      if (book) assert.ok(wordCount(expr) <= 1.5 * wordCount(book) + 2, `${expr} is far longer than ${book}`);
    }
  });

// These models have no expected.json: the formula on each `#?` line must also give the engine's number.
const textbook = new URL("../textbook/", import.meta.url);
for (const file of readdirSync(textbook))
  test(`textbook/${file} has the book's closed forms`, async () => {
    const source = readFileSync(new URL(file, textbook), "utf8");
    const model = await load(source);
    const { answers, diagnostics } = model.solve();
    assert.deepEqual(
      diagnostics.filter(({ severity }) => severity === "error"),
      [],
    );
    const here = symbolsOf(model);
    const nearby = Object.fromEntries(
      Object.entries(here).map(([name, value], i) => [name, value * (1 + Math.sin(i + 1) / 50)]),
    );
    for (const [name, { value, expr }] of Object.entries(answers)) {
      const book = bookForm(source, name);
      assert.ok(expr, `${name} has no closed form`);
      assertNear(evaluate(book, here), value, 1, book);
      assertNear(evaluate(expr, nearby), evaluate(book, nearby), 1, expr);
      assert.ok(wordCount(expr) <= 1.2 * wordCount(book) + 1, `${expr} is longer than ${book}`);
    }
  });

test("the chapter's results read as in print", async () => {
  for (const [name, printed] of Object.entries({
    ellipsograph: { P: "Q*tan(phi)" },
    "two-rods": { phi: "atan(2*F/(P1 + 2*P2))", psi: "atan(2*F/P2)" },
    "multi-span-beam": { R_B: "P1/2 + 11*P2/8 + 11*M/96" },
    "sleeve-and-spring": { M: "k*a^2*sin(theta)*(1 - cos(theta))/cos(theta)^3" },
  }))
    assert.deepEqual(formulas(await load(caseNamed(name).source)), printed);
});

test("a result that needs the present numbers to coincide has no formula", async () => {
  const seesaw = (right) => `let P = 10 N\nlet Q = 10 N\nlet a = 1 m
    point A = (-a, 0)\npoint O = (0, 0)\npoint B = (a, 0)\nbeam A O B\npin O
    force P at A down\nforce ${right} at B down\nfind R = reaction O up`;
  const { value, expr } = (await load(seesaw("Q"))).solve().answers.R;
  assertNear(value, 20, 1, "R");
  assert.equal(expr, null);
  assert.deepEqual(formulas(await load(seesaw("P"))), { R: "2*P" });
});

test("terms that vanish in the figure stay in the formula", async () => {
  const model = await load(caseNamed("pendulum").source.replace("30 deg", "0 deg"));
  assert.deepEqual(formulas(model), { Q_phi: "-W*l*sin(phi)" });
});

test("a formula follows the sign of a root as the system moves", async () => {
  const model = await load(`let k = 100 N/m\nlet l = 1 m\ncoord x = 0.5 m in -2 m .. 2 m
    point O = (0, 0)\npoint A = (x, 0)\npin O\nslider A horizontal
    spring O A stiffness k rest l\nforce F at A right\nfind F`);
  assert.deepEqual(formulas(model), { F: "k*(x - l)" });
  model.set("x", -0.7);
  assert.deepEqual(formulas(model), { F: "k*(l + x)" });
});

test("a formula follows the nearest equilibrium from branch to branch", async () => {
  const model = await load(readFileSync(new URL("pendulum-pulled-aside.vw", textbook), "utf8"));
  assert.equal(formulas(model).phi, "atan(F/W)");
  model.set("phi", -2.5);
  assert.deepEqual(formulas(model), { phi: "atan(F/W) - pi", N: "-sqrt(F^2 + W^2)" });
});

test("a formula for one pose is dropped when the system leaves it", async () => {
  const model = await load(readFileSync(new URL("four-bar-in-one-pose.vw", textbook), "utf8"));
  model.drag(1, 0.05, 0.2, 0);
  const { value, expr } = model.solve().answers.M2;
  assert.ok(Number.isFinite(value));
  assert.equal(expr, null);
});

test("a question that is added gets its formula", async () => {
  const model = await load(caseNamed("ellipsograph").source);
  model.solve();
  const name = model.ask("reaction B up");
  assert.deepEqual(formulas(model), { P: "Q*tan(phi)", [name]: "Q*tan(phi)" });
});

test("past the work limit, and for a transcendental root, there is the number alone", async () => {
  const link = (i) => `let m${i} = ${i} kg\ncoord q${i} = ${9 * i} deg\npoint A${i} = A${i - 1} + polar(1 m, q${i})
    rod A${i - 1} A${i}\nmass m${i} at A${i}\nforce 10 N at A${i} down`;
  const chain = `point A0 = (0, 0)\npin A0\n${[1, 2, 3, 4, 5, 6, 7, 8].map(link).join("\n")}\nfind a = acceleration A8 up`;
  for (const source of [chain, caseNamed("inverted-rod-with-coil").source]) {
    const [{ value, expr }] = Object.values((await load(source)).solve().answers);
    assert.ok(Number.isFinite(value));
    assert.equal(expr, null);
  }
});
