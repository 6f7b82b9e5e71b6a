// WCAG 2.2 AA, as far as axe-core can tell, and reflow at 320 px.
import { test } from "node:test";
import { assertAccessible } from "../support/accessibility.js";
import { open, visit, wakeAll, widget, widgetsReady } from "../support/browser.js";
import { caseNamed } from "../support/cases.js";

for (const [lang, colorScheme, width] of [
  ["en", "light", 1100],
  ["zh", "dark", 320],
  ["en", "dark", 320],
])
  test(`the site has no violation on any tab: ${lang}, ${colorScheme}, ${width} px`, async (t) => {
    const page = await visit(t, `${lang}/examples.html`, { colorScheme, width });
    await wakeAll(page);
    await widgetsReady(page, 6);
    await page
      .locator("virtual-work")
      .evaluateAll((widgets) => widgets.map((each) => each.setAttribute("step", "all")));
    for (const name of ["values", "work", "solution", "plots"]) {
      for (const tab of await page.locator(`#tab-${name}`).all()) await tab.click();
      await page
        .getByText(/Loading|正在加载/)
        .first()
        .waitFor({ state: "detached" });
      await assertAccessible(page, name);
    }
  });

test("errors, diagnoses, a choice of questions and the bare figure have no violation", async (t) => {
  const widgets = ["misspelt-name", "beam-on-rollers", "truss-member"].map((name) => widget(caseNamed(name).source));
  const body = `<h1>Faults</h1>${widgets.join("")}${widget(caseNamed("tripod").source, 'mode="figure"')}`;
  const page = await open(t, body, { ready: 3, width: 320, height: 3000 });
  await page.getByTitle("Save the figure").first().click();
  await assertAccessible(page, "the page");
});
