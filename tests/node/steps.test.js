// The chapter's worked solutions are kept as snapshots. To renew them, run this with UPDATE_SNAPSHOTS=1, and read the diff.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import temml from "temml";
import { load } from "virtual-work/engine";
import { caseNamed, cases } from "../support/cases.js";

const bin = JSON.parse(readFileSync("package.json", "utf8")).bin["virtual-work"];
const steps = (args, input) => spawnSync(process.execPath, [bin, "steps", ...args], { input, encoding: "utf8" });

const plain = ({ blocks }) =>
  blocks
    .map(({ kind, spans }) => spans.map(({ text }) => text).join(kind === "formulas" || kind === "result" ? ";  " : ""))
    .join("\n");
const whole = (solution) => solution.steps.map(plain).join("\n");

/** Each solution by each method. A step that reads as it did before is left out. */
function transcript(model, lang) {
  const names = model.outline().questions.map(({ name }) => name);
  const told = new Set();
  for (const name of names.length ? names : [undefined])
    for (const method of model.steps(lang, undefined, name).methods) {
      const solution = model.steps(lang, method, name);
      told.add(`== ${solution.questions.join(", ")}: ${method}`);
      for (const step of solution.steps) told.add(`${step.number}. ${step.title}\n${plain(step)}`);
    }
  return `${[...told].join("\n\n")}\n`;
}

for (const { name, source } of cases.filter(({ group }) => group === "chapter"))
  test(`the steps of ${name} read as they did`, async () => {
    const model = await load(source);
    for (const lang of ["en", "zh"]) {
      const file = `tests/snapshots/steps/${name}.${lang}.txt`;
      if (process.env.UPDATE_SNAPSHOTS) writeFileSync(file, transcript(model, lang));
      assert.equal(transcript(model, lang), readFileSync(file, "utf8"));
    }
  });

test("the beam's chain of ratios is the book's, by both methods", async () => {
  const model = await load(caseNamed("multi-span-beam").source);
  for (const method of ["geometric", "analytical"])
    assert.match(plain(model.steps("en", method).steps[2]), /\(1\/2\) δ[\s\S]*\(11\/8\) δ[\s\S]*\(11\/96\) δ/);
});

test("the steps after a move are those of a model that starts there", async () => {
  const { source } = caseNamed("slider-crank");
  const moved = await load(source);
  for (const degrees of [20, 130, 200, 310]) {
    moved.set("phi", (degrees * Math.PI) / 180);
    const fresh = await load(source.replace("50 deg", `${degrees} deg`));
    assert.equal(whole(moved.steps("en", "geometric", "M")), whole(fresh.steps("en", "geometric", "M")));
  }
});

test("points without a formula give numbers, and the steps say so", async () => {
  const text = whole((await load(caseNamed("four-bar").source)).steps());
  assert.match(text, /δθ_DB = δr_B\/DB = 0\.1795 δφ[\s\S]*given in numbers[\s\S]*M₂ = 5\.571M₁ = 55\.71 N·m/);
});

test("a question without an answer ends in its diagnosis, and in no result", async () => {
  for (const name of ["propped-cantilever", "dead-centre", "cord-would-push", "beam-on-rollers"]) {
    const model = await load(caseNamed(name).source);
    const last = model.steps("zh").steps.at(-1);
    assert.ok(plain(last).includes(model.solve("zh").diagnostics[0].message), name);
    assert.ok(
      last.blocks.every(({ kind }) => kind !== "result"),
      name,
    );
  }
});

test("the slip that friction opposes is the one that happens", async () => {
  const model = await load(readFileSync("crates/tutor/tests/models/sliding-block.vw", "utf8"));
  for (const name of ["a", "N"])
    assert.match(whole(model.steps("en", "geometric", name)), /A slides down and to the right/);
  model.set("mu", 0.9);
  assert.match(whole(model.steps("en", "geometric", "a")), /nothing slides:\na = 0/);
});

test("a model that is too large gets its result alone", async () => {
  const names = Array.from({ length: 130 }, (_, index) => `P${index}`);
  const points = names.map((name, index) => `point ${name} = (${index}, 0)`);
  const rest = [`beam ${names.join(" ")}`, "clamp P0", "force 2 at P129 down", "find M = reaction P0 ccw"];
  assert.match(whole((await load([...points, ...rest].join("\n"))).steps()), /up to 120 points[\s\S]*M = 258$/);
});

test("the command prints every question once, in each format", () => {
  const { file } = caseNamed("truss-member");
  const text = steps([file, "--lang", "zh", "--method", "analytical"]);
  assert.equal(text.status, 0);
  assert.deepEqual(text.stdout.match(/⇒ N./g), ["⇒ N₁", "⇒ N₂"]);
  assert.match(text.stdout, /对约束方程取变分/);
  assert.match(steps([file, "--format", "markdown"]).stdout, /^## 4\. The equation of virtual work$[\s\S]*^\$\$$/m);
  assert.match(steps([file, "--format", "latex"]).stdout, /\\boxed\{N_\{1\} = \\frac\{/);
  assert.equal(steps([caseNamed("two-rods").file]).stdout.match(/1\. The system/g).length, 1);
});

test("the command refuses an unknown method or format, and keeps a title as text", () => {
  const { file, source } = caseNamed("ellipsograph");
  for (const option of ["--method", "--format"]) {
    const run = steps([file, option, "magic"]);
    assert.deepEqual([run.status, run.stdout], [2, ""]);
    assert.match(run.stderr, /takes one of/);
  }
  const titled = source.replace('"Ellipsograph"', '"50% <b> $x_1$"');
  assert.match(
    steps(["-", "--format", "latex"], titled).stdout,
    /50\\% \\textless\{\}b\\textgreater\{\} \\\$x\\_1\\\$/,
  );
  assert.match(steps(["-", "--format", "markdown"], titled).stdout, /50% \\<b\\> \\\$x\\_1\\\$/);
});

test("every formula is LaTeX that parses, and MathML whose tags close", async () => {
  let count = 0;
  for (const { source } of cases) {
    const model = await load(source);
    for (const method of model.outline() ? model.steps().methods : [])
      for (const { latex, mathml } of model
        .steps("en", method)
        .steps.flatMap(({ blocks }) => blocks.flatMap(({ spans }) => spans))) {
        if (latex === undefined) continue;
        temml.renderToString(latex, { throwOnError: true });
        const open = [];
        for (const [, closing, tag] of mathml.matchAll(/<(\/?)(\w+)/g))
          closing ? assert.equal(open.pop(), tag, mathml) : open.push(tag);
        assert.deepEqual(open, [], mathml);
        count++;
      }
  }
  assert.ok(count > 3000, `${count}`);
});
