import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { load } from "virtual-work/engine";
import { caseNamed } from "../support/cases.js";

const bin = JSON.parse(readFileSync("package.json", "utf8")).bin["virtual-work"];
const command = (args, input) => spawnSync(process.execPath, [bin, ...args], { input, encoding: "utf8" });
const { file, source } = caseNamed("ellipsograph");

test("solve prints the answer in the model's units, in either language", () => {
  const english = command(["solve", file]);
  assert.equal(english.status, 0);
  assert.match(english.stdout, /^Ellipsograph\n1 degree of freedom\nP = .*57\.74 N\n$/);
  assert.match(command(["solve", file, "--lang", "zh-CN"]).stdout, /^椭圆规机构\n1 个自由度\n/);
});

test("solve lists equilibrium positions with their stability", () => {
  const { stdout } = command(["solve", caseNamed("inverted-rod-with-coil").file]);
  assert.match(stdout, /theta = −58\.83° +stable\n +theta = 0° +unstable\n +theta = 58\.83° +stable/);
});

test("--json prints the engine's report and nothing else", async () => {
  for (const [name, status] of [
    ["ellipsograph", 0],
    ["misspelt-name", 1],
  ]) {
    const run = command(["solve", "--json", caseNamed(name).file]);
    const report = (await load(caseNamed(name).source)).solve();
    assert.deepEqual(JSON.parse(run.stdout), JSON.parse(JSON.stringify(report)));
    assert.deepEqual([run.status, run.stderr], [status, ""]);
  }
});

test("an error is shown under its source line", () => {
  const { status, stderr } = command(["solve", "-"], "point A = (0, 0)\r\n\tpin Bee\r\n");
  assert.equal(status, 1);
  assert.match(stderr, /^-:2:6: error \[unknown-name\]\n 2 \| pin Bee\n {3}\| {5}\^\^\^\n {3}= .*Bee/);
});

test("the underline allows for wide characters", () => {
  const { stderr } = command(["solve", "-", "--lang=zh"], "let 长 = 2 m\npoint A = (长, 高)");
  assert.match(stderr, /错误.*\n 2 \| point A = \(长, 高\)\n {3}\| {16}\^\^\n/);
});

test("a byte-order mark is no obstacle", () => {
  assert.match(command(["solve", "-"], `\ufeff${source}`).stdout, /57\.74 N/);
});

test("--help succeeds, in either language", () => {
  const { status, stdout } = command(["--help"]);
  assert.equal(status, 0);
  assert.match(stdout, /Usage: virtual-work.*solve.*--json.*--lang/s);
  assert.match(command(["-h", "--lang", "zh"]).stdout, /用法/);
});

for (const [args, message, input] of [
  [[], /Usage/],
  [["solve"], /Name one model file/],
  [["solve", file, file], /Name one model file/],
  [["constructor", file], /no command "constructor"/],
  [["solve", file, "--jsno"], /no option --jsno/],
  [["solve", file, "--lang", "fr"], /en or zh/],
  [["solve", file, "--lang"], /en or zh/],
  [["solve", "absent.vw"], /^absent\.vw: there is no such file\.\n$/],
  [["solve", "absent.vw", "--lang", "zh"], /文件不存在/],
  [["solve", "tests"], /folder/],
  [["solve", "-"], /not UTF-8/, Buffer.from('title zh "\xc1\xba"', "latin1")],
])
  test(`"${args.join(" ").replaceAll(file, "FILE")}" is refused with a reason`, () => {
    const { status, stdout, stderr } = command(args, input);
    assert.match(stderr, message);
    assert.deepEqual([status, stdout], [2, ""]);
  });
