// The packages, installed as a user would. Run by `npm run test:packages`.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { serve } from "../../scripts/serve.js";
import { ensureBrowser, findChromium } from "../../scripts/setup/browser.js";
import { root } from "../../scripts/shell.js";
import { folderWith, LEVER } from "../support/exports.js";

// The clone that npm makes shares what has been compiled here.
const env = { CARGO_TARGET_DIR: join(root, "target"), ...process.env };
const run = (cwd, command, ...args) => execFileSync(command, args, { cwd, env, encoding: "utf8", stdio: "pipe" });

const PROJECT = {
  "package.json": '{ "private": true, "type": "module" }',
  "lever.vw": LEVER,
  "index.html": `<script type="module" src="node_modules/virtual-work/dist/virtual-work.js"></script>
    <virtual-work src="lever.vw"></virtual-work>`,
  "solve.js": `import { load } from "virtual-work/engine";
    console.log((await load(${JSON.stringify(LEVER)})).solve().answers.P.value.toFixed(6));`,
  "typed.ts": `import "virtual-work";
    import { load } from "virtual-work/engine";
    const dof: number | null = (await load("")).solve().dof;
    const widget = document.createElement("virtual-work");
    widget.addEventListener("vw-progress", ({ detail }) => detail.score.toFixed(dof ?? 0));
    // @ts-expect-error It is a string.
    widget.mode = 1;`,
};

async function installsAndWorks(t, address) {
  const folder = folderWith(t, PROJECT);
  run(folder, "npm", "install", "--no-audit", address);
  assert.equal(run(folder, "node", "solve.js").trim(), "20.000000");
  assert.match(run(folder, "npx", "virtual-work", "solve", "lever.vw"), /P = .*20 N/);
  run(folder, "npx", "virtual-work", "export", "html", "lever.vw");
  const options = "--noEmit --strict --module nodenext --target es2022 --lib esnext,dom typed.ts";
  run(folder, join(root, "node_modules/.bin/tsc"), ...options.split(" "));

  const shipped = (file) => readFileSync(join(folder, "node_modules/virtual-work/dist", file), "utf8");
  const [element] = JSON.parse(shipped("custom-elements.json")).modules[0].declarations;
  assert.equal(element.tagName, "virtual-work");
  for (const [list, name] of Object.entries({
    attributes: "seed",
    events: "vw-ready",
    cssParts: "figure",
    cssProperties: "--vw-force",
  }))
    assert.ok(
      element[list].some((each) => each.name === name && each.description),
      name,
    );
  for (const name of ["lit-html", "@codemirror/view", "fflate", "nalgebra", "OPEN FONT LICENSE"])
    assert.ok(shipped("NOTICES.txt").includes(name), name);
  assert.match(shipped("virtual-work.standalone.js"), /OPEN FONT LICENSE/);
  // The notices are made from what the bundler put in.
  const inWidget = shipped("virtual-work.standalone.js")
    .match(/^==== .*/gm)
    .join();
  assert.match(inWidget, /lit-html/);
  assert.doesNotMatch(inWidget, /codemirror|fflate|uqr/);

  ensureBrowser();
  const { server, url } = await serve(folder, 0);
  const browser = await chromium.launch({ executablePath: findChromium() });
  t.after(() => browser.close().then(() => server.close()));
  const page = await browser.newPage();
  for (const address of [url, pathToFileURL(join(folder, "lever.html")).href]) {
    await page.goto(address);
    await page.locator(".answer .value", { hasText: "20" }).waitFor();
  }
  // The whole site, some folders down.
  await page.goto(`${url}node_modules/virtual-work/dist/en/studio.html?problem=ladder`);
  await page.locator(".answer .value").first().waitFor();
}

test("the tarball", async (t) => {
  const folder = folderWith(t);
  const name = run(root, "npm", "pack", "--pack-destination", folder).trim().split("\n").at(-1);
  await installsAndWorks(t, join(folder, name));
});

test("the last commit, from git", (t) => installsAndWorks(t, `git+${pathToFileURL(root)}`));

test("the core crate is packaged, and builds from its package", () => {
  const command = ["package", "--package", "virtual-work-core", "--allow-dirty", "--locked"];
  run(root, "cargo", ...command);
  assert.match(run(root, "cargo", ...command, "--list"), /^LICENSE$/m);
});
