// Hazard: a start with joints in line.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertNear, assertReport, deg, distance, model, solve } from "../support/models.js";

const stretched = `coord x = 4; point O = (0, 0); point B = (x, 0); point A near (1, 0)
  rod O A length 1; rod A B length 3; pin O; slider B horizontal`;

test("a slider-crank leaves its dead centre, driven by the slider", async () => {
  const loaded = await model(stretched);
  assertNear(loaded.set("x", 5), 4, "x", 1e-6);
  assert.equal(loaded.set("x", 3), 3);
  assertNear(distance(loaded, 1, 2), 3);
});

for (const [name, text] of [
  ["a coordinate", stretched],
  ["none", stretched.replace("coord", "let")],
])
  for (const [point, x, y] of [
    [1, 3, 0],
    [2, 0, 1],
  ])
    test(`a slider-crank with ${name} is dragged out of its dead centre by point ${point}`, async () => {
      const loaded = await model(text);
      loaded.drag(point, x, y);
      assertNear(loaded.positions()[2 * point], x, "x", 1e-4);
      assertNear(distance(loaded, 1, 2), 3);
    });

test("a straight arm folds when its end is pushed in", async () => {
  const loaded = await model("point O = (0, 0); point A = (1, 0); point B = (2, 0); rod O A; rod A B; pin O");
  loaded.drag(2, 1, 0);
  assertNear(loaded.positions()[4], 1, "x", 1e-4);
});

test("a flat parallelogram opens", async () => {
  const loaded =
    await model(`coord phi = 0 deg; point O = (0, 0); point D = (4, 0); point A = polar(2, phi); point B near (6, 0)
    rod O A; rod A B length 4; rod D B length 2; pin O; pin D`);
  assert.equal(loaded.solve().dof, 2);
  assertNear(loaded.set("phi", 40 * deg), 40 * deg);
  assertNear(distance(loaded, 2, 3), 4);
  assert.equal(loaded.solve().dof, 1);
});

test("a ratio that is infinite in the pose is refused, and the pose is named", async () => {
  const report = await solve(`${stretched}; find k = delta A up per x`);
  assertReport(report, { errors: ["indeterminate"] });
  assert.match(report.diagnostics[0].message, /joints in line/);
});

test("an answer comes back after a dead centre is passed", async () => {
  const loaded = await model(`coord phi = 30 deg; point O = (0, 0); point A = polar(1, phi); rod O A; pin O
    couple 1 on O A ccw; force P at A right; find P`);
  loaded.set("phi", 0);
  assertReport(loaded.solve(), { errors: ["no-equilibrium"] });
  assert.match(loaded.solve().diagnostics[0].message, /dead centre/);
  loaded.set("phi", -30 * deg);
  assertReport(loaded.solve(), { P: -2 });
});
