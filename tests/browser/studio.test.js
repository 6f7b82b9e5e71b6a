// The studio's text, drafts and files.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { test } from "node:test";
import { site } from "../support/browser.js";
import { exported, folderWith, LEVER } from "../support/exports.js";
import { downloaded, openStudio, shows, sourceIn, statements, type } from "../support/studio.js";
import { press } from "../support/widget.js";

test("a mistake is marked in place, and its fix mends it", async (t) => {
  const page = await openStudio(t);
  for (const [right, wrong, marked, fix] of [
    ["force W", "froce W", "froce", "Write force"],
    ["A down", "A dwon", "dwon", "Write down"],
    ["60 N", "6,0 N", undefined, "Write 60"],
    ["-0.2 m", "-0.2", undefined, /Write .*0.2 m/],
    ['"杠杆"', '"杠杆', '"杠杆', 'Write "杠杆"'],
    ["60 N", "60", "60", "Write 60 N"],
    ["pin O", "pin O@", "@", "Remove @"],
    ["find P\n", "", "P", "Add find P"],
  ]) {
    await type(page, LEVER.replace(right, wrong));
    if (marked) assert.equal((await page.locator(".cm-lintRange-error").allInnerTexts()).join(""), marked);
    await page.locator(".mistakes").getByRole("button", { name: fix }).first().click();
    await statements(page);
    assert.equal((await sourceIn(page)).replace(/\s+/g, " ").trim(), LEVER.replace(/\s+/g, " ").trim());
  }
  await shows(page, "20 N");
});

test("statements and the model's own names are completed, and Enter still ends a line", async (t) => {
  const page = await openStudio(t);
  await type(page, `let Weight = 30 N\n${LEVER}`);
  const complete = async (start, option) => {
    await page.keyboard.type(start);
    await page.getByRole("option", { name: option }).click();
  };
  await complete("forc", "force P at A down");
  await complete("We", "Weight");
  await page.keyboard.press("Tab");
  await page.keyboard.type("A");
  await page.keyboard.press("End");
  await page.keyboard.type("\npin O\n");
  assert.match(await sourceIn(page), /\nforce Weight at A down\npin O\n$/);
  await shows(page, "30 N");
  assert.equal(await page.locator(".word-load").count(), 3);
});

test("a gallery problem is a start, and its edits outlast a reload and a change of language", async (t) => {
  const page = await openStudio(t, { query: "?problem=ladder" });
  const ladder = readFileSync("www/course/gallery/ladder.vw", "utf8");
  assert.equal(await sourceIn(page), ladder);
  await type(page, LEVER);
  await page.reload();
  await shows(page, "20 N");
  await page.locator("a.language").click();
  await page.locator('[part="title"]', { hasText: "杠杆" }).waitFor();
  await press(page, "打开");
  await page.locator(".thumbnails button", { has: page.locator('[src$="/ladder.svg"]') }).click();
  await page.locator("dialog").waitFor({ state: "detached" });
  assert.equal(await sourceIn(page), ladder);
  await press(page, "打开");
  await page.locator(".drafts").getByRole("button", { name: "杠杆" }).click();
  assert.equal(await sourceIn(page), LEVER);
});

test("files are opened and saved, and a link can be edited again, with storage refused", async (t) => {
  const folder = folderWith(t, {
    "a.vw": `\ufeff${LEVER.replaceAll("\n", "\r\n")}`,
    "gbk.vw": Buffer.from([0xb8, 0xdc]),
    "b.vw": LEVER.replace("60", "90"),
  });
  const before = (page) =>
    page.addInitScript(() => Object.defineProperty(window, "localStorage", { get: () => JSON.parse("") }));
  const page = await openStudio(t, { before, query: new URL(exported(folder, "link", "b.vw", "--site", site)).hash });
  await shows(page, "30 N");
  await page.getByText("not keeping drafts").waitFor();
  await press(page, "Open");
  await page.getByLabel("Open .vw files").setInputFiles(`${folder}/gbk.vw`);
  await page.getByText("is not UTF-8").waitFor();
  await page.getByLabel("Open .vw files").setInputFiles(`${folder}/a.vw`);
  await shows(page, "20 N");
  const saved = await downloaded(page, "Save", folder);
  assert.deepEqual([saved.split("/").at(-1), readFileSync(saved, "utf8")], ["Lever.vw", LEVER]);
});

for (const colorScheme of ["light", "dark"])
  test(`axe finds nothing wrong with the ${colorScheme} studio or its dialogs`, async (t) => {
    const page = await openStudio(t, { query: "?problem=compound-beam", colorScheme });
    await page.addScriptTag({ path: createRequire(import.meta.url).resolve("axe-core") });
    for (const dialog of [undefined, "Open", "Hand out"]) {
      if (dialog) await press(page, dialog);
      await page
        .locator(dialog ? "dialog img" : ".answer")
        .first()
        .waitFor();
      const { violations } = await page.evaluate(() => axe.run("teacher-studio"));
      assert.deepEqual(
        violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
        [],
      );
      await page.keyboard.press("Escape");
    }
  });
