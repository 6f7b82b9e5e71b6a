// Every page of the course, in both languages: one on a desktop in the light, the other on a small phone in the dark.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { assertAccessible } from "../support/accessibility.js";
import { visit, wakeAll, widgetsReady } from "../support/browser.js";

const pages = readdirSync(new URL("../../dist/en", import.meta.url));
const SCREENS = { en: { width: 1100, colorScheme: "light" }, zh: { width: 320, colorScheme: "dark" } };

/** The page's text, with that of its shadow roots, less code and whatever is marked as the other language. */
function shownText(lang) {
  const text = (node) => {
    if (node.nodeType === Node.TEXT_NODE) return node.data;
    if (node.matches?.(`script, style, code, math, svg, [lang]:not([lang^="${lang}"]), .cm-editor`)) return " ";
    return [...(node.shadowRoot ?? node).childNodes].map(text).join("");
  };
  return text(document.body);
}

for (const name of pages)
  for (const [lang, screen] of Object.entries(SCREENS))
    test(`${lang}/${name} loads without an error, a violation or a word of the other language`, async (t) => {
      const errors = [];
      const before = (page) =>
        page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
      const page = await visit(t, `${lang}/${name}`, { ...screen, before });
      await wakeAll(page);
      await widgetsReady(page, await page.evaluate(() => document.querySelectorAll("virtual-work").length));
      await page.locator("p.waiting").first().waitFor({ state: "detached" });
      if (await page.locator('[mode="quiz"]').count()) await page.locator('[part~="question"]').waitFor();
      await assertAccessible(page, name);
      const text = await page.evaluate(shownText, lang);
      assert.doesNotMatch(text, lang === "en" ? /\p{sc=Han}/u : /\b[a-z]{3,} [a-z]{3,}\b/);
      assert.doesNotMatch(text, /undefined|NaN|\$|\*\*|\{\{|:::/);
      assert.deepEqual(errors, []);
    });

test("a lesson can be read without any script", async (t) => {
  const page = await visit(t, "zh/principle.html", { javaScriptEnabled: false });
  assert.match(await page.locator("#statement .law").innerText(), /虚功之和等于零/);
  assert.ok((await page.locator("#statement .law math").boundingBox()).width > 50);
  await page.getByRole("link", { name: "English" }).click();
  await page.getByRole("heading", { name: "Why it is true" }).waitFor();
});

test("the summary prints on one sheet", async (t) => {
  for (const lang of Object.keys(SCREENS)) {
    const page = await visit(t, `${lang}/summary.html`);
    const pdf = await page.pdf({ format: "A4", margin: { top: "15mm", right: "15mm", bottom: "15mm", left: "15mm" } });
    assert.equal(pdf.toString("latin1").match(/\/Type \/Page\b/g).length, 1);
  }
});
