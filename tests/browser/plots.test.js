// Each plot is tied to the figure, both ways.
import assert from "node:assert/strict";
import { test } from "node:test";
import { drag, open, widget } from "../support/browser.js";
import { caseNamed } from "../support/cases.js";
import {
  answers,
  assertNear,
  drawing,
  enter,
  handles,
  numberIn,
  press,
  radians,
  tab,
  valueIn,
} from "../support/widget.js";

async function plotsOf(t, name) {
  const page = await open(t, widget(caseNamed(name).source));
  await tab(page, "Plots");
  await page.locator(".area").waitFor();
  return page;
}

async function clickAcross(page, share) {
  const { x, y, width, height } = await page.locator(".area").boundingBox();
  await page.mouse.click(x + share * width, y + height / 2);
}

const reading = async (page) => numberIn((await page.locator(".reading").textContent()).split("=")[1]);

/** How far the cursor's dot lies from the drawn line, in pixels. */
const offLine = (page) =>
  page.locator(".area").evaluate((area) => {
    const dot = area.querySelector(".here").getBoundingClientRect();
    const distances = [...area.querySelectorAll("polyline")].flatMap((line) =>
      Array.from({ length: 1001 }, (_, i) => {
        const { x, y } = line.getPointAtLength((line.getTotalLength() * i) / 1000).matrixTransform(line.getScreenCTM());
        return Math.hypot(x - dot.x - dot.width / 2, y - dot.y - dot.height / 2);
      }),
    );
    return Math.min(...distances);
  });

test("the answer's curve moves the figure, and follows the figure and the givens", async (t) => {
  const page = await plotsOf(t, "ellipsograph");
  await clickAcross(page, 0.5);
  assertNear(await valueIn(page, "phi"), radians(45));
  assert.equal(await reading(page), 100);
  await drag(handles(page).first(), 25, 25);
  assert.notEqual(await reading(page), 100);
  assert.deepEqual(await answers(page), [await reading(page)]);
  await tab(page, "Values");
  await enter(page, "Q (N)", 170);
  await tab(page, "Plots");
  assert.ok((await offLine(page)) < 1.5);
});

test("a crank that has gone round keeps its place on the curve", async (t) => {
  const page = await plotsOf(t, "slider-crank");
  await tab(page, "Values");
  await enter(page, "φ (°)", 420);
  assert.equal(await page.locator(".slider input").first().inputValue(), "60");
  await tab(page, "Plots");
  assert.ok((await offLine(page)) < 1.5);
});

test("the potential energy marks the stable and unstable positions, and settles on them", async (t) => {
  const page = await plotsOf(t, "snap-through");
  assert.deepEqual(await page.locator(".area .note").allTextContents(), ["stable", "unstable", "stable"]);
  const marks = await page.locator(".area :is(.valley, .crest)").all();
  for (const [i, { coords }] of caseNamed("snap-through").expected.equilibria.entries()) {
    await clickAcross(page, Number.parseFloat(await marks[i].getAttribute("cx")) / 100);
    assertNear(await valueIn(page, "theta"), coords.theta, 2e-3);
  }
});

test("with two freedoms a plot runs along either, and claims no equilibrium", async (t) => {
  const page = await plotsOf(t, "two-rods");
  await press(page, "ψ");
  await clickAcross(page, 0.25);
  assertNear(await valueIn(page, "psi"), radians(-90));
  assertNear(await valueIn(page, "phi"), radians(20));
  assert.deepEqual(await page.locator(".area .note").allTextContents(), ["maximum", "minimum"]);
});

test("the influence line gives the reaction to a unit load, which moves in the figure too", async (t) => {
  const page = await plotsOf(t, "multi-span-beam");
  const figures = new Set();
  for (const [at, ordinate] of [
    [4, 0.5],
    [8, 1],
    [17, 0],
    [11, 11 / 8],
  ]) {
    await clickAcross(page, at / 34);
    assertNear(await reading(page), ordinate);
    assert.ok((await offLine(page)) < 1.5);
    figures.add(await drawing(page));
  }
  assert.equal(figures.size, 4);
  await drag(handles(page).last(), -80, 0);
  assertNear(await reading(page), numberIn(await page.locator(".chart-foot").innerText()) / 8);
  assert.ok((await reading(page)) < 1.2);
});
