// Widgets far from the window do no work, yet are there when they are scrolled to, asked for or printed.
import assert from "node:assert/strict";
import { test } from "node:test";
import { open, widgetsReady } from "../support/browser.js";
import { calls, watchEngine } from "../support/engine-calls.js";
import { answers, enter } from "../support/widget.js";

const example = (name, attributes = "") => `<virtual-work example="${name}" ${attributes}></virtual-work>`;
const GAP = '<div style="height: 5000px"></div>';

const frames = (page, count) =>
  page.evaluate(async (count) => {
    while (count--) await new Promise(requestAnimationFrame);
  }, count);

/** Opens a page, and waits until it has nothing more to fetch or to do. */
async function settled(t, body, ready) {
  const page = await open(t, body, { ready, before: watchEngine });
  await page.waitForLoadState("networkidle");
  await frames(page, 10);
  return page;
}

test("of thirty widgets, only those near the window read and draw their models", async (t) => {
  const page = await settled(t, example("ellipsograph").repeat(30), 1);
  const drawn = () =>
    page.locator("virtual-work").evaluateAll((all) => all.map(({ shadowRoot }) => !!shadowRoot.querySelector("svg")));
  const first = (await drawn()).filter(Boolean).length;
  assert.ok(first >= 2 && first <= 5, `${first}`);
  assert.deepEqual([await calls(page, "new"), await calls(page, "survey")], [first, first]);

  const last = page.locator("virtual-work").last();
  await last.scrollIntoViewIfNeeded();
  await last.locator(".closed-form").waitFor();
  assert.deepEqual(await answers(last), [57.74]);
  assert.ok((await drawn()).slice(5, 22).every((each) => !each));
});

for (const [place, body] of [
  ["a closed <details>", `<details>${example("ellipsograph")}</details>`],
  ["a hidden tab", `<div hidden>${example("ellipsograph")}</div>`],
  ["a slide to one side", `<div style="translate: 500vw; position: fixed; inset: 0">${example("ellipsograph")}</div>`],
])
  test(`a widget in ${place} waits until it is shown`, async (t) => {
    const page = await settled(t, body, 0);
    assert.equal(await calls(page, "new"), 0);
    await page.locator("main > *").evaluate((box) => Object.assign(box, { open: true, hidden: false, style: "" }));
    await widgetsReady(page, 1);
    assert.deepEqual(await answers(page), [57.74]);
  });

test('a widget far away opens for loading="eager", and at once when its model or its progress is read', async (t) => {
  const body =
    GAP + example("pendulum", 'loading="eager"') + example("ellipsograph") + example("two-rods", 'mode="quiz"');
  const page = await settled(t, body, 1);
  assert.equal(await calls(page, "new"), 1);
  const widgets = page.locator("virtual-work");
  assert.equal(await widgets.nth(1).evaluate(({ model }) => model.solve().answers.P.text), "57.74 N");
  assert.equal(await widgets.nth(2).evaluate(({ quizState }) => typeof quizState), "string");
  await widgetsReady(page, 3);
});

test("in a box that scrolls, a widget opens before it comes into sight", async (t) => {
  const page = await settled(t, `<div style="height: 600px; overflow: auto">${GAP}${example("pendulum")}</div>`, 0);
  assert.equal(await calls(page, "new"), 0);
  await page.locator("main > div").evaluate((box) => box.scrollTo(0, 4200));
  await widgetsReady(page, 1);
});

test("the Tab key leads into a widget that is waiting, and not past it", async (t) => {
  const page = await settled(t, `${GAP}${example("ellipsograph")}${GAP}<button>After</button>`, 0);
  await page.keyboard.press("Tab");
  await widgetsReady(page, 1);
  await page.keyboard.press("Tab");
  assert.equal(await page.locator("virtual-work").evaluate((own) => own.shadowRoot.activeElement?.title), "Reset");
});

test("a motion costs nothing while it is scrolled away, and then goes on", async (t) => {
  const page = await settled(t, example("ellipsograph", 'tab="work"') + GAP, 1);
  await enter(page, "P (N)", 57.9);
  await page.getByRole("button", { name: "Let go" }).evaluate(async (button) => {
    button.click();
    while (!(window.calls.advance > 3)) await new Promise(requestAnimationFrame);
    scrollTo(0, 4000);
  });
  // The labels find their places once more.
  await page.locator(".figure.settling").waitFor();
  const before = await page.evaluate(() => window.calls);
  await frames(page, 20);
  assert.deepEqual(await page.evaluate(() => window.calls), before);
  await page.evaluate(() => scrollTo(0, 0));
  await page.waitForFunction((count) => window.calls.advance > count + 2, before.advance);
});

test("a figure far away is fitted to a new width only when it comes back", async (t) => {
  const page = await settled(t, GAP + example("pendulum", 'loading="eager" mode="figure"'), 1);
  await page.setViewportSize({ width: 400, height: 900 });
  await frames(page, 5);
  assert.equal(await calls(page, "survey"), 1);
  await page.locator("virtual-work").scrollIntoViewIfNeeded();
  await page.waitForFunction(() => window.calls.survey === 2);
});

/** What each widget holds at the moment that the page is laid out for paper. */
function noteAtPrint() {
  const count = (selector) =>
    [...document.querySelectorAll("virtual-work")].map(
      ({ shadowRoot }) => shadowRoot.querySelectorAll(selector).length,
    );
  addEventListener("beforeprint", () => {
    window.printed = { figures: count(".figure > svg"), panels: count('.step, .area, [part~="question"]') };
  });
}

for (const [way, print] of [
  ["the browser", (page) => page.pdf()],
  // No promise is settled inside a script's own call of print().
  ["a script", (page) => page.evaluate(() => dispatchEvent(new Event("beforeprint")))],
])
  test(`printed by ${way}, widgets that were never scrolled to have their figures and steps`, async (t) => {
    const widgets = [
      example("two-rods", 'mode="steps"'),
      example("random-beam", 'mode="steps" seed="3"'),
      '<virtual-work src="gallery/scotch-yoke.vw" tab="plots"></virtual-work>',
      example("ellipsograph", 'mode="quiz"'),
    ];
    const page = await settled(t, GAP + widgets.join(""), 0);
    assert.equal(await calls(page, "new"), 0);
    await page.evaluate(noteAtPrint);
    await print(page);
    const { figures, panels } = await page.evaluate(() => window.printed);
    assert.deepEqual(figures, [1, 1, 1, 1]);
    assert.ok(panels[0] >= 5 && panels[1] >= 5 && panels[2] === 1 && panels[3] === 1, `${panels}`);
  });
