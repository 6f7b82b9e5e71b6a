import assert from "node:assert/strict";
import { test } from "node:test";
import { drag, open, widget } from "../support/browser.js";
import { caseNamed } from "../support/cases.js";
import { handles, press } from "../support/widget.js";

const solution = (t, name, attributes = "", options = {}) =>
  open(t, widget(caseNamed(name).source, `mode="steps" ${attributes}`), options);
const shown = (page) => page.locator('[part="step"]:visible');
async function numbers(page) {
  await shown(page).first().waitFor();
  return shown(page).locator(".number").allInnerTexts();
}

test("the reader pages through the steps, or shows them all, by each method", async (t) => {
  const page = await solution(t, "two-rods");
  await press(page, "Next");
  await press(page, "Next");
  assert.deepEqual(await numbers(page), ["3a"]);
  await press(page, "Previous");
  assert.deepEqual(await numbers(page), ["2"]);
  await press(page, "Show all");
  assert.deepEqual(await numbers(page), ["1", "2", "3a", "4a", "3b", "4b", "5"]);
  await press(page, "Analytical");
  assert.deepEqual(await numbers(page), ["1", "2", "3", "4", "5"]);
  await press(page, "One at a time");
  assert.equal((await numbers(page)).length, 7);
});

test("the numbers follow a drag", async (t) => {
  const page = await solution(t, "ellipsograph", 'step="5"');
  const result = page.locator(".displayed.result");
  assert.match(await result.textContent(), /57\.74/);
  await drag(handles(page).first(), 0, -40);
  const [value] = (await page.locator(".answer .value").innerText()).match(/[\d.]+/);
  assert.notEqual(value, "57.74");
  assert.ok((await result.textContent()).includes(value));
});

test("a term and its part of the figure light each other", async (t) => {
  const page = await solution(t, "ellipsograph", 'step="4"');
  const term = shown(page).locator('[data-part="load:1"]').first();
  const drawn = page.locator('[part="figure"] [data-part="load:1"]').first();
  const before = await page.locator('[part="figure"] svg').first().innerHTML();
  await term.hover();
  await shown(page).locator("[data-lit]").first().waitFor();
  assert.notEqual(await page.locator('[part="figure"] svg').first().innerHTML(), before);
  await page.mouse.move(0, 0);
  assert.equal(await shown(page).locator("[data-lit]").count(), 0);
  await drawn.hover({ force: true });
  await shown(page).locator('[data-part="load:1"][data-lit]').first().waitFor();
});

test("the solution is copied as LaTeX", async (t) => {
  const page = await solution(t, "ellipsograph", "", { permissions: ["clipboard-read", "clipboard-write"] });
  await press(page, "Copy as LaTeX");
  await page.locator('[data-outcome="Copied"]').waitFor();
  assert.match(await page.evaluate(() => navigator.clipboard.readText()), /\\boxed\{P = Q\\,\\tan \\varphi = 57\.74/);
});

test("long formulas stay within a phone's width", async (t) => {
  for (const name of ["crank-disc-and-ram", "multi-span-beam", "slotted-link"]) {
    const page = await solution(t, name, 'step="all"', { width: 360 });
    await shown(page).first().waitFor();
    const spills = await page
      .locator(".step p, .step .displayed")
      .evaluateAll((blocks) =>
        blocks
          .filter(
            (block) =>
              block.getBoundingClientRect().right > 360 ||
              (block.matches("p") && block.scrollWidth > block.clientWidth + 1),
          )
          .map((block) => block.textContent),
      );
    assert.deepEqual(spills, []);
    assert.ok((await page.evaluate(() => document.documentElement.scrollWidth)) <= 360);
  }
});

test("the figure draws the centre that the text names, by the same letter", async (t) => {
  for (const [name, letter] of [
    ["ellipsograph", "I"],
    ["toggle-press", "P"],
  ]) {
    const page = await solution(t, name, 'step="3"');
    assert.ok((await shown(page).textContent()).includes(`meet at ${letter}, the instantaneous centre`), name);
    await page
      .locator('[part="figure"] text', { hasText: new RegExp(`^${letter}$`) })
      .first()
      .waitFor();
  }
});
