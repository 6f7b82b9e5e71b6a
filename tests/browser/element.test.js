// The element's attributes, events and messages.
import assert from "node:assert/strict";
import { test } from "node:test";
import { open, widget, widgetsReady } from "../support/browser.js";
import { caseNamed, cases } from "../support/cases.js";
import { answers, enter, handles, tab } from "../support/widget.js";

const LEVER = `
  title en "<b>Lever</b> <\\/script>"
  let W = 60 N
  point O = (0, 0)
  point A = (-0.2 m, 0)
  point B = (0.6 m, 0)
  rod A O B
  pin O
  force W at A down
  force P at B down
  find P`;

const set = (page, name, value) =>
  page.locator("virtual-work").evaluate((widget, [name, value]) => widget.setAttribute(name, value), [name, value]);
const serving = (pattern, response) => (page) => page.route(pattern, (route) => route.fulfill(response));

test("a typed model is solved, its title stays text, and an edit is followed", async (t) => {
  const page = await open(t, widget(LEVER));
  assert.deepEqual(await answers(page), [20]);
  assert.equal(await page.locator('[part="title"]').innerText(), "<b>Lever</b> </script>");
  await page.locator("virtual-work script").evaluate((script) => {
    script.textContent = script.textContent.replace("60 N", "90 N");
  });
  await page.locator(".answer", { hasText: "30 N" }).waitFor();
});

test("every model of the chapter is an example, and every tab of every case shows no fault", async (t) => {
  const page = await open(t, widget(LEVER));
  for (const { name, group, source, expected } of cases) {
    if (expected.dof === undefined) continue;
    await page.locator("virtual-work").evaluate(
      (widget, { example, source }) =>
        new Promise((ready, fail) => {
          widget.addEventListener("vw-ready", () => ready(), { once: true });
          widget.addEventListener("vw-error", ({ detail }) => fail(detail.messages.join()), { once: true });
          Object.assign(widget, { example, step: "all" }).firstChild.textContent = source;
        }),
      { example: group === "chapter" ? name : null, source },
    );
    for (const each of await page.getByRole("tab").all()) {
      await each.dispatchEvent("click");
      await page.getByText("Loading…").waitFor({ state: "detached" });
      assert.doesNotMatch(await page.locator('[part="frame"]').innerHTML(), /NaN|Infinity|undefined|\[object/, name);
    }
  }
});

test("src is fetched, and the attributes take effect when they change", async (t) => {
  const page = await open(t, '<virtual-work src="lever.vw" mode="figure"></virtual-work>', {
    before: serving("**/lever.vw", { body: LEVER }),
  });
  await handles(page).first().waitFor();
  assert.equal(await page.getByRole("tab").count(), 0);
  await set(page, "mode", "steps");
  await page.getByRole("tab", { name: "Solution", selected: true }).waitFor();
  await set(page, "example", "ellipsograph");
  await page.locator(".answer", { hasText: "57.74" }).waitFor();
  const texts = new Set();
  for (const [name, value] of [
    ["step", "3"],
    ["step", "all"],
    ["method", "analytical"],
  ]) {
    if (name === "step") await set(page, "method", "geometric");
    await set(page, name, value);
    texts.add(await page.getByRole("tabpanel").innerText());
  }
  assert.equal(texts.size, 3);
});

test("vw-change and vw-step tell the page what the user did", async (t) => {
  const page = await open(t, widget(LEVER));
  const heard = await page.evaluateHandle(() => {
    const heard = [];
    addEventListener("vw-change", ({ detail }) => heard.push(detail.report.answers.P.text));
    addEventListener("vw-step", ({ detail }) => heard.push(detail.step));
    return heard;
  });
  await enter(page, "W (N)", 30);
  await tab(page, "Solution");
  await page.locator('[part~="next"]').click();
  assert.deepEqual(await heard.jsonValue(), ["10 N", 2]);
});

test("an error is shown with its source line, in the page's language, and stops no other widget", async (t) => {
  const page = await open(t, widget("\n  point A = (0, 0)\n  pin Bee") + widget(LEVER), { lang: "zh", ready: 1 });
  const alert = page.getByRole("alert");
  assert.match(await alert.innerText(), /无法画出此模型.*第 2 行\s+pin Bee/s);
  assert.equal(await alert.locator("mark").innerText(), "Bee");
  assert.deepEqual(await answers(page), [20]);
});

test("where statics has no answer there is a figure and a reason, but no number", async (t) => {
  const page = await open(t, widget(caseNamed("propped-cantilever").source));
  assert.match(await page.locator('[part="diagnostics"]').innerText(), /indeterminate.*find/s);
  assert.deepEqual(await answers(page), []);
});

for (const [attributes, message, before] of [
  ["", /There is no model/],
  ['example="../nonesuch"', /No example named “\.\.\/nonesuch”/],
  ['src="absent.vw"', /“absent\.vw” could not be fetched/],
  ['src="gbk.vw"', /not UTF-8/, serving("**/gbk.vw", { body: Buffer.from([0xc1, 0xba]) })],
  ['example="pendulum"', /engine could not run/, serving("**/*.wasm", { status: 404, body: "" })],
])
  test(`<virtual-work ${attributes}> says why it has no figure`, async (t) => {
    const page = await open(t, `<virtual-work ${attributes}></virtual-work>`, { ready: 0, before });
    assert.match(await page.getByRole("alert").innerText(), message);
  });

test("the engine module runs in a browser, on the instance that the widgets use", async (t) => {
  const count = () => {
    const { instantiateStreaming } = WebAssembly;
    window.instances = 0;
    WebAssembly.instantiateStreaming = (...given) => ++window.instances && instantiateStreaming(...given);
  };
  const page = await open(t, widget(LEVER) + widget(LEVER), { before: (page) => page.addInitScript(count) });
  await widgetsReady(page, 2);
  const solve = async (source) => [
    (await (await import("./engine.js")).load(source)).solve().answers.P.text,
    window.instances,
  ];
  assert.deepEqual(await page.evaluate(solve, LEVER), ["20 N", 1]);
});
