// Every position of equilibrium, and its stability, against a dense search of the potential energy.
import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "virtual-work/engine";
import { caseNamed } from "../support/cases.js";
import { fiveHungRods, fourAngleLoop } from "../support/loops.js";
import { assertAllNear, assertNear, randomFrom, solve } from "../support/models.js";

const COUNT = Number(process.env.LINKAGES ?? 25);
const { sin, cos, hypot, sqrt, PI } = Math;
/** Seeds with a spring almost crushed to a point, or with equilibria crowded in the valley of a stiff one. */
const HARD = [113, 454, 1209];
const STEP = 1e-5;

const nudged = (q, axis, step) => q.map((value, index) => value + (index === axis ? step : 0));
const slope = (f, axis, step) => (q) => (f(nudged(q, axis, step)) - f(nudged(q, axis, -step))) / (2 * step);
const gap = (a, b) => hypot(...a.map((value, axis) => sin((value - b[axis]) / 2)));

/** The stationary points of an energy in one or two angles, by Newton's method from a fine grid. */
function stationary(energy, axes) {
  const gradient = [0, 1].map((axis) => slope(energy, axis, STEP));
  const hessian = (q) => [
    slope(gradient[0], 0, 1e-4)(q),
    slope(gradient[0], 1, 1e-4)(q),
    axes > 1 ? slope(gradient[1], 1, 1e-4)(q) : 1,
  ];
  const [found, count] = [[], axes > 1 ? 24 : 200];
  for (let start = 0; start < count ** axes; start++) {
    let q = [start % count, Math.floor(start / count)].slice(0, axes).map((index) => (2 * PI * index) / count);
    for (let round = 0; round < 12; round++) {
      const [[a, b, c], [u, v]] = [hessian(q), gradient.map((part) => part(q))];
      const step = [c * u - b * v, a * v - b * u].map((part) => part / (a * c - b * b));
      q = q.map((value, axis) => value - step[axis]);
      if (hypot(...step) > 0.5) break;
      if (hypot(...step) > 1e-7) continue;
      if (found.every((other) => gap(other.q, q) > 1e-5)) found.push({ q, stable: a > 0 && a * c > b * b });
      break;
    }
  }
  return found;
}

/** A spring from a fixed point to B, and a force at each of A and B: as statements, and as their energy. */
function loads(random) {
  const [x, y, k, rest] = [random(-3, 3), random(-3, 3), 10 ** random(0, 3), random(0.5, 3)];
  const [p, q, r] = [random(-3, 3), random(0, 5), random(-3, 3)];
  return {
    text: `point S = (${x}, ${y}); pin S; spring S B stiffness ${k} rest ${rest}; force ${p} at A right; force ${q} at A down; force ${r} at B right`,
    energy: (a, b) => (k * (hypot(b[0] - x, b[1] - y) - rest) ** 2) / 2 - p * a[0] + q * a[1] - r * b[0],
  };
}

const crank = "coord a = 50 deg; point O = (0, 0); point A = polar(1, a); rod O A; pin O";
const linkages = {
  "slider-crank": [
    `${crank}; point B near (3, 0); rod A B length 1.5; slider B horizontal`,
    ["a"],
    ([a]) => [cos(a) + sqrt(2.25 - sin(a) ** 2), 0],
  ],
  "double pendulum": [
    `${crank}; coord b = 10 deg; point B = A + polar(1.5, b); rod A B`,
    ["a", "b"],
    ([a, b]) => [cos(a) + 1.5 * cos(b), sin(a) + 1.5 * sin(b)],
  ],
};

for (const [name, [linkage, coords, end]] of Object.entries(linkages))
  test(`a ${name} with a random spring has the equilibria of its energy`, async () => {
    for (const seed of [...Array(COUNT).keys(), ...HARD]) {
      const { text, energy } = loads(randomFrom(seed));
      const source = `${linkage}; ${text}; find ${coords}`;
      const { equilibria } = await solve(source);
      const potential = (q) => energy([cos(q[0]), sin(q[0])], end(q));
      const expected = stationary(potential, coords.length);
      assert.ok(expected.length >= 1);
      for (const { q, stable } of expected) {
        const match = equilibria.find((each) => gap(Object.values(each.coords), q) < 1e-5);
        assert.equal(match?.stability, stable ? "stable" : "unstable", `${source}\nat ${q}`);
      }
      // The grid may itself miss one, so each that is reported is checked on its own.
      const places = equilibria.map((each) => Object.values(each.coords));
      for (const [index, q] of places.entries()) {
        assertAllNear(
          q.map((_, axis) => slope(potential, axis, 1e-6)(q)),
          q.map(() => 0),
          `${source}\nat ${q}`,
          1e-4,
        );
        assert.ok(
          places.slice(0, index).every((other) => gap(other, q) > 1e-5),
          source,
        );
      }
    }
  });

for (const links of [3, 4])
  test(`a chain of ${links} links has ${2 ** links} equilibria, of which one is stable`, async () => {
    const indices = [...Array(links).keys()];
    const link = (k) =>
      `coord q${k} = 10 deg; point A${k + 1} = A${k} + (sin(q${k}), -cos(q${k})); rod A${k} A${k + 1}; force 1 at A${k + 1} down`;
    const { equilibria } = await solve(`point A0 = (0, 0); pin A0; ${indices.map(link).join("; ")}
      force 1 at A${links} right; find ${indices.map((k) => `q${k}`)}`);
    const stable = equilibria.filter(({ stability }) => stability === "stable");
    assert.deepEqual([equilibria.length, stable.length], [2 ** links, 1]);
    assertAllNear(
      Object.values(stable[0].coords),
      indices.map((k) => Math.atan(1 / (links - k))),
      "angles",
    );
  });

test("the answer is the equilibrium nearest to wherever the model has been moved, for the givens as they are", async () => {
  const rods = await load(caseNamed("two-rods").source);
  const phi = () => rods.solve().answers.phi.value;
  assertNear(phi(), Math.atan(30 / 70), "hanging");
  rods.set("phi", -2.5);
  assertNear(phi(), Math.atan(30 / 70) - Math.PI, "upside down");
  rods.set("F", 35);
  assertNear(phi(), Math.PI / 4 - Math.PI, "pulled harder");
});

test("a rocker rests where its energy is level, however near the end of its swing", async () => {
  for (const lift of [1, 30, 300]) {
    const { equilibria } = await solve(`coord a = 10 deg; point O = (0, 0); point A = polar(2, a); point B near (3, 0)
      rod O A; rod A B length 1; pin O; slider B horizontal; force 1 at B right; force ${lift} at A up; find a`);
    const work = ([a]) => 2 * cos(a) + sqrt(1 - 4 * sin(a) ** 2) + 2 * lift * sin(a);
    assert.equal(equilibria.length, 1);
    assertNear(slope(work, 0, 1e-9)([equilibria[0].coords.a]), 0, `lift ${lift}`, 1e-3 * lift);
  }
});

test("a given that is sought decides on which side of a section a weight lies", async () => {
  const { answers } = await solve(`let b = 1.5; point A = (-1, 0); point O = (0, 0); point C = (1, 0); point B = (b, 0)
    beam A O C B; pin O; force 6 at A down; weight 2 on O B; find b; find M = moment after C`);
  assertNear(answers.b.value, 6);
  assertNear(answers.M.value, -4);
});

test("five rods hung between two pins take the shape of their funicular polygon", async () => {
  const { answers, diagnostics } = await solve(fiveHungRods);
  assert.deepEqual(diagnostics, []);
  const [a, b, c] = Object.values(answers).map(({ value }) => value);
  assertAllNear([Math.tan(a) / Math.tan(b), c, 2 * cos(a) + 2 * cos(b) + 1], [2, 0, 3.8]);
});

test("a search for four angles of a closed loop is not refused as too large", async () => {
  const { answers, diagnostics } = await solve(fourAngleLoop);
  assert.deepEqual(diagnostics, []);
  // The joints A and B each give the horizontal thrust at the crown.
  const [a, b, c, d] = Object.values(answers).map(({ value }) => Math.tan(value));
  assertNear((0.3 * a) / (a - b), (0.2 * c) / (c - d));
});

test("a parallelogram's crank has its two equilibria, also just beside the flat pose", async () => {
  const random = randomFrom(2);
  const drawn = Array.from({ length: COUNT }, () => [random(0.6, 1), random(-1, 1), random(-0.5, 0.5)]);
  for (const width of [0.125, 20])
    for (const [p, q, moment] of [...drawn, [-0.3965, -0.0467, -0.0311]]) {
      const { equilibria } = await solve(`coord a = 60 deg; point O = (0, 0); point Q = (${width}, 0); pin O; pin Q
        point A = polar(1, a); point B near A + (${width}, 0); rod O A; rod A B length ${width}; rod Q B length 1
        force ${p} at B right; force ${q} at B up; couple ${moment} on O A ccw; find a`);
      const left = equilibria.map(({ coords: { a } }) => q * cos(a) - p * sin(a) + moment);
      assertAllNear(left, [0, 0], `${[width, p, q, moment]}`, 1e-7);
    }
});

test("a slider-crank with equal links has no equilibrium where its slider passes the pivot", async () => {
  const [l, force, moment] = [1.5947, 0.6613, 0.0038 * 1.5947];
  const { equilibria } = await solve(`coord a = 40 deg; point O = (0, 0); point A = polar(${l}, a); pin O
    point B near (${1.5 * l}, 0); rod O A; rod A B length ${l}; slider B horizontal
    force ${force} at B left; force 0.1452 at B up; couple ${moment} on O A cw; find a`);
  const angle = Math.asin(moment / (2 * l * force));
  assertAllNear(
    equilibria.map(({ coords }) => coords.a),
    [angle, PI - angle],
    "angles",
  );
});

test("a parallelogram that carries a pendulum has no equilibrium with its links crossed", async () => {
  for (let seed = 0; seed < COUNT; seed++) {
    const random = randomFrom(seed);
    const [start, p, q, r, s] = [random(30, 140), random(-1, 1), random(0, 2), random(-1, 1), random(0, 2)];
    const { equilibria } = await solve(`coord a = ${start} deg; coord b = -60 deg; point O = (0, 0); point Q = (2, 0)
      point A = polar(1, a); point B near A + (2, 0); point C = A + polar(0.7, b); pin O; pin Q
      rod O A; rod A B length 2; rod Q B length 1; rod A C
      force ${p} at B right; force ${q} at B down; force ${r} at C right; force ${s} at C down; find a, b`);
    // Each link lies along the load that it carries, one way or the other.
    const moments = equilibria.flatMap(({ coords: { a, b } }) => [
      (p + r) * sin(a) + (q + s) * cos(a),
      r * sin(b) + s * cos(b),
    ]);
    assertAllNear(moments, Array(8).fill(0), `seed ${seed}`);
  }
});

for (const [l, reach, k, rest, [p, q, r, s]] of [
  [0.95, 1.457, 3.599, 1.183, [0.977, 1.265, 0.464, 1.373]],
  [0.509, 0.904, 1.363, 1.481, [0.77, 0.11, 0.185, 0.253]],
])
  test(`two links that drive a sprung slider by a rod of ${reach} have the equilibria of their energy`, async () => {
    const { equilibria } = await solve(`coord a = 20 deg; coord b = 10 deg; point O = (0, 0); point A = polar(1, a)
      point B = A + polar(${l}, b); point C near (3, 0); rod O A; rod A B; rod B C length ${reach}; pin O
      slider C horizontal; spring O C stiffness ${k} rest ${rest}; force ${p} at A right; force ${q} at A down
      force ${r} at B left; force ${s} at B down; find a, b`);
    const expected = stationary(([a, b]) => {
      const [x, y] = [cos(a) + l * cos(b), sin(a) + l * sin(b)];
      const stretch = Math.abs(x + sqrt(reach ** 2 - y * y)) - rest;
      return (k * stretch ** 2) / 2 - p * cos(a) + q * sin(a) + r * x + s * y;
    }, 2);
    assert.ok(expected.length >= 4);
    for (const { q } of expected)
      assert.ok(
        equilibria.some((each) => gap(Object.values(each.coords), q) < 1e-5),
        `at ${q}`,
      );
  });

test("six rods between two pins have each of the shapes that their end forces allow", async () => {
  const [span, weights] = [
    [3.6, -0.9],
    [1, 2, 0.5, 1.5, 1, 0],
  ];
  const link = (k) =>
    `coord q${k} = ${27 * k - 75} deg; point P${k + 1} = P${k} + polar(1, q${k}); rod P${k} P${k + 1}
    force ${weights[k]} at P${k + 1} down`;
  const { equilibria } = await solve(`point P0 = (0, 0); pin P0; ${[0, 1, 2, 3].map(link).join("; ")}
    point Q = (${span}); pin Q; point C near (3.8, -2); rod P4 C length 1; rod C Q length 1
    force ${weights[4]} at C down; find q0, q1, q2, q3`);

  // Each rod lies along its force, in tension or compression. The force at P0 has to close the chain.
  const anglesOf = (pushed, [h, v]) =>
    weights.map((_, k) => {
      const shear = weights.slice(0, k).reduce((sum, weight) => sum + weight, v);
      return Math.atan2(shear, h) + PI * ((pushed >> k) & 1);
    });
  const shapes = [];
  const random = randomFrom(1);
  for (let start = 0; start < 64 * 60; start++) {
    const misses = [cos, sin].map(
      (wave, axis) => (force) => anglesOf(start, force).reduce((sum, angle) => sum + wave(angle), -span[axis]),
    );
    let force = [random(-2, 2), random(-7, 1)];
    for (let round = 0; round < 25; round++) {
      const [[u, a, b], [v, c, d]] = misses.map((f) => [f, slope(f, 0, STEP), slope(f, 1, STEP)].map((g) => g(force)));
      force = [force[0] - (d * u - b * v) / (a * d - b * c), force[1] - (a * v - c * u) / (a * d - b * c)];
    }
    const angles = anglesOf(start, force);
    const fits = misses.every((miss) => Math.abs(miss(force)) < 1e-9) && sin(angles[5] - angles[4]) > 0;
    if (fits && shapes.every((other) => gap(other, angles) > 1e-5)) shapes.push(angles);
  }
  assert.ok(shapes.length >= 4);
  assert.equal(equilibria.length, shapes.length);
  for (const { coords } of equilibria) assert.ok(shapes.some((shape) => gap(Object.values(coords), shape) < 1e-5));
});

test("a loop in which one load swamps the rest is not refused as too large", async () => {
  const { equilibria, diagnostics } = await solve(`coord a = 47.63 deg; coord b = -60 deg; coord c = -30 deg
    point O = (0, 0); point Q = (2, 0); point A = polar(1, a); point B near A + (2, 0); rod O A; rod Q B length 1
    pin O; pin Q; point C = A + polar(0.799, b); rod A C; point D = C + polar(1, c); rod C D; rod B C length 1
    force 0.163 at B right; force 1e9 at B down; force 0.316 at C right; force 0.247 at C down
    force 0.709 at D right; force 0.219 at D down; force 1.187 at D down; find a, b, c`);
  assert.deepEqual(diagnostics, []);
  assert.ok(equilibria.length > 0);
});

test("a flat parallelogram is stable only where its crank points along the force", async () => {
  for (let seed = 0; seed < COUNT; seed++)
    for (const way of [1, -1]) {
      const random = randomFrom(seed);
      const [start, width, force] = [[0, 180, 180][seed % 4] ?? random(20, 160), random(1.5, 4), way * random(0.1, 5)];
      const source = `coord a = ${start} deg; point O = (0, 0); point Q = (${width}, 0); pin O; pin Q
        point A = polar(1, a); point B near A + (${width}, 0); rod O A; rod A B length ${width}; rod Q B length 1
        force ${force} at B right; find a`;
      const { equilibria } = await solve(source);
      assertAllNear(
        equilibria.map(({ coords }) => coords.a),
        [0, PI],
        `seed ${seed}`,
      );
      assert.deepEqual(
        equilibria.map(({ stability }) => stability === "stable"),
        [way > 0, way < 0],
        `seed ${seed}`,
      );
    }
});

test("equal links whose slider passes the pivot are stable only with their weight below it", async () => {
  for (let seed = 0; seed < COUNT; seed++) {
    const random = randomFrom(seed);
    const l = random(0.3, 3);
    const { equilibria } = await solve(`coord a = ${random(-80, 80)} deg; point O = (0, 0); point A = polar(${l}, a)
      point B near (${3 * l}, 0); rod O A; rod A B length ${l}; pin O; slider B horizontal; weight 1 on O A; find a`);
    assert.deepEqual(
      equilibria.map(({ coords, stability }) => [Math.round((coords.a * 180) / PI), stability]),
      [
        [-90, "stable"],
        [90, "unstable"],
      ],
      `seed ${seed}`,
    );
  }
});
