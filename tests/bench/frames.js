// A frame: turn the crank about a degree, solve from the last pose, read every position into JavaScript.
import { createRequire } from "node:module";
import { load } from "../../dist/node/engine.js";
import { model, poseError, source, tipAt } from "./mechanisms.js";
import { median, report } from "./table.js";

async function ours(m) {
  const mechanism = await load(source(m));
  return (deg) => {
    mechanism.set("phi", (deg * Math.PI) / 180);
    return mechanism.positions();
  };
}

async function planegcs(m) {
  const { make_gcs_wrapper, Algorithm, DebugMode } = await import("@salusoft89/planegcs");
  const w = await make_gcs_wrapper();
  w.debug_mode = DebugMode.NoDebug;
  const start = m.pose(m.angle(0)),
    id = (i) => `p${i}`;
  const constraints = [
    ...m.bars.map(([i, j, distance]) => ({ type: "p2p_distance", p1_id: id(i), p2_id: id(j), distance })),
    ...m.mids.map(([c, i, j]) => ({ type: "p2p_symmetric_ppp", p1_id: id(i), p2_id: id(j), p_id: id(c) })),
    ...m.sliders.map((i) => ({ type: "coordinate_y", p_id: id(i), y: 0 })),
  ];
  w.push_primitives_and_params([
    ...start.map(([x, y], i) => ({ id: id(i), type: "point", x, y, fixed: i === m.tip || m.fixed.includes(i) })),
    ...constraints.map((c, i) => ({ id: `c${i}`, ...c })),
  ]);
  // Use the raw system: the wrapper's apply_solution() also rebuilds every primitive object.
  const gcs = w.gcs,
    slot = start.map((_, i) => w.p_param_index.get(id(i)));
  return (deg) => {
    tipAt(m, deg).forEach((v, axis) => {
      gcs.set_p_param(slot[m.tip] + axis, v, true);
    });
    gcs.solve_system(Algorithm.DogLeg);
    gcs.apply_solution();
    return slot.map((s) => [gcs.get_p_param(s), gcs.get_p_param(s + 1)]);
  };
}

async function slvs(m) {
  const s = await createRequire(import.meta.url)("slvs")();
  const GIVEN = 1,
    SOLVED = 2;
  let points = m.pose(m.angle(0));
  // The npm build has no setParamValue, so the sketch is rebuilt each frame from the last pose.
  return (deg) => {
    points[m.tip] = tipAt(m, deg);
    s.clearSketch();
    const plane = s.addBase2D(GIVEN);
    const p = points.map(([x, y], i) => s.addPoint2D(i === m.tip || m.fixed.includes(i) ? GIVEN : SOLVED, x, y, plane));
    for (const [i, j, len] of m.bars) s.distance(SOLVED, p[i], p[j], len, plane);
    for (const [c, i, j] of m.mids) s.midpoint(SOLVED, p[c], s.addLine2D(SOLVED, p[i], p[j], plane), plane);
    for (const i of m.sliders) s.horizontal(SOLVED, s.addLine2D(SOLVED, p[0], p[i], plane), plane, s.E_NONE);
    s.solveSketch(SOLVED, false);
    points = p.map((e) => [s.getParamValue(e, 0), s.getParamValue(e, 1)]);
    return points;
  };
}

const pairs = (p) =>
  Array.isArray(p[0]) ? p : Array.from({ length: p.length / 2 }, (_, i) => [p[2 * i], p[2 * i + 1]]);

function time(m, step) {
  let k = 0,
    error = 0;
  for (const end = performance.now() + 250; k < 1 || (k < 20000 && performance.now() < end);) step(m.angle(++k));
  const samples = [];
  for (const end = performance.now() + 800; samples.length < 3 || (samples.length < 3600 && performance.now() < end);) {
    const deg = m.angle(++k),
      start = performance.now(),
      points = step(deg);
    samples.push(performance.now() - start);
    error = Math.max(error, poseError(m, pairs(points), deg));
  }
  return { ms: median(samples), error };
}

const names =
  process.argv.length > 2 ? process.argv.slice(2) : ["fourbar", "jansen", "scissor10", "scissor50", "scissor200"];
const rows = [];
for (const name of names) {
  const m = model(name),
    cells = m.mids.length / 2,
    mine = time(m, await ours(m));
  // planegcs runs out of memory past 120 cells, and is far behind SolveSpace well before that.
  const rivals = [];
  for (const peer of cells > 60 ? [slvs] : [planegcs, slvs])
    rivals.push({ peerName: peer.name, peer: time(m, await peer(m)).ms });
  rows.push({
    name,
    unit: "ms",
    ours: mine.ms,
    ...rivals.sort((a, b) => a.peer - b.peer)[0],
    target: cells >= 200 ? 100 : cells >= 50 ? 30 : cells >= 10 ? 10 : 2,
    fault: mine.error < 1e-8 * Math.max(1, cells) ? undefined : `pose off by ${mine.error}`,
  });
}
report(rows);
