// Each control does what it teaches.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { drag, open, widget } from "../support/browser.js";
import { caseNamed } from "../support/cases.js";
import {
  answers,
  assertNear,
  drawing,
  enter,
  handles,
  numberIn,
  press,
  radians,
  tab,
  valueIn,
} from "../support/widget.js";

const example = (t, name, options) => open(t, widget(caseNamed(name).source), options);

/** The bars of the balance of work, with the sum last: the number, and the signed length on the screen. */
async function bars(page) {
  await page.locator(".bars").waitFor();
  const rows = await page.locator(".bars tr").evaluateAll((rows) =>
    rows.map((row) => {
      const [track, bar] = [".track", ".bar"].map((part) => row.querySelector(part).getBoundingClientRect());
      return { text: row.lastElementChild.textContent, length: bar.left + bar.right - track.left - track.right };
    }),
  );
  return rows.map(({ text, length }) => ({ work: numberIn(text), length }));
}

test("sliders and fields set the givens and the pose, and Reset undoes them", async (t) => {
  const page = await example(t, "ellipsograph");
  await enter(page, "φ (°)", 45);
  await enter(page, "Q (N)", 80);
  assert.deepEqual(await answers(page), [80]);
  await page.getByRole("slider", { name: "φ", exact: true }).last().press("ArrowRight");
  assertNear(await valueIn(page, "phi"), radians(46));
  await page.getByRole("status").filter({ hasText: "P = 82.84" }).waitFor({ state: "attached" });
  await press(page, "Reset");
  assert.deepEqual(await answers(page), [57.74]);
  assert.equal(await page.getByRole("spinbutton", { name: "Q (N)" }).inputValue(), "100");
});

test("a field shows the value that was reached, and ignores an empty entry", async (t) => {
  const page = await example(t, "ellipsograph");
  const field = page.getByRole("spinbutton", { name: "φ (°)" });
  for (const typed of [200, ""]) {
    await enter(page, "φ (°)", typed);
    assert.equal(await field.inputValue(), "85");
  }
});

test("a virtual displacement changes the work, not the pose; exaggeration changes only the drawing", async (t) => {
  const page = await example(t, "ellipsograph");
  await press(page, "Virtual displacement");
  await enter(page, "δφ (°)", 4);
  const [p, q, sum] = await bars(page);
  assertNear(q.work, 100 * 0.5 * Math.sin(radians(30)) * radians(4), 5e-3);
  assert.deepEqual([p.work, sum.work], [-q.work, 0]);
  assert.ok(q.length > 10);
  assertNear(p.length, -q.length, 0.05);

  const figure = await drawing(page);
  await enter(page, "Exaggeration", 2);
  assert.notEqual(await drawing(page), figure);
  assert.equal((await bars(page))[1].work, q.work);

  await drag(handles(page).first(), 20, 25);
  assert.notEqual((await bars(page))[1].work, q.work);
  assertNear(await valueIn(page, "phi"), radians(30), 1e-9);
});

test("with two freedoms the works add up, and only the equilibrium balances them all", async (t) => {
  const page = await example(t, "two-rods");
  await tab(page, "Work");
  const sumFor = async (phi, psi) => {
    await enter(page, "δφ (°)", phi);
    await enter(page, "δψ (°)", psi);
    return (await bars(page)).at(-1).work;
  };
  assertNear(await sumFor(3, 5), (await sumFor(3, 0)) + (await sumFor(0, 5)), 0.01);
  await page.getByText("there is no equilibrium").waitFor();

  await tab(page, "Values");
  await enter(page, "ψ (°)", 56.31);
  await tab(page, "Work");
  await page.getByText("but not in every one").waitFor();
  await page.getByRole("button", { name: /23\.2°, 56\.3°\s+stable/ }).click();
  await page.getByText("the system is in equilibrium").waitFor();
});

test("an unknown set by hand unbalances the system, which moves when let go", async (t) => {
  const page = await example(t, "ellipsograph");
  await tab(page, "Work");
  await enter(page, "δφ (°)", 4);
  for (const [trial, sign] of [
    [80, -1],
    [40, 1],
  ]) {
    await enter(page, "P (N)", trial);
    assert.equal(Math.sign((await bars(page)).at(-1).length), sign);
    await press(page, "Let go");
    const moved = ([start, sign]) =>
      sign * (document.querySelector("virtual-work").model.outline().freedoms[0].value - start) > 0.05;
    await page.waitForFunction(moved, [radians(30), sign]);
    await press(page, "Put back");
    assertNear(await valueIn(page, "phi"), radians(30), 1e-9);
  }
  await enter(page, "P (N)", 57.7);
  await page.getByText("the system is in equilibrium").waitFor();
  await press(page, "Use the answer");
  assert.equal(await page.getByRole("spinbutton", { name: "P (N)" }).inputValue(), "57.74");
});

test("with reduced motion, letting go gives one still", async (t) => {
  const page = await example(t, "pendulum", { reducedMotion: "reduce" });
  await tab(page, "Work");
  await press(page, "Let go");
  const still = await valueIn(page, "phi");
  assert.ok(still < radians(29));
  await page.waitForTimeout(300);
  assert.equal(await valueIn(page, "phi"), still);
});

test("choosing a question releases its own bar", async (t) => {
  const page = await example(t, "truss-member");
  await tab(page, "Work");
  await bars(page);
  const first = await drawing(page);
  await page.locator("button.answer").nth(1).click();
  assert.notEqual(await drawing(page), first);
  assert.equal(await page.locator("tr.reaction th .unseen").textContent(), "N 2");
  assert.equal((await bars(page)).at(-1).work, 0);
});

test("a support that is clicked is released: its force, its displaced shape and its solution appear", async (t) => {
  const page = await example(t, "multi-span-beam");
  await press(page, "Release");
  await page
    .getByRole("button", { name: /^Release.* D$/ })
    .last()
    .click();
  await page.getByRole("tab", { name: "Solution", selected: true }).waitFor();
  // Free bodies: G takes 12 kN of the couple, F 20 kN, and so E pulls up by 8 kN; CDE then has D = −12 kN.
  assert.deepEqual(await answers(page), [37.5, -12]);
  assert.ok(await page.locator('[part="figure"] .ghost').count());
  await page.getByRole("tabpanel").getByText(/12/).first().waitFor();
  await press(page, "Reset");
  assert.deepEqual(await answers(page), [37.5]);
});

test("a redundant support that is released gives a reason, and no balance of work", async (t) => {
  const page = await example(t, "propped-cantilever");
  await page.getByText("has no answer here").waitFor();
  assert.equal(await page.getByRole("tab", { name: "Work" }).count(), 0);
});

test("pointing at a bar lights its force in the figure, and the other way round", async (t) => {
  const page = await example(t, "ellipsograph");
  await tab(page, "Work");
  await page.getByRole("row").nth(1).hover();
  await page.locator('[part="figure"] text.lit', { hasText: "Q" }).waitFor();
  await page.locator('[part="figure"] text', { hasText: /^P$/ }).hover({ force: true });
  await page.locator("tr.lit", { hasText: "P" }).waitFor();
  assert.equal(await page.locator("tr.lit").count(), 1);
});

test("the figure is saved as SVG and as PNG", async (t) => {
  const page = await example(t, "ellipsograph");
  for (const [format, signature] of [
    ["SVG", /<svg.*<text/s],
    ["PNG", /^.PNG/],
  ]) {
    await page.getByTitle("Save the figure").click();
    const [download] = await Promise.all([page.waitForEvent("download"), press(page, `Save as ${format}`)]);
    assert.equal(download.suggestedFilename(), `Ellipsograph.${format.toLowerCase()}`);
    assert.match(readFileSync(await download.path(), "latin1"), signature);
  }
});

test("full screen enlarges the figure, and can be left", async (t) => {
  const page = await open(t, `<div style="width: 400px">${widget(caseNamed("ellipsograph").source)}</div>`, {
    width: 1400,
  });
  const width = async () => (await page.locator('[part="figure"]').boundingBox()).width;
  await press(page, "Full screen");
  await page.getByRole("button", { name: "Leave full screen" }).waitFor();
  assert.ok((await width()) > 600);
  await press(page, "Leave full screen");
  await page.getByRole("button", { name: "Full screen", exact: true }).waitFor();
  assert.ok((await width()) < 400);
});
