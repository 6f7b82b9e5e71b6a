// What the widget costs a page: bytes to download, and memory.
import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { open } from "../support/browser.js";
import { cases } from "../support/cases.js";

const dist = (path) => new URL(`../../dist${path}`, import.meta.url);

/** A ceiling just above today's download, so that growth is a decision. The target is far lower: docs/performance.md. */
const MOST_KB = 560;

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

/** Keeps each WebAssembly instance's memory in `window.memories`. */
const watchMemories = (page) =>
  page.addInitScript(() => {
    window.memories = [];
    for (const name of ["instantiate", "instantiateStreaming"]) {
      const own = WebAssembly[name];
      WebAssembly[name] = async (...given) => {
        const made = await own(...given);
        window.memories.push((made.instance ?? made).exports.memory);
        return made;
      };
    }
  });
const megabytes = (page) => page.evaluate(() => window.memories.map((memory) => memory.buffer.byteLength / 2 ** 20));

test("thirty widgets share one instance, in under 64 MB", async (t) => {
  const chapter = cases.filter(({ group }) => group === "chapter");
  const widgets = Array.from({ length: 30 }, (_, i) => chapter[i % chapter.length].name);
  const body = widgets.map((name) => `<virtual-work example="${name}" mode="steps"></virtual-work>`).join("");
  const sizes = await megabytes(await open(t, body, { before: watchMemories }));
  assert.equal(sizes.length, 1);
  assert.ok(sizes[0] < 64, `${sizes[0]} MB`);
});

test("a thousand widgets that come and go leave nothing behind", async (t) => {
  const page = await open(t, '<virtual-work example="ellipsograph"></virtual-work>', { before: watchMemories });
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
