// WCAG 2.2 AA, as far as axe-core can tell, and reflow without scrolling sideways.
import assert from "node:assert/strict";
import axe from "axe-core";

export async function assertAccessible(page, where, rules = {}) {
  await page.evaluate(axe.source);
  const options = { rules: { "target-size": { enabled: true }, ...rules }, resultTypes: ["violations"] };
  const { violations } = await page.evaluate((options) => window.axe.run(options), options);
  const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  assert.deepEqual(found, [], where);
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), `${where} scrolls sideways`);
}
