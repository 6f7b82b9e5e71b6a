// The widget in pages that were not written for it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { drag, open } from "../support/browser.js";
import { answers, assertNear, enter, handles, radians, tab, valueIn } from "../support/widget.js";

const ellipsograph = (attributes = "") => `<virtual-work example="ellipsograph" ${attributes}></virtual-work>`;

/** Waits until the maths font and the answer's formula, which come late, are on the screen. */
async function settled(page) {
  await page.locator(".closed-form math").first().waitFor();
  await page.evaluate(() => document.fonts.ready.then(() => new Promise(requestAnimationFrame)));
}

for (const [place, body, show] of [
  [
    "a closed <details>",
    `<details><summary>More</summary>${ellipsograph()}</details>`,
    (box) => box.toggleAttribute("open"),
  ],
  ["a hidden tab", `<div hidden>${ellipsograph()}</div>`, (box) => box.toggleAttribute("hidden")],
])
  test(`mounted in ${place}, then shown and moved, it is drawn and keeps its state`, async (t) => {
    const page = await open(t, `${body}<aside style="width: 340px"></aside>`, { ready: 0 });
    await page.locator("main > :first-child").evaluate(show);
    await enter(page, "φ (°)", 45);
    await tab(page, "Work");
    await page.locator("virtual-work").evaluate((widget) => document.querySelector("aside").append(widget));
    await page.getByRole("tab", { name: "Work", selected: true }).waitFor();
    assert.deepEqual(await answers(page), [100]);
    await tab(page, "Values");
    const { x, width } = await handles(page).first().boundingBox();
    assert.ok(x > 8 && x + width < 348);
    await drag(handles(page).first(), 20, 20);
    assert.ok(Math.abs((await valueIn(page, "phi")) - radians(45)) > 0.03);
  });

test("widgets share no state, and put nothing into the page", async (t) => {
  const page = await open(t, ellipsograph() + ellipsograph());
  const [first, second] = await page.locator("virtual-work").all();
  await enter(first, "φ (°)", 45);
  await tab(first, "Work");
  await first.locator(".bars").waitFor();
  assert.deepEqual([await answers(first), await answers(second)], [[100], [57.74]]);
  await second.getByRole("tab", { name: "Values", selected: true }).waitFor();
  const traces = () =>
    document.querySelectorAll("[id], [style]").length +
    document.styleSheets.length +
    document.adoptedStyleSheets.length;
  assert.equal(await page.evaluate(traces), 0);
});

test("the page's CSS changes no pixel", async (t) => {
  // Square corners, since a repaint may shade round ones a level differently.
  const page = await open(
    t,
    `<div style="display: block; position: absolute; inset: 0; --vw-radius: 0">${ellipsograph()}</div>`,
  );
  await settled(page);
  const frame = page.locator('[part="frame"]');
  const before = await frame.screenshot();
  await page.addStyleTag({
    content: `main * { all: unset } html { font-size: 62.5% } svg, button, input, p { display: none !important }
      body { font: italic 900 40px/3 cursive; color: red; letter-spacing: 4px; text-transform: uppercase;
        text-align: right; white-space: pre; direction: rtl; fill: red; stroke: red; --paper: red; --text: red }`,
  });
  await settled(page);
  assert.ok(before.equals(await frame.screenshot()));
});

test("theme overrides the system's, and a course can set its own colours", async (t) => {
  const body =
    ellipsograph() + ellipsograph('theme="light"') + ellipsograph('theme="dark" style="--vw-paper: rgb(1, 2, 3)"');
  const page = await open(t, body, { colorScheme: "dark" });
  const papers = await page
    .locator('[part="frame"]')
    .evaluateAll((frames) => frames.map((frame) => getComputedStyle(frame).backgroundColor));
  assert.deepEqual(papers, ["rgb(22, 25, 30)", "rgb(255, 255, 255)", "rgb(1, 2, 3)"]);
});

test("arrow keys work in the widget, and do not reach the page", async (t) => {
  const page = await open(t, ellipsograph());
  const heard = await page.evaluateHandle(() => {
    const heard = [];
    document.addEventListener("keydown", ({ key }) => heard.push(key));
    return heard;
  });
  await page.locator(".slider input").first().press("ArrowRight");
  assertNear(await valueIn(page, "phi"), radians(31));
  await handles(page).first().press("ArrowRight");
  assert.ok((await valueIn(page, "phi")) > radians(31.1));
  await page.getByRole("tab", { name: "Values" }).press("ArrowLeft");
  await page.getByRole("tab", { name: "Plots", selected: true }).press("Escape");
  assert.deepEqual(await heard.jsonValue(), ["Escape"]);
});

test("every way of writing Chinese's tag is understood, and the nearest tag counts", async (t) => {
  const tags = ["zh", "zh-CN", "zh_cn", "zh-Hans", "ZH", "en-GB", "zha"];
  const page = await open(
    t,
    `${tags.map((tag) => ellipsograph(`lang="${tag}"`)).join("")}<p lang="zh">${ellipsograph()}</p>`,
  );
  const [zh, en] = ["椭圆规机构", "Ellipsograph"];
  assert.deepEqual(await page.locator('[part="title"]').allInnerTexts(), [zh, zh, zh, zh, zh, en, en, zh]);
});

test("it runs under a strict content security policy, with its wasm served as plain text", async (t) => {
  const wasm = { body: readFileSync("dist/virtual-work.wasm"), contentType: "text/plain" };
  const page = await open(t, ellipsograph(), {
    headers: { "content-security-policy": "default-src 'self' 'wasm-unsafe-eval'; img-src data:" },
    before: async (page) => {
      await page.route("**/*.wasm", (route) => route.fulfill(wasm));
      await page.addInitScript(() =>
        addEventListener("securitypolicyviolation", (event) => {
          throw new Error(event.violatedDirective);
        }),
      );
    },
  });
  for (const [name, content] of [
    ["Work", ".bars"],
    ["Plots", ".area"],
    ["Solution", '[part~="next"]'],
  ]) {
    await tab(page, name);
    await page.locator(content).waitFor();
  }
  assert.deepEqual(await answers(page), [57.74]);
});
