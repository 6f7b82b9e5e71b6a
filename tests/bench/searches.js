// The search for equilibrium on small models of the kinds that it finds hardest, in milliseconds.
// Each time is the median of five runs, each on a model loaded afresh. An argument picks models by name.
import { chain } from "../support/large.js";
import { fiveHungRods, fourAngleLoop } from "../support/loops.js";
import { model } from "../support/models.js";
import { BUDGET, median } from "./table.js";

const MODELS = {
  "five angles of a chain": chain(5),
  "six angles of a chain": chain(6),
  "two angles of a five-bar loop": `coord a = 100 deg; coord b = 80 deg; point O = (0, 0); point Q = (1.5, 0)
    point A = polar(1, a); point B = Q + polar(1, b); point C near (0.75, 2); rod O A; rod Q B; pin O; pin Q
    rod A C length 1.4; rod B C length 1.4; force 2 at C down; force 1 at A right; force 0.5 at B left; find a, b`,
  "two angles of four hung rods": `coord a = -60 deg; coord b = -20 deg; point O = (0, 0); point Q = (3, 0)
    point A = polar(1, a); point B = A + polar(1, b); point C near (2.5, -0.9); pin O; pin Q
    rod O A; rod A B; rod B C length 1; rod C Q length 1
    weight 1 on O A; weight 1 on A B; weight 1 on B C; weight 1 on C Q; find a, b`,
  "three angles of five hung rods": fiveHungRods,
  "four angles of a loop": fourAngleLoop,
  "one angle, and one link that settles": `coord a = 20 deg; point O = (0, 0); point A = (sin(a), -cos(a))
    point B near (1, -1.7); pin O; rod O A; rod A B length 1; weight 1 on O A; weight 1 on A B
    force 1 at B right; find a`,
  "one angle, and three links that settle": `coord a = 20 deg; point O = (0, 0); point A = (sin(a), -cos(a))
    point B near (0.8, -1.8); point C near (1.4, -2.6); point D near (2.2, -3.2); pin O; rod O A
    rod A B length 1; rod B C length 1; rod C D length 1; weight 1 on O A; weight 1 on A B; weight 1 on B C
    weight 1 on C D; force 1 at D right; find a`,
  "a length and an angle, with a near point": `let b = 0.8; coord a = 50 deg; coord c = 10 deg; point O = (0, 0)
    point A = polar(1, a); point B near (2.5, 0); rod O A; rod A B length 2; pin O; slider B horizontal
    point Q = (0, 3); point L = Q - polar(b, c); point R = Q + polar(1, c); beam L Q R; pin Q
    force 3 at L down; force 2 at R down; force 1 at A up; force 1 at B right; find b, a`,
};

const table = {};
for (const [name, text] of Object.entries(MODELS).filter(([name]) => name.includes(process.argv[2] ?? ""))) {
  const times = [];
  let report;
  for (let run = 0; run < 5; run++) {
    const loaded = await model(text);
    const start = performance.now();
    report = loaded.solve();
    times.push(performance.now() - start);
    loaded.free();
  }
  if (report.diagnostics.length) throw new Error(`${name}: ${report.diagnostics[0].message}`);
  table[name] = { ms: Number(median(times).toPrecision(2)), equilibria: report.equilibria.length };
}
console.table(table);
const slow = Object.keys(table).filter((name) => table[name].ms > BUDGET);
console.log(slow.length ? `over ${BUDGET} ms: ${slow.join("; ")}` : "all targets met");
process.exitCode = slow.length ? 1 : 0;
