// Every feature of the engine module, on small and large models, in milliseconds. There is no peer for most of them.
// Each time is the median of five runs, each on a model loaded afresh, so nothing comes from a cache.
import { execFileSync } from "node:child_process";
import { load } from "../../dist/node/engine.js";
import { caseNamed } from "../support/cases.js";
import { beam, chain, scrambled, truss } from "../support/large.js";
import { BUDGET, median } from "./table.js";

const COURSE = ["ellipsograph", "two-rods", "multi-span-beam", "steelyard", "four-bar", "rough-sleeve", "atwood"];
const MODELS = {
  ...Object.fromEntries(COURSE.map((name) => [name, caseNamed(name).source])),
  "chain, 3 angles": chain(3),
  "truss, 101 bars": truss(26, scrambled),
  "truss, 1,001 bars": truss(251, scrambled),
  "beam, 20 spans": beam(20, scrambled),
  "beam, 200 spans": beam(200, scrambled),
};

/** Each is given the solved model, with the names of its first question and freedom. */
const FEATURES = {
  figure: (model) => [model.survey(), model.scene([1])],
  geometric: (model) => model.steps("en", "geometric"),
  analytical: (model) => model.steps("en", "analytical"),
  plots: (model, question, freedom) =>
    freedom ? [model.curve(question, freedom), model.potential(freedom)] : model.influence(question),
  marking: (model, question) => model.grade(question, "12.3"),
  variant: (model) => model.vary(7),
};

async function timed(action) {
  const start = performance.now();
  const result = await action();
  return [performance.now() - start, result];
}

async function once(source) {
  const times = {};
  let model;
  [times.load, model] = await timed(() => load(source));
  [times.solve] = await timed(() => model.solve());
  const { questions, freedoms } = model.outline();
  for (const [feature, run] of Object.entries(FEATURES))
    [times[feature]] = await timed(() => run(model, questions[0].name, freedoms[0]?.name));
  model.free();
  [times.command] = await timed(() => execFileSync("node", ["dist/node/cli.js", "solve", "-"], { input: source }));
  return times;
}

const table = {};
for (const [name, source] of Object.entries(MODELS)) {
  const runs = [];
  for (let run = 0; run < 5; run++) runs.push(await once(source));
  const typical = (feature) => [feature, Number(median(runs.map((run) => run[feature])).toPrecision(2))];
  table[name] = Object.fromEntries(Object.keys(runs[0]).map(typical));
}
console.table(table);
const slow = COURSE.flatMap((name) =>
  Object.entries(table[name])
    .filter(([feature, ms]) => feature !== "command" && ms > BUDGET)
    .map(([feature]) => `${name} ${feature}`),
);
console.log(slow.length ? `over ${BUDGET} ms: ${slow.join(", ")}` : "all targets met");
process.exitCode = slow.length ? 1 : 0;
