// What the engine tells the figure: what each symbol measures, what each constraint is, and what can be released.
import assert from "node:assert/strict";
import test from "node:test";
import { load } from "virtual-work/engine";
import { figures, sourceOf } from "../support/figures.js";

const named = (name) => load(sourceOf(name));
const near = (got, want, tolerance = 1e-6) => assert.ok(Math.abs(got - want) <= tolerance, `${got} is not ${want}`);
const dot = (a, b) => a.reduce((sum, each, i) => sum + each * b[i], 0);

/** Each measure as a line of text, such as `l: A B` or `phi: at B from 180° to A`. */
function measures(model) {
  const letter = (point) => model.outline().points[point] ?? "origin";
  const ray = (side) => ({ axis: `${side.quarters * 90}°`, point: letter(side.point) })[side.kind] ?? side.kind;
  return model.survey().measures.map(({ label, of }) => {
    if (of.kind === "angle") return `${label}: at ${letter(of.vertex)} from ${ray(of.from)} to ${ray(of.to)}`;
    if (of.kind === "radius") return `${label}: radius`;
    return `${label}: ${letter(of.from)} ${letter(of.to)}${of.axis === null ? "" : ` along ${"xyz"[of.axis]}`}`;
  });
}

for (const [name, expected] of Object.entries({
  ellipsograph: ["phi: at B from 180° to A", "l: A B"],
  "two-rods": ["phi: at O from 270° to C", "psi: at A from 270° to D", "a: O C", "a: C A", "b: A D", "b: D B"],
  "rolling-wheel": ["r: radius", "x: origin A along x"],
  "inclined-roller": [
    "beta: at B from 0° to joint",
    "45 deg: at C from 0° to load",
    "a: A C along x",
    "a: C D along x",
    "a: D B along x",
  ],
  "wall-bracket": ["alpha: at C from 0° to D", "l: A D along x", "l/2: D B along x"],
  "propped-cantilever": ["2 m: A C along x", "2 m: C B along x"],
})) {
  test(`the symbols of ${name} are found in its figure`, async () =>
    assert.deepEqual(measures(await named(name)), expected));
}

test("a length that equals a given by chance is not given its letter", async () => {
  const model = await load(
    "let a = 2 m\nlet b = 2 m\npoint A = (0, 0)\npoint C = (b, 0)\npoint B = (b + 2 m, 0)\nbeam A C B\nclamp A",
  );
  assert.deepEqual(measures(model), ["b: A C along x", "2 m: C B along x"]);
});

test("a wire is traced on its equation, over the whole range of its bead", async () => {
  const [{ line, solid }] = (await named("bead-on-wire")).survey().guises;
  for (const [x, y] of line) near(y, x * x, 2e-3);
  const xs = line.map(([x]) => x);
  assert.ok(!solid && Math.min(...xs) < -1 && Math.max(...xs) > 1);
});

test("a trough is one circle, solid on its outside", async () => {
  const [first, second] = (await named("plank-in-circular-trough")).survey().guises;
  for (const each of first.centre) near(each, 0);
  const [[x, y], [u, v]] = first.line;
  assert.ok(first.solid && x * v - y * u > 0, "it runs counter-clockwise, so its right is outside");
  assert.deepEqual(second.line, []);
});

test("a surface is traced on its equation, and its normal reaction opposes the loads", async () => {
  const model = await named("particle-on-surface");
  const places = model.survey().guises[0].grid.flat();
  assert.ok(places.length > 200);
  for (const [x, y, z] of places) near(z, x * x + (y * y) / 1.6, 5e-3);
  const [normal] = model.scene([]).joints[0].normals;
  for (const [i, each] of [-0.6, -0.25, 1].entries()) near(normal[i] * Math.hypot(0.6, 0.25, 1), each);
});

test("a screw, a skate and a log are known by their equations", async () => {
  const kinds = async (name) => (await named(name)).survey().guises.map(({ kind }) => kind);
  assert.deepEqual(await kinds("screw-press"), ["screw"]);
  assert.deepEqual(await kinds("skate"), ["skate"]);
  near((await named("sawbuck-holding-a-log")).survey().guises[0].radius, 0.5);
});

test("the ellipsograph turns about the corner of its rectangle", async () => {
  const [{ at }] = (await named("ellipsograph")).scene([0.1]).centres;
  near(at[0], 0.5 * Math.cos(Math.PI / 6));
  near(at[1], 0.25);
});

test("the ground acts on a rolling wheel at the point of contact", async () => {
  const model = await named("rolling-wheel");
  const [{ at }] = model.scene([], model.ask("reaction A right")).release.efforts;
  assert.deepEqual(at, [1, 0, 0]);
});

test("a label can be sent to one side, or left out", async () => {
  const model = await load(`${sourceOf("ellipsograph")}\nlabel A left\nlabel B none`);
  assert.deepEqual(model.survey().labels, [
    { point: 0, side: [-1, 0, 0] },
    { point: 1, side: null },
  ]);
});

test("no figure has a number that is not finite, and a survey leaves the pose alone", async () => {
  for (const { name, source } of figures) {
    const model = await load(source);
    const before = [...model.positions()];
    const dq = model.outline().freedoms.map(() => 0.01);
    JSON.stringify([model.survey(), model.scene(dq)], (key, value) => {
      assert.ok(typeof value !== "number" || Number.isFinite(value), `${name}: ${key}`);
      return value;
    });
    assert.deepEqual([...model.positions()], before, name);
    model.free();
  }
});

/** The work of the drawn force, taken as 1, on the pieces that it is drawn on. */
function drawnWork({ release, points }, motion) {
  const body = Number(release.part.split(":")[1]);
  const own = motion.pieces.filter((piece) => piece.points.includes(release.point));
  const work = ({ at, side, direction, ccw }, index) => {
    const point = release.point ?? points.findIndex((place) => place.every((each, i) => each === at[i]));
    const cut = own.filter((each) => each.body === body);
    // Beyond a section at the welded end of a beam lies the body that it is welded to.
    if (side && cut.length === 1)
      cut.splice(
        +(cut[0].points[0] !== point),
        0,
        own.find((each) => each.body !== body),
      );
    const piece = release.kind === "support" ? own[0] : cut[side ? index : 0];
    if (!direction) return ccw ? piece.rotation : -piece.rotation;
    const onPiece = release.kind === "section" || release.kind === "hinge";
    const moved = onPiece ? piece.displacements[piece.points.indexOf(point)] : motion.points[point].displacement;
    // The pin takes the opposite of a hinge's force.
    return dot(direction, moved) - (release.kind === "hinge" ? dot(direction, motion.points[point].displacement) : 0);
  };
  return release.efforts.reduce((sum, effort, index) => sum + work(effort, index), 0);
}

test("every release on offer can be asked, and its force is drawn in the sense that is solved for", async () => {
  let checked = 0;
  for (const { name, source } of figures) {
    const model = await load(source);
    for (const { question, part } of model.survey().releases) {
      const asked = model.ask(question);
      assert.ok(asked, `${name}: ${question}`);
      const scene = model.scene([], asked);
      const structure = model.outline().freedoms.length === 0;
      const cord = part.startsWith("joint") && scene.release.kind === "member";
      if (!structure || cord || !model.solve().answers[asked]) continue;
      const work = drawnWork(scene, model.virtualWork([1], asked));
      assert.ok(Math.abs(work - 1) < 1e-6, `${name}: ${question} does the work ${work}`);
      checked++;
    }
    model.free();
  }
  assert.ok(checked > 400, `${checked} releases`);
});
