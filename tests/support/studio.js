// What a teacher does in the studio. Places are read off the grid's own numbers, as a teacher reads them.
import { join } from "node:path";
import { visit } from "./browser.js";

export async function openStudio(t, { lang = "en", query = "", ...options } = {}) {
  const page = await visit(t, `${lang}/studio.html${query}`, { width: 1280, height: 900, ...options });
  await page.locator(".grid text").first().waitFor();
  return page;
}

export const sourceIn = (page) => page.locator("teacher-studio").evaluate((studio) => studio.source);

/** The statements of the text that start with one of these words, once the studio has read it. */
export async function statements(page, ...keywords) {
  await page.locator('.studio[aria-busy="false"]').waitFor();
  return (await sourceIn(page)).split("\n").filter((line) => keywords.includes(line.split(" ")[0]));
}

/** Where a place of the model is on the screen. */
export async function spot(page, place) {
  await statements(page);
  await page.locator(".board").scrollIntoViewIfNeeded();
  return page.locator(".grid").evaluate((grid, place) => {
    const corner = grid.getBoundingClientRect();
    return ["middle", "start"].map((anchor, axis) => {
      const [a, b] = [...grid.querySelectorAll(`text[text-anchor="${anchor}"]`)].map((text) => ({
        value: Number(text.textContent.replace("−", "-")),
        at: Number(text.getAttribute("xy"[axis])),
      }));
      return corner["xy"[axis]] + a.at + ((place[axis] - a.value) * (b.at - a.at)) / (b.value - a.value);
    });
  }, place);
}

export const take = (page, tool) => page.locator(".palette").getByRole("button", { name: tool, exact: true }).click();

/** Clicks each place with a tool. */
export async function put(page, tool, ...places) {
  await take(page, tool);
  for (const place of places) await page.mouse.click(...(await spot(page, place)));
}

/** Drags from each place to the next. */
export async function draw(page, tool, ...places) {
  await take(page, tool);
  for (const [i, to] of places.slice(1).entries()) {
    await page.mouse.move(...(await spot(page, places[i])));
    await page.mouse.down();
    await page.mouse.move(...(await spot(page, to)), { steps: 3 });
    await page.mouse.up();
  }
}

/** A fixed end at 0, a hinge at 4 m, a roller at 10 m, and 10 kN at 7 m: by symmetry the roller takes 5 kN. */
export async function sketchHingedBeam(page) {
  await draw(page, "Beam", [0, 0], [10, 0]);
  await put(page, "Hinge", [4, 0]);
  await put(page, "Fixed", [0, 0]);
  await put(page, "Roller", [10, 0]);
  await put(page, "Force", [7, 0]);
  await take(page, "Find");
  await page.locator(".board").getByRole("button", { name: "Reaction at B" }).click();
}

/** Waits for the widget to give this answer. */
export const shows = (scope, answer) =>
  scope.locator(".answer .value", { hasText: new RegExp(`^= ${answer.replace(" ", "\\s")}$`) }).waitFor();

/** Puts a text in the editor, in place of what is there. */
export async function type(page, text) {
  await page.locator(".cm-content").press("ControlOrMeta+a");
  await page.keyboard.insertText(text);
  await statements(page);
}

/** Presses a button, and saves what it downloads in a folder. */
export async function downloaded(page, button, folder) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: button, exact: true }).click(),
  ]);
  const file = join(folder, download.suggestedFilename());
  await download.saveAs(file);
  return file;
}
