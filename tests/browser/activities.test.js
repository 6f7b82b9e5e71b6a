// Each activity teaches what its lesson says. The tests act as a student does, and read what is on the screen.
import assert from "node:assert/strict";
import { test } from "node:test";
import { drag, visit } from "../support/browser.js";
import { answers, drawing, enter, handles, numberIn, press, radians, tab } from "../support/widget.js";

const near = (got, want, within) => assert.ok(Math.abs(got - want) <= within, `${got} is not ${want}`);
const numbersIn = (text) => [...text.matchAll(/−?\d+(\.\d+)?/g)].map(([each]) => numberIn(each));
const equations = async (scope) => (await scope.locator(".numbers").allInnerTexts()).map(numbersIn);
const readings = async (scope) =>
  (await scope.locator(".readings dd").allInnerTexts()).map((text) => numbersIn(text).at(-1));
const unusual = (scope) => scope.locator(".classes .unusual").allInnerTexts();
const says = (scope, words) => scope.locator(".verdict", { hasText: words }).waitFor();
/** The work of each term, and last their sum. */
const works = async (scope) => (await scope.locator(".bars td.math").allInnerTexts()).map(numberIn);

/** Opens a lesson. `part(name, selector, check)` is a test of the element that the selector finds in it. */
async function lesson(t, name) {
  const page = await visit(t, `en/${name}.html`, { width: 1100 });
  return (title, selector, check) =>
    t.test(title, async () => {
      const element = page.locator(selector);
      await element.scrollIntoViewIfNeeded();
      await element.locator("[part=figure] svg path").first().waitFor({ state: "attached" });
      await element.evaluate((element) => element.scrollIntoView({ block: "center" }));
      await check(element);
    });
}

test("constraints", async (t) => {
  const part = await lesson(t, "constraints");

  await part("x and y change, and the sum of their squares does not", '[case="pendulum"]', async (pendulum) => {
    await drag(handles(pendulum), 60, -70);
    const [[xx, yy, sum]] = await equations(pendulum);
    assert.ok(xx > 0.4);
    near(xx + yy, 1, 0.002);
    assert.equal(sum, 1);
    assert.deepEqual(await pendulum.locator(".classes li").allInnerTexts(), [
      "geometric",
      "steady",
      "holonomic",
      "bilateral",
    ]);
  });

  await part("the slider-crank keeps three equations", '[case="slider-crank"]', async (crank) => {
    const before = await equations(crank);
    await drag(handles(crank), -70, 0);
    const after = await equations(crank);
    assert.notDeepEqual(after, before);
    assert.deepEqual(
      after.map((each) => each.at(-1)),
      [0.01, 0.09, 0],
    );
  });

  await part("a cord goes slack where a rod holds", "vw-cord", async (bob) => {
    await drag(handles(bob).last(), -35, -50);
    assert.deepEqual([await equations(bob), await unusual(bob)], [[[1, 1]], []]);
    await press(bob, "Cord");
    await says(bob, "taut");
    await drag(handles(bob).last(), -35, -50);
    await says(bob, "slack");
    assert.ok((await equations(bob))[0][0] < 0.6);
    assert.deepEqual(await unusual(bob), ["unilateral"]);
    await drag(handles(bob).last(), 100, 140);
    await says(bob, "taut");
    assert.deepEqual(await equations(bob), [[1, 1]]);
  });

  await part("the wheel unrolls as much arc as it travels", '[case="wheel"]', async (wheel) => {
    await drag(handles(wheel), 150, 0);
    const [[height], [x, arc, difference]] = await equations(wheel);
    assert.ok(x > 0.4);
    assert.deepEqual([height, arc, difference, await unusual(wheel)], [0.3, x, 0, ["kinematic"]]);
  });

  await part("the circle shrinks with the time", '[case="drawn-cord"]', async (cord) => {
    await enter(cord, "t (s)", 5.5);
    await press(cord, "Draw in the cord");
    await cord.locator(".numbers", { hasText: "= 0.360" }).waitFor();
    assert.deepEqual(await unusual(cord), ["unsteady"]);
  });

  await part("the skate comes back turned", "vw-skate", async (skate) => {
    await press(skate, "Lead it round the loop");
    await skate.getByRole("button", { name: "Stop" }).waitFor();
    await skate.getByRole("button", { name: "Lead it round the loop" }).waitFor();
    await says(skate, "has turned");
    const [away, heading] = await readings(skate);
    assert.equal(away, 0);
    // A rod of length l whose toe goes round a circle of radius r has dθ = (r/l) sin(α − θ) dα.
    let theta = 0;
    for (let alpha = 0; alpha < 2 * Math.PI; alpha += 1e-4) theta += 0.6 * Math.sin(alpha - theta) * 1e-4;
    near(radians(heading), theta, radians(2));
    assert.deepEqual(await unusual(skate), ["kinematic", "nonholonomic"]);

    // By hand, and round a square.
    await press(skate, "Start again");
    for (const [dx, dy] of [
      [80, 0],
      [0, -80],
      [-80, 0],
      [0, 80],
    ])
      await drag(handles(skate).last(), dx, dy);
    await says(skate, "has turned");
  });
});

test("degrees of freedom", async (t) => {
  const part = await lesson(t, "freedom");
  const flip = async (scope, name) => {
    await scope.locator("label", { hasText: name }).click();
    return readings(scope);
  };

  await part("each constraint takes one freedom", '[case="slider-crank"]', async (crank) => {
    assert.deepEqual(await readings(crank), [1, 3, 1]);
    await crank.getByText("The Jacobian").click();
    assert.deepEqual(numbersIn(await crank.locator(".matrix tbody tr").last().innerText()).map(Math.abs), [0, 0, 0, 1]);
    assert.deepEqual(await flip(crank, "Track"), [2, 2, 2]);
    assert.deepEqual(await flip(crank, /Rod\s*O/), [3, 1, 3]);
    assert.deepEqual(await flip(crank, /Rod\s*A/), [4, 0, 4]);
  });

  await part("the count fails on three parallel cranks", '[case="three-cranks"]', async (cranks) => {
    assert.deepEqual(await readings(cranks), [0, 5, 1]);
    await says(cranks, "fails");
    const before = await drawing(cranks);
    await drag(handles(cranks), -50, 0);
    assert.notEqual(await drawing(cranks), before);
    assert.deepEqual(await flip(cranks, /Rod\s*E/), [1, 5, 1]);
    await flip(cranks, /Rod\s*E/);
    assert.deepEqual(await flip(cranks, "Tilt"), [0, 6, 0]);
    assert.equal(await handles(cranks).count(), 0);
  });

  await part("other coordinates give the same position", "vw-coordinates", async (crank) => {
    await enter(crank, "φ (°)", 60);
    const place = await readings(crank);
    near(place[0], 0.225, 1e-3);
    for (const name of [/Slider/, /Rod/]) {
      await crank.getByRole("button", { name }).click();
      assert.deepEqual(await readings(crank), place);
    }
    await enter(crank, "ψ (°)", 0);
    assert.deepEqual(await readings(crank), [0.45, 0, 1.55]);
  });
});

test("virtual displacements", async (t) => {
  const part = await lesson(t, "displacements");

  await part("dr is a virtual displacement only under the steady constraint", "vw-real-and-virtual", async (pair) => {
    for (const time of [0.5, 1.4, 3]) {
      await enter(pair, "t (s)", time);
      const [steady, unsteady] = await readings(pair);
      assert.equal(steady, 0);
      assert.ok(unsteady > 3, `at ${time} s they are ${unsteady}° apart`);
    }
    const before = await drawing(pair);
    await press(pair, "Let them swing");
    await pair.getByRole("button", { name: "Let them swing" }).waitFor();
    assert.equal(await pair.getByRole("spinbutton").inputValue(), "3.2");
    assert.notEqual(await drawing(pair), before);
  });

  await part("the two methods agree", "vw-two-methods", async (crank) => {
    await enter(crank, "φ (°)", 65);
    const geometric = (await readings(crank)).slice(-2);
    await press(crank, "Analytical");
    assert.deepEqual((await readings(crank)).slice(-2), geometric);
    near(geometric[0], 0.4 / 0.7, 1e-3);
    near(geometric[1], 1 / (2 * Math.sin(radians(65))), 1e-3);
  });
});

test("ideal constraints", async (t) => {
  const part = await lesson(t, "ideal");

  await part("the reactions' work sums to zero, except on the rough track", "vw-ideal", async (cases) => {
    const eachWorks = { "Smooth surface": false, "Smooth hinge": true, "Rigid rod": true, Cord: true, Rolling: false };
    for (const [name, working] of Object.entries(eachWorks)) {
      await press(cases, name);
      for (const key of ["Home", "End"]) {
        await cases.locator("input[type=range]").press(key);
        const terms = await works(cases);
        assert.equal(terms.pop(), 0, name);
        assert.ok(
          terms.every((work) => (work !== 0) === working),
          `${name}: ${terms}`,
        );
        assert.equal(await cases.locator("svg text.reaction").count(), terms.length);
      }
    }
    await press(cases, "Rough track");
    assert.deepEqual(await works(cases), [0, -0.9, -0.9]);
  });

  await part("the bead's normal reaction is drawn, and does no work", "#bead virtual-work", async (bead) => {
    await bead.locator("svg text.reaction", { hasText: "N" }).waitFor();
    await says(bead, "in equilibrium");
    assert.equal((await works(bead)).length, 3);
    await enter(bead, "F (N)", 3);
    await says(bead, "no equilibrium");
  });

  await part("on a surface, one direction is not enough", "#surface virtual-work", async (bowl) => {
    await enter(bowl, "F 1 (N)", 3);
    await enter(bowl, "δu (m)", 0);
    assert.equal((await works(bowl)).at(-1), 0);
    await enter(bowl, "δu (m)", 0.1);
    near((await works(bowl)).at(-1), 0.18, 1e-3);
  });
});

test("the principle", async (t) => {
  const part = await lesson(t, "principle");
  await part("a lever moves the way in which the work is positive", "#statement virtual-work", async (lever) => {
    await says(lever, "in equilibrium");
    await enter(lever, "P (N)", 150);
    await enter(lever, "δφ (°)", -5);
    assert.ok((await works(lever)).at(-1) > 0);
    await press(lever, "Let go");
    await lever
      .page()
      .waitForFunction((lever) => lever.model.outline().freedoms[0].value < -0.02, await lever.elementHandle());
  });
});

test("the examples", async (t) => {
  const part = await lesson(t, "examples");
  await part("each angle alone gives one equation", "vw-one-at-a-time", async (rods) => {
    const sums = async () => (await rods.locator("tfoot td.math").allInnerTexts()).map(numberIn);
    await enter(rods, "ψ (°)", 56.31);
    const [first, second] = await sums();
    assert.ok(first === 0 && second > 0);
    await enter(rods, "φ (°)", 23.2);
    assert.deepEqual(await sums(), [0, 0]);
  });
});

test("going further", async (t) => {
  const part = await lesson(t, "further");

  await part("the work changes by the integral, and not at all for a constant force", "vw-path", async (path) => {
    const first = await readings(path);
    await drag(handles(path).nth(1), 0, 60);
    await enter(path, "ε", 1);
    const [plain, varied, difference, integral] = await readings(path);
    assert.equal(plain, first[0]);
    assert.ok(Math.abs(difference) > 1 && Math.abs(difference - first[2] / 0.6) > 1);
    near(varied - plain, integral, 0.02);
    await enter(path, "ε", 0.5);
    near((await readings(path))[3], integral / 2, 0.02);
    await press(path, "Constant force");
    const work = 10 * (4 * Math.cos(radians(40)) - Math.sin(radians(40)));
    for (const [i, want] of [work, work, 0, 0].entries()) near((await readings(path))[i], want, 0.01);
  });

  await part("both generalized forces vanish at rest", "#generalized virtual-work", async (pendulum) => {
    await enter(pendulum, "φ (°)", 26.565);
    await enter(pendulum, "ψ (°)", 45);
    assert.ok((await answers(pendulum)).length === 2);
    const { Q_phi, Q_psi } = await pendulum.evaluate(({ model }) => model.solve().answers);
    for (const { value } of [Q_phi, Q_psi]) near(value, 0, 1e-3);
  });

  await part("the two valleys merge below the critical load", "#stability virtual-work", async (column) => {
    const marks = async () => {
      await column.locator(".chart").waitFor();
      return [await column.locator(".valley").count(), await column.locator(".crest").count()];
    };
    assert.deepEqual(await marks(), [2, 1]);
    await tab(column, "Values");
    await enter(column, "P (N)", 90);
    await tab(column, "Plots");
    assert.deepEqual(await marks(), [1, 0]);
  });

  await part(
    "the influence line gives the reaction for each place of the load",
    "#influence virtual-work",
    async (beam) => {
      for (const [x, reaction] of [
        [8, 1],
        [20, -0.6875],
      ]) {
        await beam.locator(".chart input").fill(String(x));
        near(numberIn((await beam.locator(".chart .reading").innerText()).split("=")[1]), reaction, 1e-3);
      }
    },
  );

  await part("the inertial forces balance the weights", "#dynamics virtual-work", async (machine) => {
    await says(machine, "general equation");
    const [first, second, ...rest] = await works(machine);
    assert.ok(Math.abs(first + second) > 0.1);
    assert.equal(rest.at(-1), 0);
  });
});
