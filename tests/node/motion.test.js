// Motion in time. The energies are worked out here, from the positions and velocities alone.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertNear, distance, model } from "../support/models.js";

const g = 9.8;
const heavy = (point) => `mass 1 at ${point}; force ${g} at ${point} down`;
/** The kinetic and potential energy of unit masses at these points. */
const particles = (points, x, v) => [
  points.reduce((sum, point) => sum + (v[2 * point] ** 2 + v[2 * point + 1] ** 2) / 2, 0),
  points.reduce((sum, point) => sum + g * x[2 * point + 1], 0),
];
const pendulum = `coord phi = 80 deg; point O = (0, 0); point A = polar(1, phi); rod O A; pin O; ${heavy("A")}`;

for (const [name, text, points, more = () => [0, 0]] of [
  ["a pendulum", pendulum, [1]],
  ["a double pendulum", `${pendulum}; point B = A + (1, 0); rod A B; ${heavy("B")}`, [1, 2]],
  [
    "a pendulum on a spring",
    `point O = (0, 0); point A = (1.5, 0); pin O; spring O A stiffness 60 rest 1; ${heavy("A")}`,
    [1],
    (loaded) => [0, 30 * (distance(loaded, 0, 1) - 1) ** 2],
  ],
  [
    "a pendulum on a coil",
    `${pendulum}; coil 2 on O A rest -400 deg`,
    [1],
    (loaded) => [0, (loaded.outline().freedoms[0].value + (400 * Math.PI) / 180) ** 2],
  ],
  [
    "a loaded wheel that rolls",
    `point O = (0, 0); point A = (0.3, 0.3); wheel O radius 0.5 with A; roll O horizontal; inertia 0.1 on wheel O; ${heavy("A")}`,
    [1],
    (loaded) => [0.05 * (loaded.velocities()[0] / 0.5) ** 2, 0],
  ],
  [
    "a four-bar linkage",
    `point O = (0, 0); point A = (0.2, 1); point B = (3, 3); point D = (4, 0); rod O A; rod A B; rod B D; pin O; pin D; ${heavy("A")}; ${heavy("B")}`,
    [1, 2],
  ],
  [
    "a parallelogram that passes flat",
    `point O = (0, 0); point A = (0.6, 0.8); point B = (2.6, 0.8); point D = (2, 0); rod O A; rod A B; rod B D; pin O; pin D; ${heavy("A")}; ${heavy("B")}`,
    [1, 2],
  ],
  ["a bead on a wire", `point A = (2, 4); constraint A.y = A.x^2; ${heavy("A")}`, [0]],
  [
    "a skate",
    `point A = (0, 0); point B = (1, -0.2); rod A B; constraint rate(A.x) (B.y - A.y) = rate(A.y) (B.x - A.x); mass 1 at A; force ${g} at A down; ${heavy("B")}`,
    [0, 1],
  ],
])
  test(`the energy of ${name} drifts by less than 0.1% in 10 s`, async () => {
    const loaded = await model(text);
    const energies = () =>
      particles(points, loaded.positions(), loaded.velocities()).map((part, k) => part + more(loaded)[k]);
    loaded.letGo();
    const start = energies()[1];
    let [liveliest, drift] = [0, 0];
    for (let frame = 0; frame < 200; frame++) {
      assert.ok(loaded.advance(0.05), `it stopped in frame ${frame}`);
      const [kinetic, potential] = energies();
      [liveliest, drift] = [Math.max(liveliest, kinetic), Math.max(drift, Math.abs(kinetic + potential - start))];
    }
    assert.ok(liveliest > 1 && drift < 1e-3 * liveliest, `${drift} of ${liveliest}`);
  });

async function after(seconds, text) {
  const loaded = await model(text);
  loaded.letGo();
  return { moving: loaded.advance(seconds), positions: loaded.positions() };
}

test("a mass on a spring keeps time", async () => {
  const { positions } = await after(
    3,
    "point O = (0, 0); point A = (1.5, 0); pin O; slider A horizontal; spring O A stiffness 8 rest 1; mass 2 at A",
  );
  assertNear(positions[2], 1 + 0.5 * Math.cos(6), "x", 1e-6);
});

test("a block slides down a rough slope, or stays", async () => {
  for (const [friction, acceleration] of [
    [0.25, 0.4 * g],
    [0.8, 0],
  ]) {
    const { positions } = await after(
      1,
      `point A = (0, 0); slider A along (4, -3) friction ${friction}; ${heavy("A")}`,
    );
    assertNear(Math.hypot(...positions), acceleration / 2, "the distance", 1e-6);
  }
});

test("a bead is flung along a turning rod", async () => {
  const { positions } = await after(
    1,
    "point O = (0, 0); point D = (1, 0); point A = (9, 0); rod O A; pin O; sleeve D on O A; constraint arg(A) = 2 t; mass 1 at D",
  );
  assertNear(Math.hypot(positions[2], positions[3]), Math.cosh(2), "the radius", 1e-5);
});

test("a particle leaves a dome at two thirds of its height", async () => {
  const { moving, positions } = await after(5, `point A = (0.28, 0.96); constraint len(A) >= 1; ${heavy("A")}`);
  assert.equal(moving, false);
  // Contact is looked at between steps, so the motion ends up to one step late.
  assertNear(positions[1], 0.63, "the height", 0.01);
});

test("the inertial force in the balance of work is that of the acceleration which friction allows", async () => {
  for (const [friction, acceleration] of [
    [0.25, 0.4 * g],
    [0.8, 0],
  ]) {
    const block = await model(
      `coord s = 0; point A = s (0.8, -0.6); slider A along (4, -3) friction ${friction}; ${heavy("A")};
       find a = acceleration A along (4, -3)`,
    );
    const inertial = block.virtualWork([1]).loads.find((load) => load.name === "mass A");
    assertNear(inertial.work, -acceleration, "the inertial work", 1e-7);
  }
});

test("a unit δφ moves the bob of a shortening pendulum by the cord's present length", async () => {
  const pendulum = await model(
    `coord phi = 30 deg; point M = 1.2 (sin(phi), -cos(phi)); constraint M.x^2 + M.y^2 = (1.2 - 0.24 t)^2; ${heavy("M")}`,
  );
  pendulum.letGo();
  for (const time of [1, 2, 3]) {
    assert.ok(pendulum.advance(1));
    const [[x, y], [dx, dy]] = [pendulum.positions(), pendulum.virtualWork([1]).points[0].displacement];
    assertNear(Math.hypot(x, y), 1.2 - 0.24 * time, "the cord");
    assertNear(Math.hypot(dx + y, dy - x), 0, "δr less the radius turned by 90°", 1e-7);
  }
});

test("a coordinate keeps its meaning when a freedom without one has been dragged", async () => {
  const links = await model(
    `coord phi = 30 deg; point O = (0, 0); point A = polar(1, phi); point B = A + (0, -1); rod O A; rod A B; pin O;
     find k = delta O A ccw per phi`,
  );
  links.drag(2, 1.6, 0);
  assertNear(links.solve().answers.k.value, 1, "δθ/δφ");
});

test("a skate that is led round a circle follows without a leap", async () => {
  const skate = await model(
    "point A = (0, 0); point B = (0.3, 0); rod A B; constraint rate(A.x) (B.y - A.y) = rate(A.y) (B.x - A.x)",
  );
  for (let step = 1; step <= 126; step++) {
    const [x, y] = skate.positions();
    skate.drag(1, 0.3 + 0.4 * Math.sin(step / 20), 0.4 - 0.4 * Math.cos(step / 20));
    const [u, v] = skate.positions();
    assert.ok(Math.hypot(u - x, v - y) < 0.021, `step ${step}`);
  }
});
