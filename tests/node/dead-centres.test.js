// Equilibria at the end of a coordinate's travel, where no generalized force vanishes.
import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "virtual-work/engine";
import { callEverything } from "../support/calls.js";
import { assertAllNear, assertNear, randomFrom, solve } from "../support/models.js";

const { sin, asin, acos, atan, PI } = Math;

const rocker = ({ crank = 2, coupler = 1, start = 0.1, slider = "" } = {}) =>
  `coord a = ${start} rad; point O = (0, 0); point A = polar(${crank}, a); point B near (${crank + coupler}, 0)
  rod O A; rod A B length ${coupler}; pin O; slider B horizontal ${slider}`;
const twoLinks = `coord a = 20 deg; coord b = 10 deg; point O = (0, 0); point A = polar(1, a); point C near (3, 0)
  point B = A + polar(0.9, b); rod O A; rod A B; rod B C length 1.2; pin O; slider C horizontal; force 1 at B down`;

const places = (equilibria) => equilibria.flatMap(({ coords }) => Object.values(coords));
const verdicts = (equilibria) => equilibria.map(({ stability }) => stability);

test("a rocker hangs from its coupler, or stands on it", async () => {
  const { equilibria, answers } = await solve(`${rocker()}; weight 1 on O A; find a; find N = tension A B`);
  assertAllNear(places(equilibria), [-PI / 6, PI / 6], "angles");
  assert.deepEqual(verdicts(equilibria), ["stable", "unstable"]);
  assertNear(answers.N.value, -0.5);
});

test("a rocker under any force rests along it, or at either end of its swing", async () => {
  for (let seed = 0; seed < 60; seed++) {
    const random = randomFrom(seed);
    const [coupler, aim] = [random(0.3, 0.999), random(-1.5, 1.5)];
    const end = asin(coupler);
    const { equilibria } = await solve(`${rocker({ crank: 1, coupler, start: random(-0.8, 0.8) * end })}
      force ${Math.cos(aim)} at A right; force ${sin(aim)} at A up; find a`);
    assertAllNear(places(equilibria), Math.abs(aim) < end ? [-end, aim, end] : [-end, end], `seed ${seed}`);
    const ends = [verdicts(equilibria)[0], verdicts(equilibria).at(-1)];
    assert.deepEqual(
      ends,
      [aim < -end, aim > end].map((pressed) => (pressed ? "stable" : "unstable")),
    );
  }
});

test("a couple turns a four-bar's rocker until the other two links are in line", async () => {
  const { equilibria } = await solve(`coord a = 60 deg; point O = (0, 0); point Q = (3, 0); pin O; pin Q
    point A = polar(1.5, a); point B near (2.5, 2); rod O A; rod A B length 1.5; rod Q B length 2
    couple 1 on O A ccw; find a`);
  assertAllNear(places(equilibria), [-acos(-1 / 9), acos(-1 / 9)], "angles");
  assert.deepEqual(verdicts(equilibria), ["unstable", "stable"]);
});

test("two rods are pulled straight", async () => {
  const { equilibria } = await solve(`coord x = 2; point O = (0, 0); point B = (x, 0); point A near (0.5, 0.9)
    rod O A length 1; rod A B length 1.6; pin O; slider B horizontal; force 1 at B right; find x`);
  assertAllNear(places(equilibria), [0.6, 2.6], "lengths");
  assert.deepEqual(verdicts(equilibria), ["unstable", "stable"]);
});

test("friction holds a coupler that is within its angle of the normal", async () => {
  const { answers } = await solve(`${rocker({ slider: "friction 0.2" })}; weight 1 on O A; find a`);
  const least = asin(Math.cos(atan(0.2)) / 2);
  assertAllNear(answers.a.ranges.flat(), [least, PI / 6, -PI / 6, -least], "ranges");
});

test("two links hang from a rod that stands upright", async () => {
  const { equilibria } = await solve(`${twoLinks}; force 0.5 at A right; find a, b`);
  const [dead, free] = [asin(0.3), atan(2)];
  const expected = [
    [dead - PI, -1],
    [-free, 1],
    [-dead, -1],
    [dead, 1],
    [PI - free, -1],
    [PI - dead, 1],
  ];
  assertAllNear(
    places(equilibria),
    expected.flatMap(([a, side]) => [a, (side * PI) / 2]),
    "angles",
  );
  assert.deepEqual(
    verdicts(equilibria).map((verdict) => verdict === "stable"),
    [false, false, true, false, false, false],
  );
});

test("a family of dead centres is listed once", async () => {
  const { equilibria } = await solve(`${twoLinks}; find a, b`);
  const at = (height) => equilibria.filter(({ coords: { a, b } }) => Math.abs(sin(a) + 0.9 * sin(b) - height) < 1e-7);
  assert.deepEqual([verdicts(at(-1.2)), verdicts(at(1.2))], [["neutral"], ["unstable"]]);
});

const open = (source) => load(source.replaceAll(";", "\n"));

test("the steps tell dead centres from roots, in both languages", async () => {
  const model = await open(`${rocker()}; weight 3 on O A; couple 2.8 on O A ccw; find a`);
  assert.equal(model.solve().equilibria.length, 4);
  assert.match(JSON.stringify(model.steps("en")), /has 2 roots.*At a dead centre/);
  assert.match(JSON.stringify(model.steps("zh")), /有 2 个根.*死点/);
});

test("no variation is called arbitrary in a dead centre", async () => {
  const { steps, withheld } = (await open(`${twoLinks}; force 0.5 at A right; find a, b`)).steps("en");
  assert.equal(withheld, 0);
  assert.match(JSON.stringify(steps), /At a dead centre/);
  assert.doesNotMatch(JSON.stringify(steps), /must vanish/);
});

test("every call works on a model that rests in a dead centre", async () => {
  for (const source of [`${rocker()}; weight 1 on O A; find a; find N = tension A B`, `${twoLinks}; find a, b`]) {
    const model = await open(source);
    callEverything(model, (name, action) => {
      const result = action();
      assert.doesNotMatch(JSON.stringify(result) ?? "", /NaN/, name);
      return result;
    });
  }
});

test("either dead centre is marked right", async () => {
  const model = await open(`${rocker()}; weight 1 on O A; find a`);
  assert.deepEqual(
    ["30°", "-30°", "0°"].map((text) => model.grade("a", text).verdict === "correct"),
    [true, true, false],
  );
});

test("the steps give each limit of friction its own way of slipping", async () => {
  const model = await open(`${rocker({ slider: "friction 0.2" })}; weight 1 on O A; find a`);
  const { blocks } = model.steps("en").steps.at(-1);
  const text = JSON.stringify(blocks)
    .match(/(?<="text":")[^"]*/g)
    .join("");
  assert.match(text, /right \(F_B = −\(1\/5\) N_B\):a = arcsin.*left \(F_B = \(1\/5\) N_B\):a = −arcsin/);
});
