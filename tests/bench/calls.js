// The slowest calls to the engine, over every course-sized model in the repository. Arguments pick models by name.
// Each time is the least of two runs, each on a model loaded afresh.
import { readdirSync, readFileSync } from "node:fs";
import { load } from "../../dist/node/engine.js";
import { callEverything } from "../support/calls.js";
import { chain } from "../support/large.js";
import { BUDGET } from "./table.js";

const models = [["chain of three", chain(3)]];
for (const folder of ["www", "tests/cases", "tests/figures", "tests/textbook", "crates/tutor/tests/models"])
  for (const file of readdirSync(folder, { recursive: true }).filter((name) => name.endsWith(".vw")))
    models.push([`${folder}/${file}`, readFileSync(`${folder}/${file}`, "utf8")]);
for (const file of readdirSync("tests/problems"))
  for (const [name, text] of (await import(`../problems/${file}`)).problems)
    models.push([`${file}: ${name}`, text.replaceAll(/; */g, "\n")]);

async function once(source) {
  const start = performance.now();
  const model = await load(source);
  const times = [["load", performance.now() - start]];
  callEverything(model, (name, action) => {
    const start = performance.now();
    const result = action();
    times.push([name, performance.now() - start]);
    return result;
  });
  model.free();
  return times;
}

const picked = process.argv.slice(2);
const rows = [];
for (const [model, source] of models) {
  if (picked.length && !picked.some((part) => model.includes(part))) continue;
  const [first, second] = [await once(source), await once(source)];
  rows.push(...first.map(([call, ms], index) => ({ call, model, ms: Math.min(ms, second[index][1]) })));
}
rows.sort((a, b) => b.ms - a.ms);
const worst = {};
for (const { call, model, ms } of rows) {
  worst[call] ??= { ms: Number(ms.toPrecision(2)), model, "over 20 ms": 0 };
  if (ms > 20) worst[call]["over 20 ms"]++;
}
console.table(worst);
const slow = rows.filter(({ ms }) => ms > BUDGET);
for (const { call, model, ms } of slow) console.log(`${model}: ${call} takes ${Math.round(ms)} ms`);
console.log(`${rows.length} calls: ${slow.length ? `${slow.length} over ${BUDGET} ms` : "all targets met"}`);
process.exitCode = slow.length ? 1 : 0;
