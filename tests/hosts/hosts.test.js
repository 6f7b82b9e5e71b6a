// The recipes of docs/embedding.md, in the real programs. Run by `npm run test:hosts`, which installs them.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { drag, site, visit, widgetsReady } from "../support/browser.js";
import { exported, folderWith, LEVER } from "../support/exports.js";
import { answers, handles } from "../support/widget.js";

const hosts = resolve("target/hosts");
const STANDALONE = "virtual-work.standalone.js";

test("MkDocs", async (t) => {
  const folder = folderWith(t, {
    "lever.vw": LEVER,
    "mkdocs.yml": `site_name: Statics\nuse_directory_urls: false\ntheme: { name: mkdocs, highlightjs: false }\nextra_javascript: [${STANDALONE}]`,
  });
  mkdirSync(join(folder, "docs"));
  cpSync(`dist/${STANDALONE}`, join(folder, "docs", STANDALONE));
  writeFileSync(
    join(folder, "docs/index.md"),
    `# Virtual work\n\nA built-in example:\n\n<virtual-work example="ellipsograph" mode="steps"></virtual-work>\n
## A snippet from the studio\n\n${exported(folder, "element", "lever.vw", "--site", site, "--lang", "zh")}\n\nThe *end*.`,
  );
  execFileSync(join(hosts, "python/bin/mkdocs"), ["build", "--quiet", "--strict"], { cwd: folder });
  const before = (page) =>
    page
      .context()
      .route(`${site}course/**`, (route) =>
        route.fulfill({ path: join(folder, "site", route.request().url().split("/course/")[1]) }),
      );
  const page = await visit(t, "course/index.html", { width: 1200, before });
  await widgetsReady(page, 2);
  assert.deepEqual(await answers(page), [57.74, 20]);
  await page.locator('[part~="next"]').click();
  await page.screenshot({ path: "screenshots/mkdocs.png", fullPage: true });
});

test("reveal.js", async (t) => {
  const reveal = pathToFileURL(join(hosts, "node_modules/reveal.js/dist"));
  const widget = (attributes) =>
    `<virtual-work ${attributes} theme="light" data-prevent-swipe style="max-height: 590px; overflow: auto; --vw-figure-height: 400px"></virtual-work>`;
  const folder = folderWith(t, {
    "slides.html": `<!doctype html><meta charset="utf-8">
      <link rel="stylesheet" href="${reveal}/reset.css"><link rel="stylesheet" href="${reveal}/reveal.css">
      <link rel="stylesheet" href="${reveal}/theme/white.css">
      <div class="reveal"><div class="slides">
        <section><h2>Virtual work</h2></section>
        <section><h3>The ellipsograph</h3>${widget('example="ellipsograph" mode="steps"')}</section>
        <section>The end</section>
      </div></div>
      <script src="${site}${STANDALONE}"></script><script src="${reveal}/reveal.js"></script>
      <script>Reveal.initialize({ transition: "none", center: false })</script>`,
  });
  const page = await visit(t, pathToFileURL(join(folder, "slides.html")).href, { width: 1600, height: 900 });
  await widgetsReady(page, 1);
  const slide = () => page.evaluate(() => Reveal.getIndices().h);
  await page.keyboard.press("ArrowRight");
  await handles(page).first().press("ArrowRight");
  const [turned] = await answers(page);
  assert.deepEqual([await slide(), turned === 57.74], [1, false]);
  await drag(handles(page).first(), 25, 25);
  assert.notDeepEqual(await answers(page), [turned]);
  for (const _ of [2, 3]) await page.locator('[part~="next"]').click();
  await page.screenshot({ path: "screenshots/reveal.png" });
  await page.locator("section > h3").first().click();
  await page.keyboard.press("ArrowRight");
  assert.equal(await slide(), 2);
});

test("Firefox", async (t) => {
  const { launch } = createRequire(join(hosts, "package.json"))("puppeteer-core");
  const browser = await launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX,
    defaultViewport: { width: 1280, height: 900 },
  });
  t.after(() => browser.close());
  t.diagnostic(await browser.version());
  const page = await browser.newPage();
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  // Waiting for what is visible polls, and so sees changes inside a shadow root.
  const find = (selector) => page.waitForSelector(`>>> ${selector}`, { visible: true });
  const answer = async () => (await find(".value")).evaluate((value) => value.textContent);
  const dragFrom = async (selector, dx, dy) => {
    const { x, y, width, height } = await (await find(selector)).boundingBox();
    await page.mouse.move(x + width / 2, y + height / 2);
    await page.mouse.down();
    await page.mouse.move(x + width / 2 + dx, y + height / 2 + dy, { steps: 5 });
    await page.mouse.up();
  };

  const folder = folderWith(t);
  exported(folder, "html", resolve("www/examples/ellipsograph.vw"), "--mode", "steps", "--lang", "zh");
  await page.goto(pathToFileURL(join(folder, "ellipsograph.html")).href);
  assert.match(await answer(), /57\.74/);
  await dragFrom('[role="slider"]', 25, 25);
  await (await find('[part~="show-all"]')).click();
  assert.doesNotMatch(await answer(), /57\.74/);
  await page.screenshot({ path: "screenshots/firefox-offline.png", fullPage: true });

  await page.goto(exported(".", "link", "www/examples/multi-span-beam.vw", "--site", site));
  assert.match(await answer(), /37\.5/);

  await page.goto(`${site}en/studio.html`);
  await find(".grid");
  await dragFrom(".board", 150, 0);
  await find('[part="figure"]');
  assert.match(await page.$eval("teacher-studio", (studio) => studio.source), /^beam A B$/m);
  await page.screenshot({ path: "screenshots/firefox-studio.png" });
  assert.deepEqual(faults, []);
});
