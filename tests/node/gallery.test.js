// The gallery's answers, each written out here as a formula that owes nothing to the engine.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { load } from "virtual-work/engine";

const { PI, acos, cos, hypot, sin, tan } = Math;
const folder = new URL("../../www/course/gallery/", import.meta.url);
const names = readdirSync(folder).map((file) => file.replace(/\.vw$/, ""));

/** From the givens and coordinates to the answers. With friction an answer is a range. */
const ANSWERS = {
  steelyard: ({ W, a, P }) => ({ b: (W * a) / P }),
  "screw-press": ({ M, h }) => ({ N: (2 * PI * M) / h }),
  "toggle-press": ({ F, theta }) => ({ Q: F / (2 * tan(theta)) }),
  "scissor-jack": ({ W, theta }) => ({ F: W / tan(theta) }),
  "scotch-yoke": ({ F, r, phi }) => ({ M: F * r * sin(phi) }),
  "rocker-and-push-rod": ({ P, l, a, phi }) => ({ F: (P * l) / (a * cos(phi) ** 2) }),
  "four-bar": ({ M1, r, b, theta }) => ({ M2: (M1 / r) * b * sin(theta) }),
  "roberval-balance": ({ P }) => ({ Q: P }),
  "scissor-lift": ({ W, theta }) => ({ F: (2 * W) / tan(theta) }),
  "slotted-link": ({ M1, r, d, phi }) => ({
    M2: (M1 * (d * d + r * r + 2 * d * r * sin(phi))) / (r * (r + d * sin(phi))),
  }),
  "movable-pulley": ({ W }) => ({ F: W / 2 }),
  "pulley-block": ({ W }) => ({ F: W / 4 }),
  "differential-hoist": ({ W, R, r }) => ({ F: (W * (R - r)) / (2 * R) }),
  "two-inclines": ({ W1, alpha, beta }) => ({ W2: (W1 * sin(alpha)) / sin(beta) }),
  "geared-winch": ({ W, r, r1, r2 }) => ({ M: ((W * r) / r2) * r1 }),
  "sun-and-planet": ({ M2, R, r }) => ({ M1: (M2 / r) * (R + r) }),
  "planetary-reducer": ({ M1, R, r }) => ({ M2: 2 * (M1 / R) * (R + r) }),
  "wheel-on-slope": ({ W, r, alpha }) => ({ M: W * r * sin(alpha) }),
  "overhanging-beam": ({ q, l, P, a }) => ({ R_B: (q * l) / 2 + (P * (l + a)) / l }),
  "section-forces": ({ P, a, b, c }) => ({ M_C: (P * c * a) / (a + b + c), V_C: (P * c) / (a + b + c) }),
  "compound-beam": ({ P, q, M, a }) => {
    const R_D = (q * a) / 4 + M / (2 * a);
    return { R_D, M_A: P * a + (q * a - R_D) * 2 * a };
  },
  "load-across-hinge": ({ q, a, b }) => ({ R_B: (q * b) / 2, M_A: (q * a * (a + b)) / 2 }),
  "suspended-span": ({ q, P, l, a }) => ({
    R_B: ((q * (l + a) ** 2) / 2 + (P / 2) * (l + a)) / l,
    M_B: -(q * a * a + P * a) / 2,
  }),
  "three-hinged-arch": ({ P, l, f }) => ({ H: (P * l) / (8 * f) }),
  "three-hinged-portal": ({ q, l, h, P }) => ({ H_B: (q * l * l) / (2 * h) + P / 2, V_B: q * l + (P * h) / (2 * l) }),
  stepladder: ({ P, theta }) => ({ T: P / tan(theta) }),
  "trussed-beam": ({ q, a, h }) => ({ N: (2 * q * a * a) / h }),
  "roof-truss": ({ P, Q, a, h }) => ({ N: ((P + Q) * a) / (2 * h) }),
  "warren-truss": ({ P, a, h }) => ({ N1: (-P * a) / h, N2: (P * hypot(a / 2, h)) / h }),
  "cantilever-truss": ({ P, a, h }) => ({ N1: (P * a) / h, N2: (2 * P * hypot(a, h)) / h }),
  tripod: ({ W, a, h }) => ({ N: (-W * hypot(a, h)) / (3 * h) }),
  "spring-tied-links": ({ k, l, l0, theta }) => ({ P: 2 * k * (2 * l * cos(theta) - l0) * tan(theta) }),
  "balanced-lamp": ({ W, l, a, b }) => ({ k: (W * l) / (a * b) }),
  "buckled-strut": ({ k, l, theta }) => ({ P: (2 * k * theta) / (l * sin(theta)) }),
  "rough-slope": ({ W, alpha, mu }) => ({ P: [-mu, mu].map((f) => W * (sin(alpha) + f * cos(alpha))) }),
  ladder: ({ W, phi, mu }) => ({ F: [-mu, mu].map((f) => W / (2 * tan(phi)) + f * W) }),
  "rough-piston": ({ F, l, phi, mu }) => ({ M: [mu, -mu].map((f) => (2 * F * l * sin(phi)) / (1 + f * tan(phi))) }),
  "atwood-machine": ({ m1, m2, J, r, g }) => ({ a: ((m1 - m2) * g) / (m1 + m2 + J / r ** 2) }),
  "rolling-disc": ({ g, alpha }) => ({ a: (2 * g * sin(alpha)) / 3 }),
  governor: ({ m, m1, g, omega, l }) => ({ theta: acos(((m + m1) * g) / (m * omega ** 2 * l)) }),
};

/** Where the positions are roots: the two sides of their equation, and their stability in order of the angle. */
const POSITIONS = {
  "buckling-column": [({ k, P, l }, theta) => [k * theta, P * l * sin(theta)], ["stable", "unstable", "stable"]],
  "snap-through": [
    ({ k, P, l, l0 }, theta) => [P, 2 * k * (2 * l * cos(theta) - l0) * tan(theta)],
    ["stable", "unstable", "stable"],
  ],
};

const close = (actual, expected) =>
  assert.ok(Math.abs(actual - expected) <= 1e-7 * Math.max(1, Math.abs(expected)), `${actual} is not ${expected}`);

test("the gallery has at least 30 problems", () => assert.ok(names.length >= 30));

for (const name of names) {
  test(`gallery: ${name}`, async () => {
    const model = await load(readFileSync(new URL(`${name}.vw`, folder), "utf8"));
    const { answers, equilibria, diagnostics } = model.solve();
    assert.deepEqual(diagnostics, []);
    const { title, statement, topics, difficulty, givens, freedoms, questions } = model.outline();
    assert.ok(title.en && statement.en && topics.length && difficulty, "the heading is incomplete");
    for (const text of [title.zh, statement.zh]) assert.match(text, /\p{Script=Han}/u);
    const values = Object.fromEntries([...givens, ...freedoms].map(({ name, value }) => [name, value]));

    if (name in POSITIONS) {
      const [sides, stabilities] = POSITIONS[name];
      const sorted = equilibria.toSorted((a, b) => a.coords.theta - b.coords.theta);
      for (const { coords } of sorted) close(...sides(values, coords.theta));
      const found = sorted.map(({ stability }) => stability);
      return assert.deepEqual(found, stabilities);
    }
    assert.ok(name in ANSWERS, "add this problem's answer to the table");
    const expected = ANSWERS[name](values);
    for (const { name } of questions) {
      const actual = Array.isArray(expected[name]) ? answers[name].range : [answers[name].value];
      for (const [i, value] of [expected[name]].flat().entries()) close(actual[i], value);
    }
  });
}

test("a statement runs on over its lines, and a difficulty is 1, 2 or 3", async () => {
  const heading =
    'statement en "One."\nstatement en "Two."\nstatement zh "一。"\nstatement zh "二。"\ntopic beams, springs';
  const { statement, topics, difficulty } = (await load(`${heading}\ndifficulty 3\npoint A = (0, 0)`)).outline();
  assert.deepEqual([statement, topics, difficulty], [{ en: "One. Two.", zh: "一。二。" }, ["beams", "springs"], 3]);
  const [{ code, line }] = (await load("point A = (0, 0)\ndifficulty 4")).solve().diagnostics;
  assert.deepEqual([code, line], ["syntax", 2]);
});
