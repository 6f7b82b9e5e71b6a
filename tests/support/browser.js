// The browser tests' harness: one Chromium for each test file, and a fresh page for each test, served beside dist/.

import assert from "node:assert/strict";
import { join } from "node:path";
import { after } from "node:test";
import { chromium } from "playwright-core";
import { serve } from "../../scripts/serve.js";
import { findChromium } from "../../scripts/setup/browser.js";

const { server, url } = await serve(join(import.meta.dirname, "../../dist"), 0);
const browser = await chromium.launch({
  executablePath: findChromium(),
  args: ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"],
});

export { url as site };

server.unref();
after(() => browser.close());

/**
 * Opens a path of the site, for test `t`, which fails if the page throws or asks another site for anything.
 * `before(page)` runs ahead of the navigation. Other options are those of Playwright's `newContext`.
 */
export async function visit(t, path, { width = 900, height = 900, before, ...options } = {}) {
  const context = await browser.newContext({ viewport: { width, height }, ...options });
  const page = await context.newPage();
  const faults = [];
  page.setDefaultTimeout(20_000);
  page.on("pageerror", (error) => faults.push(error.stack));
  page.on("request", (request) => {
    if (request.url().startsWith("http") && !request.url().startsWith(url)) faults.push(`asked for ${request.url()}`);
  });
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  await page.addInitScript(() => {
    window.ready = new Set();
    addEventListener("vw-ready", (event) => window.ready.add(event.target));
  });
  await before?.(page);
  await page.goto(new URL(path, url).href);
  return page;
}

/**
 * Opens a page that holds `body` and the element's script, and waits for `ready` widgets.
 * By default it waits for all of them, and wakes those that are out of view.
 */
export async function open(t, body, { lang = "en", ready, before, headers, ...options } = {}) {
  const html = `<!doctype html><html lang="${lang}"><meta charset="utf-8"><title>Test</title>
    <meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">
    <script type="module" src="virtual-work.js"></script><main>${body}</main>`;
  const route = async (page) => {
    await page.route(`${url}test.html`, (request) =>
      request.fulfill({ contentType: "text/html", headers, body: html }),
    );
    await before?.(page);
  };
  const page = await visit(t, "test.html", { ...options, before: route });
  if (ready === undefined) await wakeAll(page);
  await widgetsReady(page, ready ?? body.split("<virtual-work").length - 1);
  return page;
}

/** Opens the widgets that would wait until they are scrolled to. */
export const wakeAll = (page) =>
  page.evaluate(() => {
    for (const widget of document.querySelectorAll("virtual-work")) widget.setAttribute("loading", "eager");
  });

export async function widgetsReady(page, count) {
  // Polled from here, since a page's content security policy may forbid Playwright's own polling.
  for (const end = Date.now() + 30_000; (await page.evaluate(() => window.ready.size)) < count;) {
    assert.ok(Date.now() < end, `fewer than ${count} widgets became ready`);
    await page.waitForTimeout(25);
  }
}

/** The markup of a widget with a model typed into it. */
export const widget = (source, attributes = "") =>
  `<virtual-work ${attributes}><script type="text/virtual-work">${source}</script></virtual-work>`;

/** Drags from the middle of a locator by (dx, dy) pixels, with the mouse. */
export async function drag(locator, dx, dy) {
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await locator.boundingBox();
  const { mouse } = locator.page();
  await mouse.move(x + width / 2, y + height / 2);
  await mouse.down();
  await mouse.move(x + width / 2 + dx, y + height / 2 + dy, { steps: 6 });
  await mouse.up();
}
