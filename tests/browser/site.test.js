// The site of `npm start`, used as a student would use it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { assertAccessible } from "../support/accessibility.js";
import { drag, open, visit, wakeAll, widgetsReady } from "../support/browser.js";
import { answers, assertNear, drawing, enter, handles, numberIn, press, tab, valueIn } from "../support/widget.js";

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

async function speak(page, language) {
  const link = page.getByRole("link", { name: language, exact: true });
  await link.click();
  await link.waitFor({ state: "detached" });
}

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
    const page = await visit(t, "", { width: 1100, locale: lang === "en" ? "zh-CN" : "en-GB" });
    await speak(page, words.language);
    assert.match(await page.locator("h1").innerText(), words.prose);
    const widget = page.locator("virtual-work");
    const choose = async (id) => {
      await widget.evaluate((widget) => window.ready.delete(widget));
      await page.locator(`[data-example="${id}"]`).click();
      await widgetsReady(page, 1);
    };
    await widgetsReady(page, 1);

    await choose("multi-span-beam");
    assert.deepEqual(await answers(widget), [37.5]);
    await press(widget, words.vary);
    const work = async () => numberIn(await widget.locator("tr.reaction td").last().innerText());
    const before = await work();
    await drag(handles(widget).first(), 0, -15);
    assert.notEqual(await work(), before);
    assert.match(await stepThrough(widget, words), /37\.5/);

    for (const [id, { coordinate, pull, results }] of Object.entries(MECHANISMS)) {
      if (id === "your-own") {
        await page.locator('.contents [href="teachers.html"]').click();
        await page.locator("#your-own").waitFor();
        await widgetsReady(page, 1);
      } else await choose(id);
      const before = await valueIn(widget, coordinate);
      await drag(handles(widget).first(), ...pull);
      const after = await valueIn(widget, coordinate);
      assert.ok(Math.abs(after - before) > 0.03, `${id} did not move`);
      const shown = await answers(widget);
      for (const [i, result] of results(after).entries()) assertNear(shown[i], result);
      assert.ok((await stepThrough(widget, words)).includes(String(shown[0])), `${id} ends on its live answer`);
    }
  });

test("the site starts in the browser's language, and remembers a choice", async (t) => {
  const page = await visit(t, "", { locale: "zh-CN" });
  await page.getByRole("heading", { name: "虚位移原理", level: 1 }).waitFor();
  await speak(page, "English");
  await page.goto(new URL("..", page.url()).href);
  await page.getByRole("heading", { name: "The principle of virtual work" }).waitFor();
});

test("a change of language keeps the place, and the state of widgets and activities", async (t) => {
  const page = await visit(t, "en/displacements.html", { width: 400, height: 800 });
  await wakeAll(page);
  await widgetsReady(page, 3);
  const [widget, activity] = [page.locator("#work virtual-work"), page.locator("vw-two-methods")];
  await press(activity, "Analytical");
  await tab(widget, "Values");
  await enter(widget, "F (N)", 150);
  await page.locator("#work h2").evaluate((heading) => scrollBy(0, heading.getBoundingClientRect().top - 200));

  await speak(page, "中文");
  assert.match(page.url(), /\/zh\/displacements\.html$/);
  await widget.getByRole("tab", { name: "参数", selected: true }).waitFor();
  await activity.getByRole("button", { name: "解析法", pressed: true }).waitFor();
  assert.equal(await valueIn(widget, "F"), 150);
  const { y } = await page.getByRole("heading", { name: "虚功", exact: true }).boundingBox();
  assert.ok(Math.abs(y - 200) < 3, `the heading has moved to ${y}`);
});

test("the contents show each lesson's progress, which can be exported and cleared", async (t) => {
  const page = await visit(t, "en/freedom.html");
  const quiz = page.locator('[mode="quiz"]');
  await quiz.scrollIntoViewIfNeeded();
  await quiz.getByRole("radio", { name: "1", exact: true }).check();
  await quiz.locator('[part~="check"]').click();
  await page.getByRole("link", { name: "Contents" }).click();
  const marks = () => page.locator("li", { has: page.locator(".progress:not(:empty)") }).allInnerTexts();
  await page.getByText("Quiz: 1 of 4").waitFor();
  assert.match((await marks()).join("|"), /^Degrees of freedom[^|]*$/);
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Export it")]);
  assert.equal(JSON.parse(readFileSync(await download.path(), "utf8")).quizzes.freedom.done, 1);
  page.once("dialog", (dialog) => dialog.accept());
  await press(page, "Clear it");
  assert.deepEqual(await marks(), []);
});

test("the gallery filters its problems, and its embed code works in another page", async (t) => {
  const page = await visit(t, "en/gallery.html", { permissions: ["clipboard-read", "clipboard-write"] });
  const titles = () => page.locator(".cards li:visible h2").allInnerTexts();
  assert.ok((await titles()).length >= 30);
  await page.getByRole("radio", { name: "Friction" }).check();
  await page.getByRole("radio", { name: "Standard" }).check();
  assert.deepEqual(await titles(), ["Ladder on a rough floor"]);
  await speak(page, "中文");
  assert.deepEqual(await titles(), ["粗糙地面上的梯子"]);

  await page.getByRole("link", { name: "粗糙地面上的梯子" }).click();
  await widgetsReady(page, 1);
  await press(page, "复制嵌入代码");
  await page.getByText("已复制").waitFor();
  const code = await page.evaluate(() => navigator.clipboard.readText());
  await assertAccessible(page, "an open problem");
  await press(page, "关闭");
  await page.waitForURL((url) => !url.hash);

  const host = await open(t, code);
  assert.match(await host.locator('[part="statement"]').innerText(), /均质梯子/);
  assert.match(await host.locator(".answer").innerText(), /43\.91/);
});
