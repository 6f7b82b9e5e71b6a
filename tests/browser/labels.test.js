// No label overlaps another or is cut off, on any model, on a phone or a desk.
import assert from "node:assert/strict";
import test from "node:test";
import { open, widget } from "../support/browser.js";
import { figures, sourceOf } from "../support/figures.js";
import { handles } from "../support/widget.js";

/** Runs in the page: shows a model as it is set, then with a virtual displacement, and lists what is wrong. */
async function faultsOf(source) {
  const widget = document.createElement("virtual-work");
  Object.assign(widget.appendChild(document.createElement("script")), { type: "text/virtual-work", text: source });
  const ready = new Promise((resolve) => widget.addEventListener("vw-ready", resolve));
  document.querySelector("main").replaceChildren(widget);
  await ready;
  const look = async () => {
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    const svg = widget.shadowRoot.querySelector(".figure > svg");
    const sheet = svg.getBoundingClientRect();
    const labels = [...svg.querySelectorAll("text")].map((text) => [text.textContent, text.getBoundingClientRect()]);
    // Leaving a label out is no way to pass.
    const { points, loads } = widget.model.scene([]);
    const lettered = loads.flatMap(({ kind }, i) => (kind === "mass" || kind === "inertia" ? [] : [`load:${i}`]));
    const parts = [...points.map((_, i) => `point:${i}`), ...lettered];
    const faults = parts
      .filter((part) => !svg.querySelector(`text[data-part="${part}"]`))
      .map((part) => `${part} has no label`);
    if (svg.innerHTML.includes("NaN")) faults.push("NaN");
    for (const [i, [text, a]] of labels.entries()) {
      if (a.left < sheet.left || a.right > sheet.right || a.top < sheet.top || a.bottom > sheet.bottom)
        faults.push(`${text} is clipped`);
      for (const [other, b] of labels.slice(0, i)) {
        if (a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom)
          faults.push(`${text} overlaps ${other}`);
      }
    }
    return faults;
  };
  const faults = await look();
  const sliders = widget.shadowRoot.querySelectorAll('.figure [role="slider"]').length;
  if (sliders < widget.model.outline().freedoms.length) faults.push("a freedom has no handle");
  const [, vary] = widget.shadowRoot.querySelectorAll('[part="gestures"] button');
  vary?.click();
  return [...faults, ...(await look())];
}

for (const width of [360, 900]) {
  test(`no label overlaps or is clipped at ${width} px`, async (t) => {
    const page = await open(t, widget(sourceOf("pendulum")), { width, reducedMotion: "reduce" });
    const faults = [];
    for (const { group, name, source } of figures) {
      faults.push(...(await page.evaluate(faultsOf, source)).map((fault) => `${group}/${name}: ${fault}`));
    }
    assert.deepEqual(faults, []);
  });
}

test("labels slide, and do not jump, while a crank is dragged right round", async (t) => {
  const page = await open(t, widget(sourceOf("slider-crank"), 'mode="figure"'));
  const middle = async (locator) => {
    const { x, y, width, height } = await locator.boundingBox();
    return [x + width / 2, y + height / 2];
  };
  const places = () =>
    page
      .locator(".figure text")
      .evaluateAll((all) => all.map((text) => [text.textContent, text.getBoundingClientRect().toJSON()]));
  const [pivot, pin] = [await middle(page.locator('path.hinge[data-part="point:0"]')), await middle(handles(page))];
  const [radius, start] = [
    Math.hypot(pin[0] - pivot[0], pin[1] - pivot[1]),
    Math.atan2(pin[1] - pivot[1], pin[0] - pivot[0]),
  ];
  await page.mouse.move(...pin);
  await page.mouse.down();
  let before = new Map(await places());
  const steps = 150;
  // Short of a whole turn of the angle itself, where its arc starts again.
  for (let step = 1; step < steps * 0.85; step++) {
    const angle = start - (2 * Math.PI * step) / steps;
    await page.mouse.move(pivot[0] + radius * Math.cos(angle), pivot[1] + radius * Math.sin(angle));
    const now = new Map(await places());
    for (const [text, { x, y }] of now) {
      const moved = before.has(text) ? Math.hypot(x - before.get(text).x, y - before.get(text).y) : 0;
      assert.ok(moved < (2 * Math.PI * radius) / steps + 8, `${text} jumps ${moved} px at step ${step}`);
    }
    before = now;
  }
});

test("labels are italic letters with true subscripts, and go where a hint sends them", async (t) => {
  const page = await open(t, widget(`${sourceOf("multi-span-beam")}\nlabel E down\nlabel K none`, 'mode="figure"'));
  const runs = (locator) =>
    locator
      .locator("tspan")
      .evaluateAll((all) =>
        all.map((run) => [run.textContent, getComputedStyle(run).fontStyle, run.dy.baseVal.length]),
      );
  assert.deepEqual(await runs(page.locator('text[data-part="load:0"]')), [
    ["P", "italic", 0],
    ["1", "normal", 1],
  ]);
  assert.equal(await page.locator('text[data-part="point:1"]').count(), 0);
  const [letter, hinge] = await Promise.all(
    ["text", "path"].map((tag) => page.locator(`${tag}[data-part="point:5"]`).boundingBox()),
  );
  assert.ok(letter.y > hinge.y + hinge.height / 2);
});
