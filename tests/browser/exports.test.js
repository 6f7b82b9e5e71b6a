// Exported pages and links, opened as a student would.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { deflateSync } from "node:zlib";
import { open, site, visit, widgetsReady } from "../support/browser.js";
import { exported, folderWith, HOSTILE, HOSTILE_TITLE, LEVER } from "../support/exports.js";
import { answers, assertNear, numberIn } from "../support/widget.js";

/** Links like this one are in print. It must open for ever: add to it, and never change it. */
const VERSION_1 =
  "view.html#model=eJxNyzEKwjAUh_H9neJPJgtagkO3Ds0splvn0rxioL6UEBQ8gLcoeLqeQyIZXH98X_JpYbBAXfjBUeF1g9q3z769FS2cMKBFo3ElWoOXBIsWB32Ergp0GU66PuP-p-aX1U3BGBw6WBhavcDSHOLEGDDm34WnFOmzmCJeHHr6AiKlLk4&mode=steps&lang=zh&v=1";

const fileIn = (folder, name) => pathToFileURL(join(folder, name)).href;

test("a link of version 1 opens", async (t) => {
  const page = await visit(t, VERSION_1);
  await page.getByRole("tab", { selected: true }).waitFor();
  assert.deepEqual([await page.title(), await answers(page)], ["杠杆", [20]]);
  await page.locator('[part~="next"]').waitFor();
});

test("a link that is cut, altered, huge or too new says so", async (t) => {
  const page = await visit(t, "view.html");
  const huge = deflateSync(Buffer.alloc(2e7, 32)).toString("base64url");
  for (const [link, message] of [
    [VERSION_1.slice(0, 100), /incomplete/],
    [VERSION_1.replace("v=1", "v=2"), /较新版本/],
    [`view.html#model=${huge}&v=1`, /incomplete/],
    [VERSION_1.replace(/(model=.{60}).{4}/, "$1AAAA"), /不完整/],
  ]) {
    await page.goto(site + link);
    await page.getByRole("alert").filter({ hasText: message }).waitFor();
  }
});

test("a link sets the widget's settings, and no other attribute", async (t) => {
  const page = await visit(t, `${VERSION_1}&theme=dark&src=elsewhere.vw&onclick=alert(1)`);
  await widgetsReady(page, 1);
  const names = await page.locator("virtual-work").evaluate((widget) => widget.getAttributeNames());
  assert.deepEqual(names, ["mode", "lang", "theme"]);
});

test("markup in a title stays text in every export", async (t) => {
  const folder = folderWith(t, { "a.vw": HOSTILE });
  const snippet = (form) => exported(folder, form, "a.vw", "--site", site);
  const staysText = async (page, scope = page) => {
    await scope.locator('[part="figure"] svg').first().waitFor();
    await scope.getByText(HOSTILE_TITLE, { exact: true }).first().waitFor();
    assert.equal((await page.locator("img").count()) + (await scope.locator("img").count()), 0);
  };
  exported(folder, "html", "a.vw", "a.vw");
  exported(folder, "worksheet", "a.vw", "--variants", "1");
  for (const address of [snippet("link"), ...["a.html", "a-worksheet.html"].map((name) => fileIn(folder, name))]) {
    const page = await visit(t, address);
    await staysText(page);
    assert.equal(await page.title(), HOSTILE_TITLE);
  }
  await staysText(await open(t, snippet("element")));
  const framed = await open(t, snippet("iframe"));
  await staysText(framed, framed.frameLocator("iframe"));
  assert.equal(await framed.locator("iframe").getAttribute("title"), HOSTILE_TITLE);
});

test("a worksheet's variants differ, and its key works every question with the same numbers", async (t) => {
  const folder = folderWith(t, { "a.vw": `${LEVER}find R = reaction O up` });
  exported(folder, "worksheet", "a.vw", "--variants", "3");
  const sheet = await visit(t, fileIn(folder, "a-worksheet.html"));
  await widgetsReady(sheet, 3);
  const weights = (await sheet.locator(".list .value").allInnerTexts()).map(numberIn);
  assert.equal(new Set(weights).size, 3);
  assert.deepEqual(await answers(sheet), []);
  assert.equal((await sheet.pdf()).toString("latin1").match(/\/Type \/Page\b/g).length, 3);

  const key = await visit(t, fileIn(folder, "a-worksheet-key.html"));
  await widgetsReady(key, 6);
  for (const [i, weight] of weights.entries()) {
    const variant = key.locator("[data-variant]").nth(i);
    const results = variant.locator(".result");
    await results.nth(1).waitFor();
    const listed = await key.getByRole("row").nth(i).locator("p > span").allInnerTexts();
    for (const texts of [listed, await results.allTextContents()]) {
      const [force, reaction] = texts.map((text) => numberIn(text.split("=").at(-1)));
      assertNear(force, weight / 3);
      assertNear(reaction, (4 * weight) / 3);
    }
  }
});
