// Hazards: freedoms that are counted instead of computed, and numbers where statics has none.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertNear, errorsOf, solve } from "../support/models.js";

const onLinks = (tops, feet) =>
  `${tops.map((top, k) => `point A${k} = (${top}, 0); point B${k} = (${feet[k]}); rod A${k} B${k}; pin B${k}`).join("; ")}; beam A0 A1 A2`;

// By counting, each of these has no freedom and nothing redundant.
for (const [name, feet, dof, mobility] of [
  ["in general position", ["0, -1", "0, -2", "3, -1"], 0, "rigid"],
  ["parallel and equal", ["0, -1", "1, -1", "2, -1"], 1, "finite"],
  ["parallel and unequal", ["0, -1", "1, -2", "2, -1"], 1, "instantaneous"],
  ["parallel, unequal, and with their feet in line", ["0, -1", "1, -2", "2, -3"], 1, "instantaneous"],
  ["aimed at one point", ["-1, -1", "1, -1", "3, -1"], 1, "instantaneous"],
  ["that share a foot", ["1, -1", "1, -1", "1, -1"], 1, "finite"],
])
  test(`a beam on three links ${name} is ${mobility}`, async () => {
    const report = await solve(onLinks([0, 1, 2], feet));
    assert.deepEqual([report.dof, report.redundant, report.mobility], [dof, dof, mobility]);
  });

const beam = "point A = (0, 0); point B = (2, 0); point C = (4, 0); point D = (6, 0); beam A B C; force 1 at B down";

test("a redundant constraint and a contradictory one are told apart, and named", async () => {
  const [redundant] = (await solve(`${beam}; pin D; clamp A; roller C; find R = reaction C up`)).diagnostics;
  assert.equal(redundant.code, "indeterminate");
  assert.match(redundant.message, /`clamp A` and `roller C`/);
  assert.deepEqual(redundant.parts, ["joint:1", "joint:2"]);

  const [contradictory] = (await solve(`${beam}; pin A; pin D; rod C D length 3`)).diagnostics;
  assert.equal(contradictory.code, "cannot-assemble");
  assert.match(contradictory.message, /`rod C D`/);
});

test("the determinate part of an indeterminate beam is still answered", async () => {
  const report = await solve(`${beam}; beam C D; clamp A; roller B; roller D; weight 4 on C D
    find R_B = reaction B up; find R_D = reaction D up`);
  assert.deepEqual([errorsOf(report), Object.keys(report.answers)], [["indeterminate"], ["R_D"]]);
  assertNear(report.answers.R_D.value, 2);
  assert.match(report.diagnostics[0].message, /still gives .*`reaction D`/);
});

test("a mechanism under load shows the motion on which the loads work", async () => {
  const report = await solve(`${beam}; pin A; pin D; find R = reaction A up`);
  assert.deepEqual([errorsOf(report), report.answers], [["no-equilibrium"], {}]);
  const [a, b, c] = report.diagnostics[0].motion.points.map(({ displacement }) => displacement[1]);
  assert.ok(a === 0 && b < 0);
  assertNear(c, 2 * b);
});

test("a small load that nothing holds is not lost beside a large one that is held", async () => {
  const report = await solve(`${beam}; roller A; roller C; force 1e-6 at C right; find R = reaction A up`);
  assert.deepEqual(errorsOf(report), ["no-equilibrium"]);
});
