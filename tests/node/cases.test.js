import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "virtual-work/engine";
import { cases } from "../support/cases.js";

function assertNear(got, want, scale, what) {
  if (want === null) return assert.equal(got, null, what);
  const near = typeof got === "number" && Math.abs(got - want) <= 1e-6 * Math.abs(want) + 1e-9 * scale;
  assert.ok(near, `${what} = ${got}, expected ${want}`);
}

for (const { group, name, source, expected } of cases)
  test(`${group}/${name} has the numbers of free-body equilibrium`, async () => {
    const report = (await load(source)).solve();
    const errors = report.diagnostics.filter(({ severity }) => severity === "error").map(({ code }) => code);
    assert.deepEqual([...new Set(errors)], expected.errors);
    for (const count of ["dof", "redundant"])
      if (count in expected) assert.equal(report[count], expected[count], count);

    const scale = Math.max(1, ...Object.values(expected.answers).map(Math.abs));
    for (const [unknown, value] of Object.entries(expected.answers))
      assertNear(report.answers[unknown]?.value, value, scale, unknown);
    for (const [unknown, range] of Object.entries(expected.ranges ?? {}))
      for (const end of [0, 1]) assertNear(report.answers[unknown]?.range?.[end], range[end], 1, `${unknown}[${end}]`);
    if (errors.length) assert.deepEqual(Object.keys(report.answers).sort(), Object.keys(expected.answers).sort());

    if (!expected.equilibria) return;
    assert.equal(report.equilibria.length, expected.equilibria.length);
    for (const { coords, stability } of expected.equilibria) {
      const isThere = (found) => Object.entries(coords).every(([q, value]) => Math.abs(found.coords[q] - value) < 1e-5);
      const match = report.equilibria.find(isThere);
      assert.ok(match, `no equilibrium at ${JSON.stringify(coords)}`);
      if (stability !== "degenerate") assert.equal(match.stability, stability);
    }
  });
