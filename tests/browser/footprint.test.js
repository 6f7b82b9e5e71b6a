// What the widget costs a page: bytes to download, and memory.
import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { open, visit, widget } from "../support/browser.js";
import { cases } from "../support/cases.js";
import { calls, megabytes, watchEngine } from "../support/engine-calls.js";
import { truss } from "../support/large.js";
import { handles, tab } from "../support/widget.js";

const dist = (path) => new URL(`../../dist${path}`, import.meta.url);

/** The budget: just above the download as it is, so that growth is a decision. The target is lower: docs/performance.md. */
const MOST_KB = 485;

test("a worked example's download has not grown", {
  skip: existsSync(dist("/virtual-work.js.map")) && "a development build",
}, async (t) => {
  const paths = new Set();
  const before = (page) => page.on("request", (request) => paths.add(new URL(request.url()).pathname));
  const page = await open(t, '<virtual-work example="slider-crank" mode="steps" step="all"></virtual-work>', {
    before,
  });
  await page.locator("virtual-work math").nth(3).waitFor();
  await page.waitForLoadState("networkidle");
  const files = [...paths].filter((path) => path !== "/test.html");
  const kB = files.reduce((sum, path) => sum + gzipSync(readFileSync(dist(path)), { level: 9 }).length / 1000, 0);
  assert.ok(files.includes("/virtual-work.wasm"));
  assert.ok(kB <= MOST_KB, `${kB} kB`);
});

test("thirty widgets share one instance, in under 64 MB", async (t) => {
  const chapter = cases.filter(({ group }) => group === "chapter");
  const widgets = Array.from({ length: 30 }, (_, i) => chapter[i % chapter.length].name);
  const body = widgets.map((name) => `<virtual-work example="${name}" mode="steps"></virtual-work>`).join("");
  const sizes = await megabytes(await open(t, body, { before: watchEngine }));
  assert.equal(sizes.length, 1);
  assert.ok(sizes[0] < 64, `${sizes[0]} MB`);
});

test("a thousand widgets that come and go leave nothing behind", async (t) => {
  const page = await open(t, '<virtual-work example="ellipsograph"></virtual-work>', { before: watchEngine });
  const session = await page.context().newCDPSession(page);
  const hundred = async () => {
    await page.evaluate(async () => {
      window.gone ??= [];
      for (let count = 0; count < 100; count++) {
        const widget = Object.assign(document.createElement("virtual-work"), { example: "ellipsograph" });
        await new Promise((ready) => {
          widget.addEventListener("vw-ready", ready);
          document.body.append(widget);
        });
        widget.remove();
        window.gone.push(new WeakRef(widget));
      }
      window.ready.clear();
    });
    // A model is freed by its finalizer, in a task after the collection.
    for (let round = 0; round < 2; round++) {
      await page.waitForTimeout(100);
      await session.send("HeapProfiler.collectGarbage");
    }
    return (await megabytes(page))[0];
  };
  const sizes = [];
  for (let round = 0; round < 10; round++) sizes.push(await hundred());
  assert.ok(sizes[9] <= sizes[2] + 1, `the memory grew: ${sizes} MB`);
  const kept = await page.evaluate(() => window.gone.filter((widget) => widget.deref()).length);
  assert.ok(kept <= 2, `${kept} widgets are still held`);
});

test("a model that has been replaced is freed at once, unless the page has taken it", async (t) => {
  const page = await open(t, '<virtual-work example="ellipsograph"></virtual-work>', { before: watchEngine });
  const answer = await page.locator("virtual-work").evaluate(async (widget) => {
    const kept = widget.model;
    for (let seed = 1; seed <= 20; seed++) {
      Object.assign(widget, { seed: `${seed}`, example: "two-rods", mode: seed % 4 === 1 ? "quiz" : "steps" });
      await new Promise((ready) => widget.addEventListener("vw-ready", ready, { once: true }));
    }
    return kept.solve().answers.P.text;
  });
  assert.equal(answer, "57.74 N");
  assert.equal((await calls(page, "new")) - (await calls(page, "free")), 2);
});

test("the engine's memory stays level over a thousand edits in the studio", async (t) => {
  const page = await visit(t, "en/studio.html?problem=scotch-yoke", { before: watchEngine, height: 1400 });
  await page.locator("virtual-work .closed-form").waitFor();
  const edit = (count) =>
    page.locator("teacher-studio").evaluate(async (studio, count) => {
      while (count--) {
        studio.edit(`${studio.source.replace(/\n# \d+$/, "")}\n# ${count}`);
        await new Promise((ready) => studio.addEventListener("vw-ready", ready, { once: true }));
      }
    }, count);
  await edit(50);
  const [before] = await megabytes(page);
  await edit(950);
  const [after] = await megabytes(page);
  assert.ok(after <= before + 0.25, `from ${before} to ${after} MB`);
  assert.equal((await calls(page, "new")) - (await calls(page, "free")), 1);
});

test("a truss of 5,000 points is drawn and released, with no more handles and letters than there is room for", async (t) => {
  const page = await open(t, widget(truss(2500)));
  await tab(page, "Plots");
  await page.locator(".area").waitFor();
  await page.locator('[part="gestures"] button').nth(1).click();
  await page.locator(".bars").waitFor();
  assert.equal(await handles(page).count(), 1);
  for (const selector of [".handle", ".figure text"]) {
    const count = await page.locator(selector).count();
    assert.ok(count > 10 && count < 300, `${count} of ${selector}`);
  }
});
