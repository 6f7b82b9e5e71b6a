// Every feature through the element and the studio, in milliseconds of the main thread's own processor time, with
// style, layout and paint. A cell is the whole action and, in brackets where it differs, its longest task.
// `node tests/bench/widget.js bars` keeps to the models whose names match that pattern.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { serve } from "../../scripts/serve.js";
import { findChromium } from "../../scripts/setup/browser.js";
import { explore, prepare, quiz, studio } from "./actions.js";
import { GALLERY, LARGE_MODELS, slowestProblems } from "./models.js";
import { BUDGET, median } from "./table.js";

/** The most that ten times the size may cost. */
const GROWTH = 15;

const wanted = ([name]) => new RegExp(process.argv[2] ?? "").test(name);
const COURSE = [...GALLERY, ...(await slowestProblems())].filter(wanted);
const LARGE = LARGE_MODELS.filter(wanted);

const { server, url } = await serve(join(import.meta.dirname, "../../dist"), 0);
const browser = await chromium.launch({ executablePath: findChromium() });

/** The tasks of each action that `run` marks. */
async function traced(page, run, source, retakes = 2) {
  await browser.startTracing(page, { categories: ["devtools.timeline", "disabled-by-default-devtools.timeline"] });
  await page.evaluate(run, source);
  const events = JSON.parse(await browser.stopTracing()).traceEvents.sort((a, b) => a.ts - b.ts);
  const marks = events.filter(({ name, args }) => name === "TimeStamp" && args.data.message.startsWith("action:"));
  // Now and then a trace lacks the mark that ends its last action.
  if (marks.length % 2 && retakes) return traced(page, run, source, retakes - 1);
  const tasks = events.filter(
    ({ name, pid, tid }) => name === "RunTask" && pid === marks[0].pid && tid === marks[0].tid,
  );
  const times = {};
  for (const [i, { ts, args }] of marks.entries()) {
    const action = args.data.message.slice("action:".length);
    if (!action) continue;
    const own = tasks.filter((task) => task.ts > ts && task.ts < marks[i + 1].ts).map(({ tdur = 0 }) => tdur / 1000);
    times[action] = { whole: own.reduce((sum, ms) => sum + ms, 0), longest: Math.max(...own) };
  }
  return times;
}

const results = {};
for (const [path, runs] of [
  ["bench.html", [explore, quiz]],
  ["en/studio.html", [studio]],
]) {
  const page = await browser.newPage({ viewport: { width: 1100, height: 1000 } });
  const body =
    '<!doctype html><meta charset="utf-8"><script type="module" src="virtual-work.js"></script><main></main>';
  await page.route(`${url}bench.html`, (route) => route.fulfill({ contentType: "text/html", body }));
  await page.goto(url + path, { waitUntil: "networkidle" });
  await page.evaluate(prepare);
  // So that no model pays for fetching and compiling the code: `first-figure` times that.
  for (const name of ["two-rods", "multi-span-beam"])
    for (const run of runs) await page.evaluate(run, readFileSync(`www/examples/${name}.vw`, "utf8"));
  for (const [name, source] of [...COURSE, ...LARGE])
    for (const run of runs) results[name] = { ...results[name], ...(await traced(page, run, source)) };
  await page.close();
}
await browser.close();
server.close();

const cell = ({ whole, longest }) => `${whole.toFixed(0)}${longest < 0.8 * whole ? ` (${longest.toFixed(0)})` : ""}`;
const table = {};
const missed = [];
for (const action of new Set(Object.values(results).flatMap(Object.keys))) {
  const course = COURSE.flatMap(([name]) => (results[name][action] ? { name, ...results[name][action] } : []));
  const over = (pick) =>
    cell({ whole: pick(course.map(({ whole }) => whole)), longest: pick(course.map(({ longest }) => longest)) });
  table[action] = course.length
    ? { "course, median": over(median), "course, worst": over((all) => Math.max(...all)) }
    : {};
  for (const { name, longest } of course)
    if (longest > BUDGET) missed.push(`${action}, ${name}: ${longest.toFixed(0)} ms`);
  for (const [name, , tenth] of LARGE) {
    const [own, smaller] = [results[name][action], results[tenth]?.[action]];
    if (own) table[action][name] = cell(own);
    if (own?.whole > Math.max(BUDGET, GROWTH * smaller?.whole))
      missed.push(`${action}, ${name}: ${(own.whole / smaller.whole).toFixed(0)} times ${tenth}`);
  }
}
console.log(`${COURSE.length} course-sized models`);
console.table(table);
console.log(missed.length ? `missed:\n  ${missed.join("\n  ")}` : "all targets met");
process.exitCode = missed.length ? 1 : 0;
