// `virtual-work export`. What it writes is opened in tests/browser/exports.test.js.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { inflateSync } from "node:zlib";
import { strFromU8, unzipSync } from "fflate";
import { load } from "virtual-work/engine";
import { COMMAND, exported, folderWith, HOSTILE, HOSTILE_TITLE, LEVER } from "../support/exports.js";

const SITE = ["--site", "https://example.edu/mechanics/vw"];

test("a link holds the model and its settings after the #, in version 1 of the format", (t) => {
  const link = new URL(
    exported(folderWith(t, { "a.vw": LEVER }), "link", "a.vw", ...SITE, "--mode", "quiz", "--seed", "7"),
  );
  assert.equal(link.origin + link.pathname + link.search, "https://example.edu/mechanics/vw/view.html");
  const { model, ...rest } = Object.fromEntries(new URLSearchParams(link.hash.slice(1)));
  assert.deepEqual(rest, { mode: "quiz", lang: "en", seed: "7", v: "1" });
  assert.equal(inflateSync(Buffer.from(model, "base64url")).toString(), LEVER);
});

test("a model inside a script element cannot end it, and means the same", async (t) => {
  const snippet = exported(folderWith(t, { "a.vw": HOSTILE }), "element", "a.vw", ...SITE);
  const inside = snippet.match(/text\/virtual-work">(.*)<\/script>/s)[1];
  assert.doesNotMatch(inside, /<\/|<!/);
  assert.doesNotMatch(snippet, /\n\s*\n/, "an empty line would end the HTML block in Markdown");
  assert.equal((await load(inside)).outline().title.en, HOSTILE_TITLE);
});

test("files are named after the model, or as --out says, and the manifest is at the zip's root", (t) => {
  const folder = folderWith(t, { "lever.vw": LEVER });
  for (const form of ["html", "scorm"]) exported(folder, form, "lever.vw");
  exported(folder, "worksheet", "lever.vw", "--out", "week3.html");
  assert.deepEqual(readdirSync(folder), ["lever-scorm.zip", "lever.html", "lever.vw", "week3-key.html", "week3.html"]);
  const files = unzipSync(readFileSync(join(folder, "lever-scorm.zip")));
  assert.deepEqual(Object.keys(files), ["imsmanifest.xml", "index.html"]);
  assert.match(strFromU8(files["imsmanifest.xml"]), /adlcp:scormtype="sco" href="index.html"/);
});

test("a wrong request is refused with its reason, and writes nothing", (t) => {
  const noise = Array.from({ length: 900 }, (_, i) => Math.sin(i).toString(36)).join("");
  const models = { "a.vw": LEVER, "bad.vw": "piont A = (0, 0)", "long.vw": `${LEVER}\n# ${noise}` };
  const folder = folderWith(t, models);
  for (const [line, status, reason] of [
    ["", 2, /Usage: virtual-work export/],
    ["constructor a.vw", 2, /Usage/],
    ["link a.vw", 2, /--site/],
    ["link a.vw --site javascript:alert(1)", 2, /--site/],
    [`link a.vw a.vw ${SITE.join(" ")}`, 2, /at most 1 problem/],
    [`qr long.vw ${SITE.join(" ")}`, 2, /too long/],
    ["worksheet a.vw --variants 0 --lang zh", 2, /1 至 60/],
    ["html a.vw --mode slides", 2, /figure, explore/],
    ["html a.vw --out", 2, /needs a value/],
    ["html a.vw --out no/such.html", 2, /could not be written/],
    ["html a.vw bad.vw", 1, /bad.vw:1:1/],
  ]) {
    const words = ["export", ...line.split(" ").filter(Boolean)];
    const result = spawnSync("node", [COMMAND, ...words], { cwd: folder, encoding: "utf8" });
    assert.equal(result.status, status, line);
    assert.match(result.stderr, reason);
  }
  assert.deepEqual(readdirSync(folder), Object.keys(models));
});
