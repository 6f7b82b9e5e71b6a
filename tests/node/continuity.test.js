// Hazard: links that stretch, or a linkage that flips to its mirror assembly.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAllNear, assertNear, deg, distance, model, randomFrom, side } from "../support/models.js";

const fourBar = (crank, coupler, rocker, start = "coord phi = 60 deg") => `${start}
  point O = (0, 0); point D = (4, 0); point A = polar(${crank}, phi); point B near (6, 6)
  rod O A; rod A B length ${coupler}; rod D B length ${rocker}; pin O; pin D`;

function assertWhole(linkage, [crank, coupler, rocker]) {
  const lengths = [distance(linkage, 0, 2), distance(linkage, 2, 3), distance(linkage, 1, 3)];
  assertAllNear(lengths, [crank, coupler, rocker], "lengths", 1e-9);
  assert.ok(side(linkage, 2, 1, 3) > -1e-6, "B has crossed to the mirror assembly");
}

const linkages = {
  "a crank-rocker": [1, 4, 3],
  "a drag link": [6, 7, 6],
  "a linkage that almost folds flat": [1, 3, 2.001],
};

for (const [name, lengths] of Object.entries(linkages)) {
  test(`${name} is whole in every frame, and back after two turns each way`, async () => {
    const linkage = await model(fourBar(...lengths));
    const start = linkage.positions();
    for (const sense of [1, -1]) {
      const from = linkage.outline().freedoms[0].value;
      for (let step = 1; step <= 144; step++) {
        linkage.set("phi", from + sense * 5 * step * deg);
        assertWhole(linkage, lengths);
      }
      assertAllNear(linkage.positions(), start, "positions", 1e-9);
    }
  });

  test(`${name} ends after one jump where 170 steps end`, async () => {
    const [jumping, stepping] = [await model(fourBar(...lengths)), await model(fourBar(...lengths))];
    jumping.set("phi", 230 * deg);
    for (let step = 1; step <= 170; step++) stepping.set("phi", (60 + step) * deg);
    assertAllNear(jumping.positions(), stepping.positions(), "positions", 1e-9);
  });

  for (const start of ["coord phi = 60 deg", "let phi = 60 deg"])
    test(`${name} stays whole when dragged wildly, with \`${start}\``, async () => {
      const [linkage, random] = [await model(fourBar(...lengths, start)), randomFrom(1)];
      for (let count = 0; count < 40; count++) {
        linkage.drag(2 + (count % 2), random(-12, 12), random(-12, 12));
        assertWhole(linkage, lengths);
      }
    });
}

test("a linkage that is dragged against its limit comes back on the same side", async () => {
  const random = randomFrom(3);
  for (let trial = 0; trial < 100; trial++) {
    const coupler = random(8, 12);
    const lengths = [4.2, coupler, coupler + random(0.5, 2)];
    // The second pair of links reaches its limit together with the first.
    const twin = `point C near (-5, 12); rod A C length ${lengths[1]}; rod D C length ${lengths[2]}`;
    const linkage = await model(`${fourBar(...lengths).replace("(6, 6)", "(12, 9)")}; ${trial % 2 ? twin : ""}`);
    for (let move = 0; move < 20; move++) {
      const angle = random(-0.5, 1.5);
      linkage.drag(2, 4.2 * Math.cos(angle), 4.2 * Math.sin(angle));
      assertWhole(linkage, lengths);
    }
  }
});

test("a parallelogram stays one through its flat poses", async () => {
  const linkage = await model(fourBar(2, 4, 2).replace("(6, 6)", "(5, 2)"));
  for (const degrees of [0, -30, -180, -200, 360, 400, 180, 170]) {
    linkage.set("phi", degrees * deg);
    const [, , , , ax, ay, bx, by] = linkage.positions();
    assertAllNear([bx - ax, by - ay], [4, 0], `the coupler at ${degrees}°`, 1e-6);
  }
});

for (const [name, move] of Object.entries({
  "small steps": (linkage, angle) => linkage.set("phi", angle),
  leaps: (linkage, angle) => linkage.set("phi", 9 * angle),
  drags: (linkage, angle) => linkage.drag(2, 2 * Math.cos(angle), 2 * Math.sin(angle)),
  "steps of two coordinates in turn": (linkage, angle) => [linkage.set("psi", angle), linkage.set("phi", angle)],
}))
  test(`a parallelogram stays one through uneven ${name}`, async () => {
    const random = randomFrom(1);
    const linkage = await model(`${fourBar(2, 4, 2).replace("(6, 6)", "(5, 2)")}
      coord psi = 10 deg; point C = A + polar(1, psi); rod A C`);
    for (let angle = 1; angle > -300; angle -= random(0, 0.3)) {
      move(linkage, angle);
      const [, , , , ax, ay, bx, by] = linkage.positions();
      assertAllNear([bx - ax, by - ay], [4, 0], `the coupler at ${angle}`, 1e-5);
    }
  });

test("a given keeps the branch, and stops where the links no longer meet", async () => {
  const linkage = await model(`let l = 4; ${fourBar(1, "l", 3)}`);
  for (const length of [1, 6.5, 4]) {
    assert.equal(linkage.set("l", length), length);
    assertWhole(linkage, [1, length, 3]);
  }
  assertNear(linkage.set("l", 20), 3 + Math.sqrt(13), "the longest coupler", 0.01);
});
