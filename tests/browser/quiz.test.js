import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { assertAccessible } from "../support/accessibility.js";
import { open, wakeAll, widgetsReady } from "../support/browser.js";
import { swipe } from "../support/touch.js";

const KEY = "virtual-work:progress";
const CONCEPT = `<script type="text/virtual-work">
question en "What is $δr$?" zh "$δr$ 是什么？"
right en "Infinitesimal" zh "无限小位移"
wrong en "<b>Finite</b>" zh "<b>有限位移</b>"
because en "It is not a move." zh "它不是真实的运动。"
</script>`;
const quiz = (attributes = "", example = "ellipsograph") =>
  `<h1>Quiz</h1><virtual-work mode="quiz" example="${example}" ${attributes}>${CONCEPT}</virtual-work>`;

const part = (page, name) => page.locator(`[part="${name}"]`);
const text = async (page, name) => (await part(page, name).innerText()).replace(/\s+/g, " ");
const kindOf = (page) => part(page, "question").getAttribute("data-kind");
const before = (page) =>
  page.addInitScript(() => {
    window.events = [];
    for (const type of ["vw-answer", "vw-complete"])
      addEventListener(type, ({ detail }) => window.events.push({ type, ...detail }));
  });
const events = (page, type) => page.evaluate((type) => window.events.filter((event) => event.type === type), type);
const reload = async (page) => {
  await page.reload();
  await widgetsReady(page, 1);
};
async function answer(page, typed) {
  await part(page, "field").fill(typed);
  await part(page, "field").press("Enter");
}

/** The ellipsograph, as the book works it. */
const CHOICES = {
  en: {
    constraint: [/^geometric/, /^steady/, /^holonomic/, /^bilateral/],
    freedom: [/^1/],
    forces: [/ P.* at A/, / Q.* at B/],
    concept: [/Infinitesimal/],
  },
  zh: {
    constraint: [/^几何/, /^定常/, /^完整/, /^双面/],
    freedom: [/^1/],
    forces: [/作用于 A/, /作用于 B/],
    concept: [/无限小/],
  },
};
const TYPED = { ratio: "tan phi", equation: "P drA - Q drB = 0", formula: "Q tg phi", number: "57.7 N" };
const KINDS = "constraint freedom forces displacement centre ratio equation formula number concept".split(" ");

async function assertFaultless(page) {
  await part(page, "result").waitFor();
  const answers = await events(page, "vw-answer");
  assert.deepEqual(
    answers.map(({ kind, verdict }) => `${kind} ${verdict}`),
    KINDS.map((kind) => `${kind} correct`),
  );
  assert.deepEqual(
    (await events(page, "vw-complete")).map(({ score }) => score),
    [100],
  );
  assert.match(await text(page, "result"), /100/);
}

for (const lang of ["en", "zh"]) {
  test(`a quiz is finished by keyboard alone: ${lang}`, async (t) => {
    const page = await open(t, quiz(), { lang, before });
    const { keyboard } = page;
    const focused = () =>
      page.evaluate(() => {
        const own = document.querySelector("virtual-work").shadowRoot.activeElement;
        return { type: own?.type, value: Number(own?.value), label: own?.closest("label")?.textContent.trim() ?? "" };
      });
    async function tabTo(type) {
      for (let presses = 0; presses < 8; presses++) {
        await keyboard.press("Tab");
        if ((await focused()).type === type) return;
      }
      assert.fail(`Tab does not reach a ${type}`);
    }
    async function slide(values) {
      for (const value of values) {
        await tabTo("range");
        const key = (await focused()).value < value ? "ArrowRight" : "ArrowLeft";
        while ((await focused()).value !== value) await keyboard.press(key);
      }
    }
    for (const kind of KINDS) {
      assert.equal(await kindOf(page), kind);
      if (kind === "forces") {
        for (let box = 0; box < 4; box++) {
          await tabTo("checkbox");
          const { label } = await focused();
          if (CHOICES[lang].forces.some((wanted) => wanted.test(label))) await keyboard.press("Space");
        }
      } else if (kind in CHOICES.en) {
        for (const wanted of CHOICES[lang][kind]) {
          await tabTo("radio");
          if (!wanted.test((await focused()).label)) await keyboard.press("ArrowDown");
          await keyboard.press("Space");
        }
      } else if (kind in TYPED) {
        await tabTo("text");
        await keyboard.type(TYPED[kind]);
      } else await slide(kind === "centre" ? [86, 50] : [90, 56, 180, 32]);
      await keyboard.press("Enter");
      await page.locator(".feedback.correct").waitFor();
      await keyboard.press("Enter");
    }
    await assertFaultless(page);
  });

  test(`a quiz is finished by touch on a phone, and axe finds nothing on the way: ${lang}`, async (t) => {
    const colorScheme = lang === "zh" ? "dark" : "light";
    const page = await open(t, quiz(), { lang, before, colorScheme, width: 360, hasTouch: true, isMobile: true });
    const middle = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });
    /** Where a point of the model is on the screen: at the middle of its hinge. */
    const placeOf = async (point) =>
      middle(await page.locator(`.figure path.hinge[data-part="point:${point}"]`).boundingBox());
    const keys = async (...names) => {
      for (const name of names) await part(page, "palette").getByRole("button", { name, exact: true }).tap();
    };
    const gestures = {
      async displacement() {
        for (const [point, dx, dy] of [
          [0, 0, -52],
          [1, -30, 0],
        ]) {
          const [tip, at] = [
            middle(await page.locator(`.handle[data-part="point:${point}"]`).boundingBox()),
            await placeOf(point),
          ];
          await swipe(page, tip, at.x + dx - tip.x, at.y + dy - tip.y);
        }
      },
      centre: async () => page.touchscreen.tap((await placeOf(1)).x, (await placeOf(0)).y),
      ratio: () => keys("tan", "φ"),
      equation: () => keys("P", "δr A", "=", "Q", "δr B"),
      formula: () => keys("Q", "sin", "φ", "/", "cos", "φ"),
      async number() {
        await part(page, "field").tap();
        await page.keyboard.insertText("５７．７");
        await keys("N");
      },
    };
    for (const kind of KINDS) {
      await page.evaluate(() => scrollTo(0, 0));
      for (const name of CHOICES[lang][kind] ?? [])
        await page.getByRole(kind === "forces" ? "checkbox" : "radio", { name }).tap();
      await gestures[kind]?.();
      if (!["freedom", "ratio", "formula"].includes(kind)) await assertAccessible(page, kind);
      await part(page, "check").tap();
      await page.locator(".feedback.correct").waitFor();
      if (kind === "freedom" || kind === "formula") await assertAccessible(page, `${kind}, answered`);
      await part(page, "check").tap();
    }
    await assertFaultless(page);
    await page.locator("summary").tap();
    await assertAccessible(page, "the result");
  });
}

test("nothing gives the answer away until hints do, one at a time", async (t) => {
  const page = await open(t, quiz('questions="freedom formula number"'));
  const all = () => page.evaluate(() => document.querySelector("virtual-work").shadowRoot.innerHTML);
  assert.doesNotMatch(await all(), /<mn>57\.7|57\.7\d*\sN|>tan<|(1|one) degree/);
  assert.equal(await page.locator(".handle").count(), 0);
  assert.ok(await page.locator('[part="trail"] button').last().isDisabled());
  for (const count of [1, 2]) {
    await part(page, "hint").click();
    assert.equal(await page.locator('[part="hints"] > div').count(), count);
  }
  assert.match(await text(page, "hints"), /whole system/);
  await assertAccessible(page, "hints");
  for (const kind of ["freedom", "formula"]) {
    await part(page, "reveal").click();
    assert.doesNotMatch(await all(), /<mn>57\.7|57\.7\d*\sN/, kind);
    await part(page, "check").click();
  }
  await part(page, "reveal").click();
  assert.match(await all(), /<mn>57\.74/);
  await part(page, "check").click();
  assert.match(await text(page, "result"), /\b0 out of 100/);
});

test("the preview follows the text, and a mistake is named and lit in the figure", async (t) => {
  const page = await open(t, quiz('questions="formula"', "multi-span-beam"), { before });
  await part(page, "field").fill("P1/2+11P2/8");
  assert.equal(await page.locator('[part="preview"] mfrac').count(), 2);
  await answer(page, "P1/2+W");
  assert.match(await text(page, "feedback"), /“W” is not a symbol/);
  await answer(page, "P1/2+11P2/8");
  assert.match(await text(page, "feedback"), /Not yet.*without/);
  assert.equal(await page.locator(".figure text.lit").textContent(), "M");
  await assertAccessible(page, "a wrong answer");
  const told = (await events(page, "vw-answer")).map(({ verdict, mistake, attempts }) => [verdict, mistake, attempts]);
  assert.deepEqual(told, [
    ["unreadable", undefined, 0],
    ["wrong", "omitted-load", 1],
  ]);
});

test("an input method keeps its composition, and the Enter that picks a candidate checks nothing", async (t) => {
  const page = await open(t, quiz('questions="number"'), { lang: "zh", before });
  const session = await page.context().newCDPSession(page);
  const compose = (text) =>
    session.send("Input.imeSetComposition", { text, selectionStart: text.length, selectionEnd: text.length });
  await part(page, "field").fill("57.7");
  for (const letters of ["n", "ni", "niu"]) await compose(letters);
  await session.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "Enter", windowsVirtualKeyCode: 229 });
  await session.send("Input.insertText", { text: "牛" });
  assert.equal(await part(page, "field").inputValue(), "57.7牛");
  assert.deepEqual(await events(page, "vw-answer"), []);
  await page.keyboard.press("Enter");
  assert.match(await text(page, "feedback"), /正确/);
});

test("a reload and a change of language keep the numbers, the text and the verdicts", async (t) => {
  const page = await open(t, quiz('questions="formula number"'));
  const written = await text(page, "givens");
  await part(page, "another").click();
  await page.waitForFunction((key) => localStorage.getItem(key), KEY);
  const givens = await text(page, "givens");
  assert.notEqual(givens, written);
  await answer(page, "Q tanφ");
  await page.keyboard.press("Enter");
  await answer(page, "1 m");
  await reload(page);
  assert.equal(await text(page, "givens"), givens);
  assert.equal(await part(page, "field").inputValue(), "1 m");
  assert.match(await text(page, "feedback"), /dimension/);
  await page.evaluate(() => document.documentElement.setAttribute("lang", "zh-CN"));
  await page.getByText("量纲不对").waitFor();
  assert.equal(await part(page, "field").inputValue(), "1 m");
  assert.equal(await page.locator('[part="trail"] .right').count(), 1);
});

test("progress of version 1 is resumed, exported and cleared", async (t) => {
  const stored = readFileSync(new URL("../fixtures/progress-1.json", import.meta.url), "utf8");
  const page = await open(t, quiz('quiz-id="lesson" seed="7" questions="freedom formula number"'));
  await page.evaluate(([key, stored]) => localStorage.setItem(key, stored), [KEY, stored]);
  await reload(page);
  assert.equal(await part(page, "field").inputValue(), "60 N");
  await answer(page, "28.9 N");
  await page.keyboard.press("Enter");
  const [file] = await Promise.all([page.waitForEvent("download"), part(page, "export").click()]);
  const { version, quizzes } = JSON.parse(readFileSync(await file.path(), "utf8"));
  assert.deepEqual([version, quizzes.lesson.done, quizzes.lesson.best], [1, 3, 66]);
  await part(page, "clear").click();
  assert.equal(await kindOf(page), "freedom");
  assert.equal(await page.evaluate((key) => localStorage.getItem(key), KEY), null);
});

test("without storage the quiz still works", async (t) => {
  const refuse = async (page) => {
    await before(page);
    await page.addInitScript(() =>
      Object.defineProperty(window, "localStorage", {
        get() {
          throw new DOMException("Refused", "SecurityError");
        },
      }),
    );
  };
  const page = await open(t, quiz('questions="number"'), { before: refuse });
  await answer(page, "57.7 N");
  assert.equal((await events(page, "vw-complete"))[0].score, 100);
});

test("a page that holds the state gets it back, and the storage is left alone", async (t) => {
  const page = await open(t, quiz('quiz-state="" questions="formula number"'));
  const widget = page.locator("virtual-work");
  const hand = (state) =>
    widget.evaluate(
      (own, state) =>
        new Promise((resolve) =>
          Object.assign(own, { quizState: state }).addEventListener("vw-ready", () => resolve()),
        ),
      state,
    );
  await answer(page, "Q tanφ");
  await page.keyboard.press("Enter");
  await part(page, "field").fill("57");
  const state = await widget.evaluate((own) => own.quizState);
  await hand("");
  assert.equal(await kindOf(page), "formula");
  await hand(state);
  assert.equal(await part(page, "field").inputValue(), "57");
  assert.equal(await page.evaluate(() => localStorage.length), 0);
});

test("a seed fixes the problem in every mode; two quizzes on a page share nothing", async (t) => {
  const beam = (mode) => `<virtual-work example="random-beam" seed="class 2B" mode="${mode}"></virtual-work>`;
  const page = await open(t, beam("quiz") + beam("quiz") + beam("steps"));
  const answers = await page
    .locator("virtual-work")
    .evaluateAll((all) => all.map(({ model }) => JSON.stringify(model.solve().answers)));
  assert.equal(new Set(answers).size, 1);
  await part(page, "reveal").first().click();
  await page.reload();
  await wakeAll(page);
  await widgetsReady(page, 3);
  assert.equal(await part(page, "reveal").count(), 1);
});

test("a random truss stays the same over a reload, until another is asked for", async (t) => {
  const page = await open(t, quiz("", "random-truss"));
  const problem = () =>
    page.locator("virtual-work").evaluate(({ model }) => JSON.stringify([model.outline(), model.solve().answers]));
  const first = await problem();
  await reload(page);
  assert.equal(await problem(), first);
  await part(page, "another").click();
  await page.locator(".prompt:focus").waitFor();
  assert.notEqual(await problem(), first);
});

test("a concept question's text stays text, and a wrong choice gets its reason", async (t) => {
  const page = await open(t, quiz('questions="concept"'));
  await page.getByText("<b>Finite</b>").click();
  await part(page, "check").click();
  assert.match(await text(page, "feedback"), /It is not a move/);
});
