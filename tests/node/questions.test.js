import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { caseNamed, cases } from "../support/cases.js";
import { gallery, questionsFor, quiz } from "../support/quiz.js";

const { en, zh } = quiz.WORDS;
const ellipsograph = caseNamed("ellipsograph").source;
const only = (name, kind) => questionsFor(caseNamed(name).source, 0, kind).questions[0];
const ticked = ({ control, solution }) =>
  control.rows.flatMap(({ options }, row) =>
    options.filter((_, i) => (solution[row] >> i) & 1).map(({ label }) => label(en)),
  );

const CONCEPTS = `
question en "What is $δr$?" zh "$δr$ 是什么？"
right en "Infinitesimal" zh "无限小位移"
wrong en "Finite"
wrong zh "有限位移"
because "It is not."
question "Which do work?"
right "Springs"
right "Friction"
wrong "Smooth hinges"
`;

test("every model that has a figure gets a quiz whose own answers are right, and whose blanks are not", async () => {
  const random = [1, 2, 3, 4, 5, 6, 7, 8].map((seed) => ({
    name: seed,
    source: quiz.randomSource(seed % 2 ? "beam" : "truss", seed),
  }));
  const kinds = new Set();
  for (const [index, { name, source }] of [...cases, ...gallery, ...random].entries()) {
    const problem = quiz.readProblem(source, index % 3);
    if (!problem) continue;
    const hints = new quiz.Hints(problem);
    for (const question of quiz.questionsOf(problem, source)) {
      const { kind, control, solution, blank, prompt, note } = question;
      const where = `${name}: ${kind} ${solution}`;
      kinds.add(kind);
      if (kind !== "equation") assert.equal(question.mark(solution).verdict, "correct", where);
      assert.notEqual(question.mark(blank).verdict, "correct", where);
      assert.ok(hints.of(question, en).length, where);
      for (const words of [en, zh]) {
        const labels = control.rows?.flatMap(({ options }) => options.map(({ label }) => label(words))) ?? [];
        const text = [prompt(words), note?.(words) ?? "", ...labels].join("\n");
        assert.doesNotMatch(text, /undefined|NaN|%/, where);
        if (kind === "release") assert.equal(new Set(labels).size, labels.length, `${where} ${labels}`);
      }
    }
  }
  assert.deepEqual(
    [...kinds].sort(),
    Object.keys(quiz.KINDS)
      .filter((kind) => kind !== "concept")
      .sort(),
  );
});

test("the right choices are the book's", async () => {
  assert.deepEqual(ticked(only("skate", "constraint")), ["kinematic", "steady", "nonholonomic", "bilateral"]);
  assert.deepEqual(ticked(only("two-rods", "freedom")), ["2"]);
  assert.deepEqual(ticked(only("multi-span-beam", "release")), ["Take away the roller support at B"]);
  assert.deepEqual(ticked(only("truss-member", "release")), ["Cut the rod EF"]);
  assert.deepEqual(ticked(only("three-hinged-frame", "release")), [
    "Let the support at $B$ move horizontally, and no other way",
  ]);
  assert.equal(ticked(only("sleeve-and-spring", "forces"))[0], "spring DB");
  assert.match(ticked(only("ellipsograph-with-friction", "forces")).at(-1), /^friction/);
  assert.deepEqual(ticked(only("two-rods", "stability")), ["stable"]);
});

test("arrows are marked up to scale and sign, and the one at fault is named", async () => {
  const { mark } = only("ellipsograph", "displacement");
  // At 30°, A rises by cos 30° as B moves left by sin 30°.
  for (const right of [
    [90, 70, 180, 40],
    [270, 35, 0, 20],
  ])
    assert.equal(mark(right).verdict, "correct");
  const fault = (input) => [mark(input).mistake, ...mark(input).parts];
  assert.deepEqual(fault([90, 70, 135, 40]), ["direction", "point:1"]);
  for (const wrong of [
    [90, 70, 0, 40],
    [90, 50, 180, 50],
  ])
    assert.equal(fault(wrong)[0], "proportion");
  assert.deepEqual(fault([90, 0, 180, 0]), ["no-motion"]);
});

test("the centre of the ellipsograph's rod is at (l cos φ, l sin φ)", async () => {
  const { mark } = only("ellipsograph", "centre");
  assert.equal(mark([87, 50]).verdict, "correct");
  assert.deepEqual(mark([87, 20]).parts, ["point:0"]);
  assert.deepEqual(mark([0, 50]).parts, ["point:1"]);
});

test("a ratio may be a formula or a number, and an equation any multiple of the right one", async () => {
  const [ratio, equation] = [only("ellipsograph", "ratio"), only("ellipsograph", "equation")];
  const got = ({ mark }, text) => mark(text).mistake ?? mark(text).verdict;
  assert.equal(ratio.control.label, "δr_B/δr_A");
  for (const text of ["tan φ", "0.577", "1:√3", "δr_B/δr_A = tanφ"]) assert.equal(got(ratio, text), "correct", text);
  assert.equal(got(only("multi-span-beam", "ratio"), "2"), "inverted-ratio");
  for (const text of ["PδrA-QδrB=0", "QδrB-PδrA=0", "2PδrA=2QδrB"]) assert.equal(got(equation, text), "correct", text);
  assert.equal(got(equation, "0 δφ = 0"), "idle-equation");
  for (const text of ["0 = 0", "P = Q tan φ"]) assert.equal(got(equation, text), "unreadable");
});

test("concept questions come from the model, in both languages", async () => {
  const [one, several] = questionsFor(ellipsograph + CONCEPTS, 0, "concept").questions;
  assert.deepEqual(
    one.control.rows[0].options.map(({ label }) => label(zh)),
    ["无限小位移", "有限位移"],
  );
  assert.equal(one.mark([0b10]).feedback(zh), "It is not.");
  assert.deepEqual(
    [0b011, 0b001, 0b111].map((bits) => several.mark([bits]).verdict),
    ["correct", "wrong", "wrong"],
  );
  const stray = quiz.read(`${ellipsograph}\nright "x"`, 0);
  assert.match(stray.solve().diagnostics[0].message, /question/);
});

test("all right is exactly 100 for any number of questions, and anything less is not", async () => {
  const question = only("ellipsograph", "freedom");
  for (const count of [1, 3, 7, 11, 49, 300]) {
    const run = new quiz.Run(Array(count).fill(question));
    for (const item of run.items) {
      run.enter(item, question.solution);
      run.check(item);
    }
    assert.deepEqual(run.progress, { done: count, total: count, score: 100 });
    run.items[0].hints = 1;
    assert.ok(run.progress.score < 100);
  }
});

test("an unreadable answer costs no attempt, nor does a wrong one checked twice", async () => {
  const run = new quiz.Run([only("ellipsograph", "number")]);
  const attempts = ["Q tan(", "57.7", "60 N", undefined, "57.7 N"].map((text) => {
    if (text) run.enter(run.item, text);
    run.check(run.item);
    return run.item.attempts;
  });
  assert.deepEqual(attempts, [0, 0, 1, 1, 2]);
  assert.equal(run.progress.score, 50);
});

const stored = JSON.parse(readFileSync(new URL("../fixtures/progress-1.json", import.meta.url), "utf8"));
const resumed = async (source, kinds) => {
  const state = quiz.decode(stored.quizzes.lesson.state);
  const run = new quiz.Run(questionsFor(source, state.seed, kinds).questions, state);
  return run.items.map(({ question, status }) => `${question.kind} ${status}`);
};

test("progress stored in version 1 is still read", async () => {
  const statuses = ["freedom right", "concept right", "concept shown", "formula right", "number wrong"];
  assert.deepEqual(await resumed(ellipsograph + CONCEPTS, "freedom concept formula number"), statuses);
});

test("an edited lesson keeps the work that still matches", async () => {
  const edited =
    ellipsograph.replace("100 N", "300 N") + CONCEPTS.replace("Springs", "Coils").replace("It is not.", "No.");
  const statuses = ["forces open", "concept right", "concept open", "freedom right", "formula right", "number open"];
  assert.deepEqual(await resumed(edited, "forces concept freedom formula number"), statuses);
});

test("a state fits its limit by dropping texts, and keeps the score; a faulty one is no state", async () => {
  const question = only("ellipsograph", "formula");
  const questions = Array(20).fill(question);
  const run = new quiz.Run(questions);
  for (const item of run.items) {
    run.enter(item, `Q${" ".repeat(390)}tan φ`);
    run.check(item);
  }
  for (const limit of [4096, 800]) {
    const text = quiz.encode({ base: 0, seed: 0, at: 3, answers: run.answers }, limit);
    assert.ok(text.length <= limit);
    assert.equal(new quiz.Run(questions, quiz.decode(text)).progress.score, 100);
  }
  for (const text of ["", "null", "[]", '{"v":2}', '{"v":1,"base":0,"seed":-1,"at":0,"answers":{}}'])
    assert.equal(quiz.decode(text), undefined);
});

test("the worked solution's own equation is right, with the names that it brings in, and wrong with a sign changed", async () => {
  let count = 0;
  for (const { name, source } of [...cases, ...gallery]) {
    const problem = quiz.readProblem(source, 0);
    const question = problem && quiz.questionsOf(problem, source, "equation").find(({ kind }) => kind === "equation");
    if (!question) continue;
    const blocks = new quiz.Hints(problem).working(question, en).filter(({ kind }) => kind === "formulas");
    const equations = blocks
      .flatMap(({ spans }) => spans.map(({ text }) => text))
      .filter((text) => /δ.*= 0$/.test(text));
    for (const text of equations) assert.equal(question.mark(text).verdict, "correct", `${name}: ${text}`);
    // Where the answer is zero, as at an upright column, every term vanishes by itself.
    // And δs is right both as a spring's change of length and as the size of that.
    if (
      !equations.length ||
      equations[0].includes("δs") ||
      Math.abs(problem.report.answers[question.about].value) < 1e-9
    )
      continue;
    const changed = equations[0].startsWith("−") ? equations[0].slice(1) : `−${equations[0]}`;
    assert.equal(question.mark(changed).verdict, "wrong", `${name}: ${changed}`);
    count++;
  }
  assert.ok(count > 50);
});
