// Taking hold of the figure: by mouse, touch and keyboard.
import assert from "node:assert/strict";
import test from "node:test";
import { drag, open, widget } from "../support/browser.js";
import { sourceOf } from "../support/figures.js";
import { swipe } from "../support/touch.js";
import { answers, assertNear, drawing, handles, press, radians, valueIn } from "../support/widget.js";

const show = (t, name, attributes, options) => open(t, widget(sourceOf(name), attributes), options);
const figure = (page) => page.locator(".figure > svg");
const TALL = '<div style="height: 3000px"></div>';

async function middle(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

for (const name of ["ellipsograph", "tripod"]) {
  test(`a swipe on the empty figure scrolls the page: ${name}`, async (t) => {
    const page = await open(t, widget(sourceOf(name), 'mode="figure"') + TALL, { width: 360, hasTouch: true });
    const { x, y, width } = await figure(page).boundingBox();
    const pose = () => page.locator("virtual-work").evaluate((widget) => [...widget.model.positions()]);
    const before = await pose();
    await swipe(page, { x: x + width - 12, y: y + 150 }, 0, -130);
    assert.ok((await page.evaluate(() => scrollY)) > 50);
    assert.deepEqual(await pose(), before);
  });
}

test("a touch on a handle drags it without scrolling, and goes on outside the figure", async (t) => {
  const page = await open(
    t,
    `<div style="height: 300px"></div>${widget(sourceOf("ellipsograph"), 'mode="figure"')}${TALL}`,
    { width: 360, hasTouch: true },
  );
  const from = await middle(page.locator('.handle[data-part="point:0"]'));
  await swipe(page, from, 0, 20 - from.y);
  assert.equal(await page.evaluate(() => scrollY), 0);
  assertNear(await valueIn(page, "phi"), radians(85));
});

for (const scale of [0.6, 1, 1.7]) {
  test(`on a slide scaled by ${scale}, the handle stays under the pointer`, async (t) => {
    const slide = `<div style="width: 520px; transform: scale(${scale}); transform-origin: 0 0">${widget(sourceOf("ellipsograph"), 'mode="figure"')}</div>`;
    const page = await open(t, slide, { height: 1000 });
    const handle = page.locator('.handle[data-part="point:1"]');
    const from = await middle(handle);
    await drag(handle, -70 * scale, 0);
    for (const shown of [handle, page.locator('path.hinge[data-part="point:1"]')]) {
      const to = await middle(shown);
      assert.ok(Math.hypot(to.x - from.x + 70 * scale, to.y - from.y) < 1, JSON.stringify({ from, to }));
    }
  });
}

test("each coordinate has a slider that the keyboard works", async (t) => {
  const page = await show(t, "two-rods", 'mode="figure"');
  assert.equal(await handles(page).count(), 2);
  const psi = page.getByRole("slider", { name: "Coordinate ψ" });
  await psi.press("ArrowUp");
  await psi.press("PageUp");
  assertNear(await valueIn(page, "psi"), radians(61));
  assertNear(await valueIn(page, "phi"), radians(20));
  assert.equal(await psi.getAttribute("aria-valuenow"), "61");
});

test("a skate that is led round a circle follows without a leap", async (t) => {
  const page = await show(t, "skate", 'mode="figure"');
  const places = () => page.locator("virtual-work").evaluate((widget) => [...widget.model.positions()]);
  const start = await middle(page.locator('.handle[data-part="point:1"]').first());
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  let before = await places();
  for (let step = 1; step <= 60; step++) {
    const angle = (2 * Math.PI * step) / 60;
    await page.mouse.move(start.x - 170 * (1 - Math.cos(angle)), start.y + 130 * Math.sin(angle));
    const now = await places();
    const moved = Math.max(...now.map((each, i) => Math.abs(each - before[i])));
    assert.ok(moved < 0.06, `${moved} m at step ${step}`);
    before = now;
  }
});

test("a wheel on a fixed axle is turned by its rim", async (t) => {
  const page = await show(t, "gear-train", 'mode="figure"');
  const turns = () =>
    page.locator("virtual-work").evaluate((widget) => widget.model.scene([]).bodies.map(({ turn }) => turn));
  await drag(handles(page), -25, -15);
  const [first, second, third] = await turns();
  assert.ok(first > 0.05);
  assertNear(second, -first / 1.8);
  assertNear(third, first / 2.6);
});

test("the view holds a declared range without changing, and opens out for a motion that has none", async (t) => {
  const page = await open(
    t,
    ["ellipsograph", "pendulum"].map((name) => widget(sourceOf(name), 'mode="figure"')).join(""),
    { height: 1200 },
  );
  const [ellipsograph, pendulum] = await page.locator("virtual-work").all();
  const level = async () => (await middle(ellipsograph.locator('path.hinge[data-part="point:1"]'))).y;
  const before = await level();
  for (const [each, key] of [
    [ellipsograph, "End"],
    [ellipsograph, "Home"],
    [pendulum, "End"],
  ]) {
    await handles(each).press(key);
    const [sheet, ink] = await Promise.all(
      [figure(each), each.locator(".figure > svg > g").nth(1)].map((it) =>
        it.evaluate((node) => node.getBoundingClientRect().toJSON()),
      ),
    );
    assert.ok(
      ink.left >= sheet.left && ink.right <= sheet.right && ink.top >= sheet.top && ink.bottom <= sheet.bottom,
      key,
    );
    assert.equal(await level(), before);
  }
});

test("a change of a given shows at the same scale, and leaves the height of the figure alone", async (t) => {
  const page = await show(t, "truss-member", 'tab="values"');
  const joint = (index) => middle(page.locator(`path.hinge[data-part="point:${index}"]`));
  const measure = async () => [(await joint(1)).y - (await joint(4)).y, (await figure(page).boundingBox()).height];
  const [post, height] = await measure();
  const field = page.getByRole("spinbutton", { name: /^h\b/ });
  await field.fill("3");
  await field.press("Enter");
  const now = await measure();
  assertNear(now[0], (post * 3) / 4, 0.02);
  assert.equal(now[1], height);
});

test("beside a worked step, the figure shows the displacements and the centre that it names", async (t) => {
  const steps = (name) => widget(sourceOf(name), 'mode="steps" step="3"');
  const page = await open(t, steps("multi-span-beam") + steps("ellipsograph"));
  const [beam, ellipsograph] = await page.locator("virtual-work").all();
  for (const text of ["δrK", "δrB", "δrC", "δrE", "δrG", "δθGH"])
    await figure(beam).getByText(text, { exact: true }).waitFor();
  assert.equal(await ellipsograph.locator('text[data-part="centre:0"]').textContent(), "I");
});

test("a virtual displacement follows the pointer along the tangent, and leaves the pose alone", async (t) => {
  const page = await show(t, "pendulum");
  await page.locator('[part="gestures"] button').nth(1).click();
  const [bob, from] = [await middle(page.locator("path.ball")), await middle(handles(page))];
  await drag(handles(page), -90, 0);
  const to = await middle(handles(page));
  assertNear(await valueIn(page, "phi"), radians(30));
  assertNear((bob.y - to.y) / (to.x - bob.x), Math.tan(radians(30)), 0.03);
  assertNear(from.x - to.x, 90 * Math.cos(radians(30)) ** 2, 0.03);
});

test("a section is released from the keyboard, and a drag then opens it", async (t) => {
  const page = await show(t, "two-pins-beam");
  await press(page, "Release");
  const section = page.getByRole("button", { name: "Release: section at C" });
  await section.press("Enter");
  await page.keyboard.press("Escape");
  assert.equal(await page.locator(".choices button").count(), 0);
  await page.keyboard.press("Enter");
  await page.getByRole("button", { name: "Bending moment left of C" }).press("Enter");
  await page.locator('text[data-part="release"]').waitFor();
  assertNear((await answers(page)).at(-1), (10 * 2 * 3) / 5);
  const from = await middle(handles(page));
  await drag(handles(page), 0, 25);
  assertNear((await middle(handles(page))).y - from.y, 25, 0.03);
});

test("a click anywhere on a bar releases it", async (t) => {
  const page = await show(t, "truss-member");
  await press(page, "Release");
  const { x, y, width } = await page
    .locator('path.core[data-part="body:0"]')
    .evaluate((bar) => bar.getBoundingClientRect().toJSON());
  await page.mouse.click(x + width * 0.22, y);
  await page.locator('path.faint[data-part="body:0"]').first().waitFor({ state: "attached" });
  // At A: the reaction is 30·2/3 + 60/3 + 30·4/9 up and 30 to the right, and AE rises 4 in 3.
  assertNear((await answers(page)).at(-1), (40 + 40 / 3) * 0.75 - 30);
});

test("a model in space is turned by a drag on the sheet, or from the keyboard", async (t) => {
  const page = await show(t, "tripod", 'mode="figure"');
  const first = await drawing(page);
  await drag(figure(page), 60, 10);
  const second = await drawing(page);
  await page.getByRole("slider", { name: "Turn the view" }).press("ArrowRight");
  assert.equal(new Set([first, second, await drawing(page)]).size, 3);
});

test("a diagnosis is drawn: the free motion, or the redundant supports", async (t) => {
  const page = await open(t, widget(sourceOf("beam-on-rollers")) + widget(sourceOf("propped-cantilever")));
  const [loose, propped] = await page.locator("virtual-work").all();
  assert.ok(await loose.locator("path.ghost").count());
  const parts = await propped.locator("path.ground.fault").evaluateAll((all) => all.map((path) => path.dataset.part));
  assert.deepEqual(parts, ["joint:0", "joint:1"]);
});

test("the figure is described in both languages", async (t) => {
  const page = await open(
    t,
    ["en", "zh"].map((lang) => widget(sourceOf("ellipsograph"), `mode="figure" lang="${lang}"`)).join(""),
  );
  assert.deepEqual(await figure(page).evaluateAll((all) => all.map((svg) => svg.ariaLabel)), [
    "A system in a plane, with 1 degree of freedom. Bodies: rod AB. Constraints: slider at A; slider at B. Loads: force P at A, downwards; force Q at B, to the left.",
    "平面系统，自由度为 1。构件：杆 AB。约束：滑块 A；滑块 B。荷载：力 P 作用于 A 点，铅垂向下；力 Q 作用于 B 点，水平向左。",
  ]);
});
