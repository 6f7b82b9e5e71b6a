// The class of each constraint. Integrability is computed, whatever the keyword.
import assert from "node:assert/strict";
import { test } from "node:test";
import { solve } from "../support/models.js";

const particle = "point A = (1, 2, 3)";
const skate =
  "point A = (0, 0); point B = (0.6, 0.8); rod A B; constraint rate(A.x) (B.y - A.y) = rate(A.y) (B.x - A.x)";
const wheel = "point O = (0, 0); wheel O radius 1";

/** Each line of the model that constrains, as what sets it apart from a plain holonomic constraint. */
const classes = ({ constraints }) =>
  constraints.map(({ geometric, steady, holonomic, bilateral }) =>
    Object.entries({ rate: !geometric, moving: !steady, nonholonomic: !holonomic, unilateral: !bilateral })
      .flatMap(([word, holds]) => (holds ? word : []))
      .join(" "),
  );

for (const [name, text, expected] of [
  ["a pendulum", "point O = (0, 0); point A = (0, -1); pin O; rod O A", ["", ""]],
  ["a cord", "point O = (0, 0); point A = (0, -1); pin O; cord O A", ["", "unilateral"]],
  ["a cord that is drawn in", "point A = (0, -1); constraint len(A) <= 1 - t", ["moving unilateral"]],
  ["rolling", `${wheel}; roll O horizontal`, ["rate"]],
  ["rolling, written out", `${wheel}; roller O; constraint rate(O.x) = -rate(turn(O))`, ["", "rate"]],
  ["gears", `${wheel}; point P = (3, 0); wheel P radius 2; mesh O P`, ["rate"]],
  ["an exact form", `${particle}; constraint A.x rate(A.x) + A.y rate(A.y) = 0`, ["rate"]],
  ["a form with an integrating factor", `${particle}; constraint A.y rate(A.x) = A.x rate(A.y)`, ["rate"]],
  ["a contact form", `${particle}; constraint rate(A.z) = A.y rate(A.x)`, ["rate nonholonomic"]],
  [
    "a form that is closed only at the figure",
    "point A = (0, 0, 0); constraint rate(A.z) = A.y^3 rate(A.x)",
    ["rate nonholonomic"],
  ],
  ["a contact form on a plane", `${particle}; constraint rate(A.z) = A.y rate(A.x); constraint A.y = 2`, ["rate", ""]],
  [
    "two forms that integrate only together",
    `${particle}; constraint rate(A.z) = A.y rate(A.x); constraint rate(A.y) = A.z rate(A.x)`,
    ["rate", "rate"],
  ],
  [
    "an exact form beside a contact form",
    `${particle}; point B = (0, 1, 0); constraint rate(B.x) = rate(A.x); constraint rate(A.z) = A.y rate(A.x)`,
    ["rate", "rate nonholonomic"],
  ],
  [
    "a chain of contact forms",
    `${particle}; point B = (1, 1, 1); constraint rate(A.z) = A.y rate(A.x); constraint rate(A.y) = B.x rate(A.x)`,
    ["rate nonholonomic", "rate nonholonomic"],
  ],
  [
    "two forms whose sum is exact",
    `${particle}; point B = (1, 1, 1); constraint rate(A.z) = A.y rate(A.x); constraint rate(B.z) = A.x rate(A.y)`,
    ["rate nonholonomic", "rate nonholonomic"],
  ],
  ["a skate", skate, ["", "rate nonholonomic"]],
  ["a skate that cannot turn", `${skate}; constraint rate(arg(B - A)) = 0`, ["", "rate", "rate"]],
  ["a skate that is turned", `${skate}; constraint rate(arg(B - A)) = 1`, ["", "rate nonholonomic", "rate moving"]],
  ["a steady drive", "point A = (0, 0); constraint rate(A.x) = 2", ["rate moving"]],
  ["a slope that grows in time", "point A = (0, 0); constraint rate(A.y) = t rate(A.x)", ["rate moving nonholonomic"]],
  ["a speed that depends on a free coordinate", "point A = (0, 1); constraint rate(A.x) = A.y", ["rate nonholonomic"]],
  ["pursuit", "point A = (0, 1); constraint rate(A.x) A.y = rate(A.y) (A.x - t)", ["rate moving nonholonomic"]],
  ["a skate, in millimetres", skate.replace("0.6, 0.8", "6 mm, 8 mm"), ["", "rate nonholonomic"]],
])
  test(`the constraints of ${name}`, async () => assert.deepEqual(classes(await solve(text)), expected));
