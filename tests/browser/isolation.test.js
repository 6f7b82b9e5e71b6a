// One faulty widget never stops another.
import assert from "node:assert/strict";
import { test } from "node:test";
import { open, widget, widgetsReady } from "../support/browser.js";
import { watchEngine } from "../support/engine-calls.js";
import { answers, enter, tab } from "../support/widget.js";

const GOOD = '<virtual-work id="good" example="ellipsograph" loading="eager"></virtual-work>';

async function assertWorks(scope) {
  await enter(scope, "φ (°)", 45);
  assert.deepEqual(await answers(scope), [100]);
  await tab(scope, "Solution");
  await scope.locator(".step").first().waitFor();
}

test("rubbish, other encodings and a file that never comes stop no widget after them", async (t) => {
  const noise = (top) => Buffer.from(Array.from({ length: 5000 }, (_, i) => (i * i * 31 + i * 7) % top));
  const files = {
    "binary.vw": noise(256),
    "control.vw": noise(128),
    "utf-16.vw": Buffer.from("\ufeffpoint A = (0, 0)", "utf16le"),
    "empty.vw": Buffer.alloc(0),
  };
  const before = async (page) => {
    for (const [name, body] of Object.entries(files))
      await page.route(`**/${name}`, (route) => route.fulfill({ body }));
    await page.route("**/stalled.vw", () => {});
  };
  const faulty = [
    ...["stalled.vw", ...Object.keys(files)].map((src) => `<virtual-work src="${src}" loading="eager"></virtual-work>`),
    widget("let a = 9^9^9^9 m\npoint A = (a, 1 m / 0)", 'loading="eager" mode="quiz"'),
  ];
  const page = await open(t, faulty.join("") + GOOD, { ready: 1, before });
  await page.getByRole("alert").nth(4).waitFor();
  const messages = await page.getByRole("alert").allInnerTexts();
  assert.deepEqual(
    messages.map((message) => /not UTF-8/.test(message)),
    [true, true, true, false, false],
  );
  await assertWorks(page.locator("#good"));
});

for (const method of ["solve", "scene", "steps"])
  test(`a trap in the engine's ${method} ends that widget with a message, and no other`, async (t) => {
    const page = await open(t, GOOD, { before: watchEngine });
    await page.locator(".closed-form").waitFor();
    const messages = await page.evaluate(async (method) => {
      window.trapIn = method;
      const faulty = Object.assign(document.createElement("virtual-work"), { example: "two-rods", mode: "steps" });
      document.body.prepend(faulty);
      return (await new Promise((heard) => faulty.addEventListener("vw-error", heard))).detail.messages;
    }, method);
    assert.match(messages.join(), /internal fault/);
    assert.match(await page.getByRole("alert").innerText(), /internal fault/);
    await assertWorks(page.locator("#good"));

    // It takes another model, too.
    const faulty = page.locator("virtual-work").first();
    await faulty.evaluate((own) => Object.assign(own, { example: "ellipsograph", mode: null }));
    await widgetsReady(page, 2);
    await assertWorks(faulty);
  });
