// Hazard: a verdict that changes with scale. free-body.test.js scales random structures; these are the searches and motions.
import { test } from "node:test";
import { assertNear, assertReport, deg, model, solve } from "../support/models.js";

for (const [l, f] of [
  [1e-6, 1],
  [1e6, 1],
  [1, 1e-9],
  [1e-6, 1e9],
  [1e6, 1e9],
]) {
  const sizes = `let l = ${l} m; let F = ${f} N`;
  const title = `with lengths of ${l} m and forces of ${f} N`;

  test(`a post has the same equilibria ${title}`, async () => {
    const report =
      await solve(`${sizes}; coord phi = 5 deg in -90 deg .. 90 deg; point O = (0, 0); point A = l (sin(phi), cos(phi))
      point B near (-2 l, l cos(phi)); rod O A; pin O; slider B vertical; constraint B.y = A.y
      spring A B stiffness 2 F/l rest 2 l; force F at A down; find phi`);
    assertReport(report, {
      equilibria: [
        [-60 * deg, "unstable"],
        [0, "stable"],
        [60 * deg, "unstable"],
      ],
    });
  });

  test(`a spring stretches alike ${title}`, async () => {
    const report =
      await solve(`${sizes}; coord x = 0; point O = (0, 0); point A = (l + x, 0); pin O; slider A horizontal
      spring O A stiffness 4 F/l rest l; force F at A right; find x`);
    assertNear(report.answers.x.value / l, 0.25);
  });

  test(`a ladder slips alike ${title}`, async () => {
    const report =
      await solve(`${sizes}; point A = (l, 0); point B = (0, l); rod A B; slider A horizontal friction 0.2; slider B vertical
      weight F on A B; force P at A left; find P`);
    for (const [end, want] of [0.3, 0.7].entries()) assertNear(report.answers.P.range[end] / f, want);
  });

  test(`a roller is dragged and accelerates alike ${title}`, async () => {
    const loaded =
      await model(`${sizes}; point O = (0, 0); point A = (3 l, l); wheel O radius l; roll O horizontal; slider A horizontal
      cord A ccw O; mass 4 kg at O; force F at A right; find a = acceleration A right`);
    loaded.drag(0, 2 * l, 0);
    assertNear(loaded.positions()[2] / l, 7, "A", 1e-6);
    assertNear(loaded.solve().answers.a.value / f, 1);
  });
}
