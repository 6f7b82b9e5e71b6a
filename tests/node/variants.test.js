import assert from "node:assert/strict";
import { test } from "node:test";
import { caseNamed } from "../support/cases.js";
import { gallery, quiz } from "../support/quiz.js";

const SEEDS = Array.from({ length: 100 }, (_, i) => i + 1);
/** Marking a formula solves the problem several times over, so it is tried for fewer seeds. */
const FORMULA_SEEDS = 4;

const valuesOf = (model) => {
  const { givens, freedoms } = model.outline();
  return [...givens, ...freedoms].map(({ value, unit }) => Number((value / unit.factor).toPrecision(12)));
};

function assertMarks(model, names, seed) {
  const { answers, diagnostics } = model.solve();
  assert.deepEqual(Object.keys(answers), names, `seed ${seed}`);
  assert.ok(!diagnostics.some(({ severity }) => severity === "error"), `seed ${seed}`);
  for (const [name, { text, expr, value, range }] of Object.entries(answers)) {
    const verdict = (typed) => model.grade(name, typed).verdict;
    assert.equal(verdict(text), "correct", `seed ${seed}: ${name} = ${text}`);
    if (expr && seed <= FORMULA_SEEDS) assert.equal(verdict(expr), "correct", `seed ${seed}: ${name} = ${expr}`);
    if (Math.abs(value ?? range[0] ?? range[1]) < 1e-9) continue;
    const off = text.replace(/(?<![\d.])\d[\d.]*(?![\d.]*\/)/, (digits) =>
      (digits * (seed % 2 ? 1.05 : 0.95)).toFixed(8),
    );
    assert.equal(verdict(off), "wrong", `seed ${seed}: ${name} = ${off}, not ${text}`);
  }
}

for (const { name, source } of gallery) {
  test(`${name}: 100 seeds give round givens, and an answer that is right typed back and wrong by 5%`, async () => {
    const written = quiz.read(source, 0);
    const [names, before] = [Object.keys(written.solve().answers), valuesOf(written)];
    const drawn = new Set();
    for (const seed of SEEDS) {
      const model = quiz.read(source, seed);
      const values = valuesOf(model);
      const declared = model.outline().freedoms.findIndex(({ name }) => name.includes("_"));
      const own = values.slice(0, declared < 0 ? undefined : model.outline().givens.length + declared);
      for (const [i, value] of own.entries())
        assert.ok(value === before[i] || value === Number(value.toPrecision(3)), `seed ${seed}: ${value} is not round`);
      assert.notDeepEqual(values, before, `seed ${seed}`);
      drawn.add(values.join());
      assertMarks(model, names, seed);
      model.free();
    }
    assert.ok(drawn.size >= 25, `only ${drawn.size} different problems`);
  });
}

for (const kind of ["beam", "truss"]) {
  test(`every random ${kind} is new, determinate and marked`, async () => {
    const sources = new Set();
    for (const seed of SEEDS) {
      const source = quiz.randomSource(kind, seed);
      const model = quiz.read(source, seed);
      const { dof, redundant } = model.solve();
      assert.deepEqual([dof, redundant], [0, 0], source);
      assertMarks(model, [model.outline().questions[0].name], seed);
      sources.add(source);
    }
    assert.ok(sources.size >= 99);
  });
}

test("a seed gives the same problem in every release, since a class may be halfway through it", async () => {
  const { source } = caseNamed("ellipsograph");
  assert.deepEqual(valuesOf(quiz.read(source, 0)), [0.5, 100, 30]);
  assert.deepEqual(valuesOf(quiz.read(source, 7)), [0.65, 50, 30]);
  const [one, same, other] = ["class 2B", "class 2B", "class 2C"].map((seed) => quiz.read(source, quiz.seedOf(seed)));
  assert.deepEqual(valuesOf(one), valuesOf(same));
  assert.notDeepEqual(valuesOf(one), valuesOf(other));
});
