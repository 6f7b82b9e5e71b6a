// Sketching in the studio. Every expected answer is worked out from free bodies.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  draw,
  openStudio,
  put,
  shows,
  sketchHingedBeam,
  sourceIn,
  spot,
  statements,
  take,
  type,
} from "../support/studio.js";
import { press } from "../support/widget.js";

test("each action edits the text, and can be undone and redone", async (t) => {
  const page = await openStudio(t);
  await sketchHingedBeam(page);
  await shows(page, "5 kN");
  const whole = await sourceIn(page);
  assert.deepEqual(await statements(page, "beam", "clamp", "roller", "force", "find"), [
    "beam A C",
    "beam C D B",
    "clamp A",
    "roller B",
    "force P1 at D down",
    "find R_B = reaction B up",
  ]);
  for (let i = 0; i < 6; i++) await press(page, "Undo");
  assert.equal(await sourceIn(page), "");
  for (let i = 0; i < 6; i++) await press(page, "Redo");
  assert.equal(await sourceIn(page), whole);

  await draw(page, "Move", [7, 0], [8.5, 0]);
  await shows(page, "7.5 kN");
  await put(page, "Hinge", [4, 0]);
  assert.deepEqual(await statements(page, "beam"), ["beam A C D B"]);
  await page.keyboard.press("Control+z");
  await put(page, "Erase", [8.5, 0.7]);
  assert.deepEqual(await statements(page, "let", "force", "beam"), ["beam A C", "beam C D B"]);
  await put(page, "Erase", [10, -0.5]);
  assert.deepEqual(await statements(page, "beam", "roller", "find"), ["beam A C", "beam C D B"]);
  await put(page, "Erase", [10, 0]);
  assert.deepEqual(await statements(page, "beam", "roller", "find"), ["beam A C", "beam C D"]);
});

test("bars make a truss, even where one ends in the middle of another", async (t) => {
  const page = await openStudio(t);
  await draw(page, "Bar", [0, 0], [12, 0], [9, 3], [3, 3], [0, 0]);
  await draw(page, "Bar", [3, 3], [6, 0], [9, 3]);
  await put(page, "Pin", [0, 0]);
  await put(page, "Roller", [12, 0]);
  await put(page, "Force", [6, 0]);
  await put(page, "Find", [5, 3]);
  await shows(page, "−10 kN");
});

test("beams make a frame, by taps on a phone; a couple on its hinge is refused", async (t) => {
  const page = await openStudio(t, { width: 390, height: 800, hasTouch: true, isMobile: true });
  const tap = async (tool, ...places) => {
    await take(page, tool);
    for (const place of places) await page.touchscreen.tap(...(await spot(page, place)));
  };
  await tap("Beam", [1, 0], [1, 4], [1, 4], [9, 4], [9, 4], [9, 0]);
  await tap("Hinge", [5, 4]);
  await tap("Pin", [1, 0], [9, 0]);
  await tap("Spread", [1, 4], [9, 4]);
  await tap("Couple", [5, 4]);
  await page.getByText("A hinge cannot take a couple").waitFor();
  await take(page, "Find");
  await page.locator(".board").getByRole("button", { name: "pin support at A" }).tap();
  await press(page, "Horizontal reaction at A");
  // q l² / 8 f
  await shows(page, "8 kN");
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390);
});

test("a load added to a model in formulas follows its mechanism, and the author's text is kept", async (t) => {
  const page = await openStudio(t);
  const lever = `# A lever\nlet l = 8 m  # its length\ncoord phi = 0 deg\npoint O = (0, 0)\npoint A = polar(l, phi)\nrod O A # rigid\npin O\nforce P at A up\nfind P`;
  await type(page, lever);
  await put(page, "Force", [2, 0]);
  await shows(page, "2.5 kN");
  assert.deepEqual(await statements(page, "rod", "let"), [
    "let l = 8 m  # its length",
    "let P1 = 10 kN",
    "rod O B A # rigid",
  ]);
  assert.match(await sourceIn(page), /point B = O \+ \(1\/4\) \(A - O\)/);
  await draw(page, "Move", [8, 0], [9, 1]);
  await page.getByText("A formula places this point").waitFor();
});

test("the keyboard alone draws, and words with quotation marks stay as typed", async (t) => {
  const page = await openStudio(t);
  await page.locator(".board").focus();
  for (const key of ["ArrowUp", "Enter", "ArrowRight", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  assert.deepEqual(await statements(page, "beam"), ["beam A B"]);
  await take(page, "Words");
  const title = 'The "first" \\ “beam” # </script>';
  await page.getByLabel("Title in English").fill(title);
  await page.getByLabel("Statement in Chinese").fill("求 $P1$。");
  await take(page, "Beam");
  await page.locator('[part="statement"]', { hasText: "求" }).waitFor();
  assert.equal(await page.locator('[part="title"]').innerText(), title);
});
