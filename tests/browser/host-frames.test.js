// The widget where a page allows it little: on file://, in a sandbox, without WebAssembly, in a platform's frame.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { drag, open, site, visit } from "../support/browser.js";
import { exported, folderWith, LEVER } from "../support/exports.js";
import { answers, handles, tab } from "../support/widget.js";

const STANDALONE = "virtual-work.standalone.js";
const PAGE = `<!doctype html><script src="${STANDALONE}"></script><script src="${STANDALONE}"></script>
  <virtual-work example="ellipsograph" lang="zh"></virtual-work>`;

async function usesEveryPanel(scope) {
  await drag(handles(scope).first(), 15, 15);
  assert.notDeepEqual(await answers(scope), [57.74]);
  for (const [index, content] of [".slider", ".bars", '[part~="next"]', ".area"].entries()) {
    await scope.getByRole("tab").nth(index).click();
    await scope.locator(content).first().waitFor();
  }
}

test("the standalone script works from file://, loaded twice, on a page that names no encoding", async (t) => {
  const folder = folderWith(t, { "page.html": PAGE, [STANDALONE]: readFileSync(`dist/${STANDALONE}`) });
  const asked = new Set();
  const before = (page) => page.on("request", (request) => asked.add(request.url()));
  const page = await visit(t, pathToFileURL(join(folder, "page.html")).href, { before });
  await usesEveryPanel(page);
  assert.equal(await page.locator('[part="title"]').innerText(), "椭圆规机构");
  assert.equal([...asked].filter((address) => !address.startsWith("data:")).length, 2);
  assert.deepEqual(await page.evaluate(async () => [...(await document.fonts.ready)].map((f) => f.status)), ["loaded"]);
});

test("it works in a sandboxed frame", async (t) => {
  const link = exported(".", "link", "www/examples/ellipsograph.vw", "--site", site);
  const frame = `<iframe sandbox="allow-scripts" width="860" height="800" src="${link}"></iframe>`;
  await usesEveryPanel((await open(t, frame)).frameLocator("iframe"));
});

test("where WebAssembly is forbidden, the widget says so", async (t) => {
  const headers = { "content-security-policy": "default-src 'self'; img-src data:" };
  const page = await open(t, '<virtual-work example="ellipsograph"></virtual-work>', { headers, ready: 0 });
  await page.getByRole("alert").getByText("a page that allows WebAssembly").waitFor();
});

for (const width of [360, 860])
  test(`a frame ${width} wide asks for the height that it needs, and then rests`, async (t) => {
    const link = exported(folderWith(t, { "a.vw": LEVER }), "link", "a.vw", "--site", site, "--mode", "steps");
    const before = (page) =>
      page.addInitScript(() => {
        window.heights = [];
        addEventListener("message", ({ data }) => {
          if (data.subject !== "lti.frameResize") return;
          window.heights.push(data.height);
          document.querySelector("iframe").height = data.height;
        });
      });
    const frame = `<iframe sandbox="allow-scripts" src="${link}" width="${width}" height="150"></iframe>`;
    const page = await open(t, frame, { before });
    const inside = page.frameLocator("iframe");
    const rested = async () => {
      for (let tries = 0, told = -1; tries < 12; tries++) {
        const heights = await page.evaluate(() => window.heights);
        if (heights.length === told) return heights.at(-1);
        told = heights.length;
        await page.waitForTimeout(500);
      }
      assert.fail("the frame keeps asking");
    };
    await inside.locator('[part~="show-all"]').click();
    const tall = await rested();
    assert.equal(await inside.locator("html").evaluate((root) => root.scrollHeight), tall);
    await tab(inside, "Values");
    assert.ok((await rested()) < tall - 50);
  });
