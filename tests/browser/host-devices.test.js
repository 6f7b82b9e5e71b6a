// The widget under a finger, on a slide, on a small screen, in an older browser and on paper.
import assert from "node:assert/strict";
import { test } from "node:test";
import { drag, open } from "../support/browser.js";
import { handles, tab, valueIn } from "../support/widget.js";

const example = (name, attributes = "") => `<virtual-work example="${name}" ${attributes}></virtual-work>`;
const middleOf = ({ x, y, width, height }) => [x + width / 2, y + height / 2];

async function swipe(page, [x, y], [dx, dy]) {
  const browser = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => browser.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", { x, y });
  for (let i = 1; i <= 10; i++) await touch("touchMove", { x: x + (dx * i) / 10, y: y + (dy * i) / 10 });
  await page.evaluate(() => new Promise(requestAnimationFrame));
  await touch("touchEnd");
}

test("a drag on a handle scrolls nothing and goes on outside the figure; a swipe beside it scrolls", async (t) => {
  const body = `<div style="padding: 200px 0 2000px">${example("pendulum", 'mode="figure"')}</div>`;
  const page = await open(t, body, { width: 390, height: 800, hasTouch: true, isMobile: true });
  const figure = await page.locator('[part="figure"]').boundingBox();
  const height = () => page.locator("virtual-work").evaluate(({ model }) => model.positions().at(-1));
  const start = middleOf(await handles(page).first().boundingBox());
  const before = await height();
  await swipe(page, start, [figure.x + figure.width - 20 - start[0], figure.y - 150 - start[1]]);
  assert.equal(await page.evaluate(() => scrollY), 0);
  assert.ok((await height()) > before);

  const held = await height();
  await swipe(page, [figure.x + 8, figure.y + figure.height - 8], [0, -150]);
  await page.waitForFunction(() => scrollY > 50);
  assert.equal(await height(), held);
});

for (const scale of [0.6, 1.5])
  test(`on a slide scaled by ${scale}, the handle stays under the pointer`, async (t) => {
    const slide = `<div style="width: 560px; transform: scale(${scale}); transform-origin: 0 0">`;
    const page = await open(t, `${slide}${example("ellipsograph", 'mode="figure"')}</div>`);
    const handle = handles(page).first();
    const [x, y] = middleOf(await handle.boundingBox());
    // The handle is on one slider or the other: find its track, and then drag along that.
    await handle.press("ArrowUp");
    const [u, v] = middleOf(await handle.boundingBox());
    const along = [u - x, v - y].map((each) => (25 * each) / Math.hypot(u - x, v - y));
    const before = await valueIn(page, "phi");
    await drag(handle, ...along);
    const [endX, endY] = middleOf(await handle.boundingBox());
    assert.ok(Math.hypot(endX - u - along[0], endY - v - along[1]) < 2);
    assert.ok((await valueIn(page, "phi")) > before);
  });

for (const lang of ["en", "zh"])
  test(`at 360 px with text half as large again, nothing in ${lang} widens the page or leaves the frame`, async (t) => {
    const names = ["two-rods", "multi-span-beam"];
    const body = names.map((name) => example(name, 'step="all" style="--vw-font-size: 24px"')).join("");
    const page = await open(t, body, { width: 360, lang });
    for (const widget of await page.locator("virtual-work").all())
      for (const each of await widget.getByRole("tab").all()) {
        await each.click();
        await widget.locator(".slider, .bars, .step, .area").first().waitFor();
        const spill = await widget.locator('[part="frame"]').evaluate((frame) => frame.scrollWidth - frame.clientWidth);
        assert.deepEqual(
          [spill, await page.evaluate(() => document.documentElement.scrollWidth)],
          [0, 360],
          await each.innerText(),
        );
      }
  });

test("without MathML, formulas are readable text", async (t) => {
  // Such a browser lacks the copying methods of arrays too.
  const before = (page) =>
    page.addInitScript(() => {
      delete window.MathMLElement;
      for (const method of ["toSorted", "toReversed", "toSpliced", "with"]) delete Array.prototype[method];
    });
  const page = await open(t, example("ellipsograph", 'step="all"'), { before });
  await tab(page, "Solution");
  assert.match(await page.locator(".result").last().innerText(), /P = Q ?tan ?\(?φ/);
  assert.equal(await page.locator("mfrac, msqrt").count(), 0);
});

test("in print, every step is shown and unclipped, also in a widget that was never scrolled to", async (t) => {
  const body = `<div style="height: 5000px"></div>${["two-rods", "multi-span-beam", "sleeve-and-spring"].map((name) => example(name, 'mode="steps"')).join("")}`;
  // The width of A4 inside its margins.
  const page = await open(t, body, { width: 680, ready: 0 });
  await page.emulateMedia({ media: "print" });
  for (const widget of await page.locator("virtual-work").all()) {
    await widget.locator(".step").first().waitFor();
    const shown = await widget
      .locator('.step, [part="figure"] svg')
      .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().height > 20));
    assert.ok(shown.length >= 6 && shown.every(Boolean));
    const spills = await widget
      .locator(".displayed")
      .evaluateAll((all) => all.map((each) => each.scrollWidth - each.clientWidth));
    assert.ok(Math.max(...spills) <= 1, `${spills}`);
  }
  assert.equal(await page.evaluate(() => scrollY), 0);
});
