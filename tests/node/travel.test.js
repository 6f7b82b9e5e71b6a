// Hazard: a drag that passes a limit of travel, or ±180°.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAllNear, assertNear, deg, distance, model } from "../support/models.js";

const value = (loaded, freedom = 0) => loaded.outline().freedoms[freedom].value;
/** The rod is shorter than the crank, which can go no further than 30° each way. */
const rocker = (kind) => `${kind} phi = 10 deg; point O = (0, 0); point A = polar(2, phi); point B near (3, 0)
  rod O A; rod A B length 1; pin O; slider B horizontal`;
const crank = (range = "") => `coord phi = 20 deg ${range}; point O = (0, 0); point A = polar(1, phi); rod O A; pin O`;

test("a coordinate stops at the limit of travel, and comes back on its branch", async () => {
  const loaded = await model(rocker("coord"));
  const start = loaded.positions();
  for (const sense of [1, -1]) {
    assertNear(loaded.set("phi", sense * 2), sense * 30 * deg, "the limit", 1e-6);
    assertNear(distance(loaded, 1, 2), 1, "the rod", 1e-9);
    assertNear(loaded.set("phi", 10 * deg), 10 * deg);
    assertAllNear(loaded.positions(), start, "positions", 1e-9);
  }
});

for (const kind of ["coord", "let"])
  test(`a drag stops at the limit of travel, and recovers, with \`${kind} phi\``, async () => {
    const loaded = await model(rocker(kind));
    loaded.drag(1, 0, 5);
    assertNear(loaded.positions()[3], 1, "the height of A", 1e-3);
    assertNear(distance(loaded, 1, 2), 1, "the rod", 1e-9);
    loaded.drag(1, 5, 0);
    assertAllNear(loaded.positions().slice(2, 4), [2, 0], "A", 1e-6);
  });

test("a drag stops where a formula ends, and recovers", async () => {
  const loaded = await model(`coord x = 0.5; point A = (x, 0); point B = (0, sqrt(1 - x^2))
    rod A B; slider A horizontal; slider B vertical`);
  loaded.drag(0, 3, 0);
  assertNear(value(loaded), 1, "x", 1e-4);
  loaded.drag(0, 0.6, 0);
  assertAllNear(loaded.positions(), [0.6, 0, 0, 0.8], "positions", 1e-6);
});

test("a drag stops at the end of a range, and recovers", async () => {
  const loaded = await model(crank("in 5 deg .. 85 deg"));
  loaded.drag(1, -1, 1);
  assertNear(value(loaded), 85 * deg);
  loaded.drag(1, 1, -1);
  assertNear(value(loaded), 5 * deg);
  loaded.drag(1, 1, 1);
  assertNear(value(loaded), 45 * deg, "phi", 1e-6);
});

test("one coordinate at the end of its range leaves the other free", async () => {
  const loaded = await model("coord x = 0 in -1 .. 1; coord y = 0 in -1 .. 1; point A = (x, y)");
  loaded.drag(0, 5, 0.5);
  assertAllNear(loaded.positions(), [1, 0.5], "A", 1e-6);
});

test("angles go on past ±180°, and a coil winds up", async () => {
  const loaded = await model(`${crank()}; coil 2 on O A rest 0; couple M on O A ccw; find M`);
  for (const degrees of [100, 179, 181, 300, 400, 300, 170, 50, -70, -179, -181, -300]) {
    loaded.drag(1, 2 * Math.cos(degrees * deg), 2 * Math.sin(degrees * deg));
    assertNear(value(loaded), degrees * deg, "phi", 1e-6);
    assertNear(loaded.solve().answers.M.value, 2 * degrees * deg, "M", 1e-5);
  }
});

test("a wheel rolls as far as it is dragged", async () => {
  const loaded = await model("point O = (0, 0); point K = (0, 1); wheel O radius 1 with K; roll O horizontal");
  loaded.drag(0, 20, 3);
  assertAllNear(loaded.positions(), [20, 0, 20 + Math.sin(20), Math.cos(20)], "positions", 1e-5);
});

test("a weight is not dragged through its pulley", async () => {
  const loaded = await model(`point O = (0, 0); point A = (-1, -3); point B = (1, -2); wheel O radius 1; pin O
    slider A vertical; slider B vertical; cord A cw O to B`);
  loaded.drag(1, -1, -20);
  assert.ok(loaded.positions()[5] <= 1e-6, `B is at ${loaded.positions()[5]}`);
  loaded.drag(1, -1, -1);
  assertAllNear(loaded.positions().slice(2), [-1, -1, 1, -4], "positions", 1e-6);
});

test("an arm with no coordinates reaches what it can, and points at the rest", async () => {
  const loaded = await model("point O = (0, 0); point A = (1, 0); point B = (1, 1); rod O A; rod A B; pin O");
  for (const [target, reached] of [
    [
      [0, 1.5],
      [0, 1.5],
    ],
    [
      [-6, 8],
      [-1.2, 1.6],
    ],
    [
      [-1, 0.2],
      [-1, 0.2],
    ],
  ]) {
    loaded.drag(2, ...target);
    assertAllNear(loaded.positions().slice(4), reached, "B", 1e-3);
  }
});

test("a particle is dragged over its surface in space", async () => {
  const loaded = await model("point A = (0.6, 0, 0.8); constraint len(A) = 1");
  loaded.drag(0, 0, 3, -4);
  assertAllNear(loaded.positions(), [0, 0.6, -0.8], "A", 1e-5);
});

test("a structure is not moved by a drag", async () => {
  const loaded = await model("point A = (0, 0); point B = (2, 0); point C = (1, 0); rod A C; rod C B; pin A; pin B");
  loaded.drag(2, 1, 1);
  assertAllNear(loaded.positions(), [0, 0, 2, 0, 1, 0], "positions", 1e-5);
});

test("a spring is not shrunk to nothing, where its force would have no direction", async () => {
  const loaded = await model(`coord x = 1; point O = (0, 0); point A = (x, 0); pin O; slider A horizontal
    spring O A stiffness 10 rest 2; force P at A left; find P`);
  assertNear(loaded.set("x", 0), 0, "x", 1e-6);
  assertNear(loaded.solve().answers.P.value, 20);
});

test("a stray point does not let a drag leave a range", async () => {
  const loaded =
    await model(`coord theta = 30 deg in 0 .. 90 deg; point O = (0, 0); point A = (sin(theta), 0); point B = (0, cos(theta))
    rod A B; slider A horizontal; slider B vertical`);
  for (const _ of [1, 2, 3]) loaded.drag(2, 0, -2);
  assertAllNear(loaded.positions(), [0, 0, 1, 0, 0, 0], "positions");
});
