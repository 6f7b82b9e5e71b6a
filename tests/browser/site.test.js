// The page of `npm start`, used as a student would use it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { drag, visit, widgetsReady } from "../support/browser.js";
import { answers, assertNear, drawing, handles, numberIn, press, tab, valueIn } from "../support/widget.js";

const WORDS = {
  en: {
    language: "English",
    solution: "Solution",
    values: "Values",
    vary: "Virtual displacement",
    prose: /[a-z]{4} [a-z]/,
  },
  zh: { language: "中文", solution: "解答", values: "参数", vary: "虚位移", prose: /\p{sc=Han}{4}/u },
};

/** The book's results, as they are shown, for the value of the coordinate. */
const MECHANISMS = {
  ellipsograph: { coordinate: "phi", pull: [-30, -30], results: (phi) => [100 * Math.tan(phi)] },
  "two-rods": { coordinate: "phi", pull: [30, -10], results: () => [23.199, 56.31] },
  "sleeve-and-spring": {
    coordinate: "theta",
    pull: [-15, -30],
    results: (theta) => [(450 * Math.sin(theta) * (1 - Math.cos(theta))) / Math.cos(theta) ** 3],
  },
  "your-own": { coordinate: "theta", pull: [-15, -30], results: (theta) => [100 / Math.tan(theta)] },
};

/** Presses Next to the end, and returns the text of the last step. */
async function stepThrough(widget, words) {
  await tab(widget, words.solution);
  const next = widget.locator('[part~="next"]');
  const panel = widget.getByRole("tabpanel");
  await next.waitFor();
  const [texts, figures] = [[await panel.innerText()], [await drawing(widget)]];
  for (let step = 2; await next.isEnabled(); step++) {
    await next.click();
    assert.equal(await widget.getAttribute("step"), String(step));
    texts.push(await panel.innerText());
    figures.push(await drawing(widget));
  }
  assert.ok(texts.length >= 5);
  assert.equal(new Set(texts).size, texts.length);
  for (const text of texts) assert.match(text, words.prose);
  assert.ok(new Set(figures.slice(0, 3)).size === 3, "the figure gains its forces, then its displacements");
  return texts.at(-1);
}

for (const [lang, words] of Object.entries(WORDS))
  test(`every example can be dragged and stepped through, in ${lang}`, async (t) => {
    const page = await visit(t, lang === "en" ? "?lang=zh" : "", { width: 1100 });
    await widgetsReady(page, 5);
    await press(page, words.language);
    assert.match(await page.locator("h1").innerText(), words.prose);

    for (const [id, { coordinate, pull, results }] of Object.entries(MECHANISMS)) {
      const widget = page.locator(`#${id} virtual-work`);
      const before = await valueIn(widget, coordinate);
      await drag(handles(widget).first(), ...pull);
      const after = await valueIn(widget, coordinate);
      assert.ok(Math.abs(after - before) > 0.03, `${id} did not move`);
      const shown = await answers(widget);
      for (const [i, result] of results(after).entries()) assertNear(shown[i], result);
      assert.ok((await stepThrough(widget, words)).includes(String(shown[0])), `${id} ends on its live answer`);
    }

    const beam = page.locator("#multi-span-beam virtual-work");
    assert.deepEqual(await answers(beam), [37.5]);
    await press(beam, words.vary);
    const work = async () => numberIn(await beam.locator("tr.reaction td").last().innerText());
    const before = await work();
    await drag(handles(beam).first(), 0, -15);
    assert.notEqual(await work(), before);
    assert.match(await stepThrough(beam, words), /37\.5/);
  });

test("the page starts in the browser's language, and keeps a choice over a reload", async (t) => {
  const page = await visit(t, "", { locale: "zh-CN" });
  await page.getByRole("heading", { name: "虚位移原理" }).waitFor();
  await press(page, "English");
  await page.reload();
  await page.getByRole("heading", { name: "The principle of virtual work" }).waitFor();
  assert.match(await page.locator("pre").innerText(), /<virtual-work><script type="text\/virtual-work">\ntitle en/);
});
