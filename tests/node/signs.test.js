// Hazard: signs that disagree with the book.
import { test } from "node:test";
import { assertNear, assertReport, model, solve } from "../support/models.js";

const cantilever = "point A = (0, 0); point B = (2, 0); beam A B; clamp A; force 3 at B down; force 5 at B right";

test("a result is signed in the direction that its statement names", async () => {
  const report = await solve(`${cantilever}; find U = reaction A up; find D = reaction A down; find L = reaction A left
    find P = reaction A ccw; find Q = reaction A cw; find M = moment after A; find V = shear after A; find N = axial after A`);
  assertReport(report, { U: 3, D: -3, L: 5, P: 6, Q: -6, M: -6, V: 3, N: 5 });
});

test("a coordinate that runs the other way changes no force", async () => {
  for (const sign of [1, -1]) {
    const loaded =
      await model(`coord phi = ${60 * sign} deg; point O = (0, 0); point A = polar(2, ${sign} phi); rod O A; pin O
      force 3 at A down; couple M on O A ccw; find M; find k = delta A up per phi`);
    assertReport(loaded.solve(), { M: 3, k: sign });
    for (const variation of [1, -1]) {
      const { loads, sum } = loaded.virtualWork([variation]);
      assertNear(loads[0].work, -3 * sign * variation);
      assertNear(sum, 0);
    }
  }
});

test("a released force does the work that cancels the loads', whichever way the release opens", async () => {
  const loaded = await model(`${cantilever}; find R = reaction A up`);
  for (const opening of [1, -1]) {
    const { loads, points, sum } = loaded.virtualWork([opening], "R");
    assertNear(points[0].displacement[1], opening);
    assertNear(loads.at(-1).work, 3 * opening);
    assertNear(sum, 0);
  }
});
