// The whole way from teacher to student: a hinged beam is sketched, handed out in every form, and its quiz answered there.
import assert from "node:assert/strict";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import jsQR from "jsqr";
import { open, visit } from "../support/browser.js";
import { exported, folderWith, HOSTILE, HOSTILE_TITLE, LEVER } from "../support/exports.js";
import { launch } from "../support/platform.js";
import { downloaded, openStudio, shows, sketchHingedBeam, type } from "../support/studio.js";
import { numberIn, press } from "../support/widget.js";

const field = (scope) => scope.locator('[part="field"]');
const givenIn = async (scope) => numberIn((await scope.locator('[part="givens"]').innerText()).split("=")[1]);

/** CB turns about the hinge, so the load, midway along it, moves half as far as the roller. */
const ANSWERS = {
  freedom: (quiz) => quiz.getByRole("radio", { name: "0" }).check(),
  release: (quiz) => quiz.getByRole("radio", { name: /roller/ }).check(),
  async forces(quiz) {
    for (const name of [/released/, /at D/]) await quiz.getByRole("checkbox", { name }).check();
  },
  async displacement(quiz) {
    for (const [name, value] of Object.entries({
      "B direction": 90,
      "D direction": 90,
      "B length": 60,
      "D length": 30,
    }))
      await quiz.getByRole("slider", { name }).fill(`${value}`);
  },
  ratio: (quiz) => field(quiz).fill("1/2"),
  equation: (quiz) => field(quiz).fill("R_B δr_B - P1 δr_D = 0"),
  formula: (quiz) => field(quiz).fill("P1/2"),
  number: async (quiz) => field(quiz).fill(`${(await givenIn(quiz)) / 2} kN`),
};
const KINDS = Object.keys(ANSWERS);

async function answer(quiz, kinds) {
  for (const kind of kinds) {
    await quiz.locator(`[data-kind="${kind}"]`).waitFor();
    await ANSWERS[kind](quiz);
    // Enter works where a frame's place on the page is still settling.
    await quiz.locator('[part="check"]').press("Enter");
    await quiz.locator(".question.right").waitFor();
    await quiz.locator('[part="check"]').press("Enter");
  }
}

async function earnsFullMarks(quiz, kinds = KINDS) {
  await answer(quiz, kinds);
  assert.match(await quiz.locator('[part="result"]').innerText(), /100\s+out of 100/);
}

async function scan(image) {
  const side = 600;
  const grey = await image.evaluate(async (image, side) => {
    await image.decode();
    const canvas = new OffscreenCanvas(side, side).getContext("2d");
    canvas.drawImage(image, 0, 0, side, side);
    return canvas
      .getImageData(0, 0, side, side)
      .data.filter((_, i) => i % 4 === 0)
      .join();
  }, side);
  return jsQR(Uint8ClampedArray.from(grey.split(",").flatMap((value) => [value, value, value, 255])), side, side).data;
}

test("a hinged beam is sketched and handed out", async (t) => {
  const folder = folderWith(t);
  const studio = await openStudio(t);
  await sketchHingedBeam(studio);
  await shows(studio, "5 kN");
  await press(studio, "Hand out");
  const dialog = studio.locator("dialog");
  await press(dialog, "Quiz");
  const snippet = async (name) => {
    await press(dialog, name);
    await dialog.locator('[aria-busy="false"]').waitFor();
    return dialog.getByRole("textbox", { name }).inputValue();
  };
  const file = async (form, button) => {
    await press(dialog, form);
    return downloaded(studio, button, folder);
  };

  await t.test("as a link, by its QR code", async (t) => {
    const link = await snippet("Link and QR code");
    assert.equal(await scan(dialog.getByAltText("QR code")), link);
    await earnsFullMarks(await visit(t, link));
  });

  await t.test("in a frame, sandboxed by the platform", async (t) => {
    const frame = (await snippet("Frame")).replace("<iframe", '<iframe sandbox="allow-scripts"');
    await earnsFullMarks((await open(t, frame)).frameLocator("iframe"));
  });

  await t.test("as an element, pasted into a page of another origin", async (t) => {
    const course = folderWith(t, { "page.html": `<!doctype html><meta charset="utf-8">${await snippet("Element")}` });
    await earnsFullMarks(await visit(t, pathToFileURL(`${course}/page.html`).href));
  });

  await t.test("as one file, offline", async (t) => {
    await earnsFullMarks(
      await visit(t, pathToFileURL(await file("Offline page", "Download the page")).href, { offline: true }),
    );
  });

  await t.test("as a SCORM package, left half done and resumed", async (t) => {
    const zip = await file("SCORM quiz", "Download the package");
    const first = await launch(t, zip);
    assert.equal((await first.record()).core.lesson_status, "incomplete");
    const load = await givenIn(first.lesson);
    await answer(first.lesson, KINDS.slice(0, 4));
    assert.equal((await first.record()).core.score.raw, "50");
    await field(first.lesson).fill("1/");
    const kept = await first.leave();
    assert.deepEqual([kept.core.lesson_status, kept.core.exit], ["incomplete", "suspend"]);

    const second = await launch(t, zip, kept);
    assert.deepEqual([await givenIn(second.lesson), await field(second.lesson).inputValue()], [load, "1/"]);
    await earnsFullMarks(second.lesson, KINDS.slice(4));
    const { core } = await second.record();
    assert.deepEqual([core.lesson_status, core.score], ["completed", { raw: "100", min: "0", max: "100" }]);
    assert.notEqual(await givenIn((await launch(t, zip, { core: { student_id: "s2" } })).lesson), load);
  });

  await t.test("as a worksheet and its key", async (t) => {
    const sheet = await visit(t, pathToFileURL(await file("Worksheet", "Download the worksheet")).href);
    const key = await visit(t, pathToFileURL(await file("Worksheet", "Download the key")).href);
    for (const page of [sheet, key]) await page.locator("body > button:enabled").waitFor();
    const loads = (await sheet.locator(".list .value").allInnerTexts()).map(numberIn);
    assert.equal(loads.length, 4);
    assert.deepEqual(
      (await key.getByRole("cell").allInnerTexts()).map((text) => numberIn(text.split("=")[1])),
      loads.map((load) => load / 2),
    );
  });
});

test("a set is made of the teacher's drafts", async (t) => {
  const studio = await openStudio(t);
  await type(studio, LEVER.replace("Lever", "Heavier").replace("60", "90"));
  await press(studio, "New");
  await type(studio, LEVER);
  await press(studio, "Hand out");
  await press(studio, "Offline page");
  await studio.getByLabel("Heavier").check();
  await studio.getByLabel("Title", { exact: true }).fill("Week 3");
  const page = await visit(t, pathToFileURL(await downloaded(studio, "Download the page", folderWith(t))).href);
  for (const force of ["20 N", "30 N"]) await shows(page, force);
  assert.equal(await page.locator("h1").innerText(), "Week 3");
});

test("a SCORM set reports the mean, keeps within its 4,096 characters, and keeps a title as text", async (t) => {
  const folder = folderWith(t, { "a.vw": HOSTILE });
  exported(folder, "scorm", ...Array(4).fill("a.vw"));
  const { lesson, title, leave } = await launch(t, `${folder}/a-scorm.zip`);
  assert.equal(title, HOSTILE_TITLE);
  const quizzes = await lesson.locator("virtual-work").all();
  const total = await quizzes[0].locator('[part="trail"] button').count();
  const skip = async (quiz) => {
    for (const part of ["reveal", "check"]) await quiz.locator(`[part="${part}"]`).press("Enter");
  };
  while (!(await quizzes[0].locator('[data-kind="freedom"]').count())) await skip(quizzes[0]);
  // A lever has one degree of freedom.
  await quizzes[0].getByRole("radio", { name: "1" }).check();
  for (const _ of ["check", "next"]) await quizzes[0].locator('[part="check"]').press("Enter");
  for (const quiz of quizzes) {
    await quiz.scrollIntoViewIfNeeded();
    await quiz.locator('[part="question"]').waitFor();
    while (!(await field(quiz).count())) await skip(quiz);
    await field(quiz).fill("力".repeat(2000));
  }
  const kept = await leave();
  // A quiz rounds its own score down.
  assert.equal(Number(kept.core.score.raw), Math.floor(100 / total) / 4);
  const last = (await launch(t, `${folder}/a-scorm.zip`, kept)).lesson.locator("virtual-work").nth(3);
  await last.scrollIntoViewIfNeeded();
  await field(last).waitFor();
});
