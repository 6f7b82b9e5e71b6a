// From the model's text to the closed form: load() and solve(), on a text not seen before.
import { execFileSync } from "node:child_process";
import { load } from "../../dist/node/engine.js";
import { caseNamed } from "../support/cases.js";
import { evaluate } from "../support/formula.js";
import { median, report } from "./table.js";

/** Ten panels, 37 members, a load on each inner bottom joint; asks for the mid top chord. */
function pratt() {
  const span = (lo, hi, line) => Array.from({ length: hi - lo + 1 }, (_, i) => line(lo + i));
  return [
    "let a = 4 m",
    "let h = 3 m",
    "let P = 10 kN",
    span(0, 10, (i) => `point B${i} = (${i} a, 0)`),
    span(1, 9, (i) => `point T${i} = (${i} a, h)`),
    span(0, 9, (i) => `rod B${i} B${i + 1}`),
    span(1, 8, (i) => `rod T${i} T${i + 1}`),
    span(1, 9, (i) => `rod B${i} T${i}`),
    "rod B0 T1",
    "rod B10 T9",
    span(1, 4, (i) => `rod T${i} B${i + 1}`),
    span(6, 9, (i) => `rod T${i} B${i - 1}`),
    "pin B0",
    "roller B10",
    span(1, 9, (i) => `force P at B${i} down`),
    "find N = tension T4 T5",
  ]
    .flat()
    .join("\n");
}

const chapter = (name, unknown) => [name, caseNamed(name).source, unknown, caseNamed(name).expected.samples[1], 10];
const cases = [
  chapter("ellipsograph", "P"),
  chapter("slider-crank", "M"),
  chapter("two-rods", "phi"),
  ["pratt-truss", pratt(), "N", { symbols: { a: 2, h: 5, P: 7 }, answers: { N: -35 } }, 300],
];
const sympy = JSON.parse(execFileSync("python3", [`${import.meta.dirname}/sympy_times.py`]));
const rows = [];
for (const [name, text, unknown, sample, target] of cases) {
  const samples = [];
  let answer;
  for (let run = 0; run < 15; run++) {
    const start = performance.now();
    answer = (await load(`${text}\nlet unused${run} = 1`)).solve().answers[unknown];
    samples.push(performance.now() - start);
  }
  const right = answer?.expr && Math.abs(evaluate(answer.expr, sample.symbols) / sample.answers[unknown] - 1) < 1e-6;
  rows.push({
    name,
    unit: "ms",
    ours: median(samples),
    peer: sympy[name],
    peerName: "SymPy",
    target,
    fault: right ? undefined : JSON.stringify(answer ?? null),
  });
}
report(rows);
