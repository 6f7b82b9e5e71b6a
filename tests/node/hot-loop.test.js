// V8 11 aborts if optimised code is given up during a call into WebAssembly that returns a lone reference.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";

/** The setter runs while the engine writes the result's `field`. */
const program = (method, field) => `
  const { load } = await import("virtual-work/engine");
  const model = await load("let P = 1\\npoint A = (0, 0)\\npin A\\nforce P at A down\\nfind R = reaction A up");
  const call = () => model.${method}();
  let interrupted = false;
  Object.defineProperty(Object.prototype, "${field}", {
    set() {
      interrupted = true;
      %DeoptimizeFunction(call);
    },
  });
  %PrepareFunctionForOptimization(call);
  %PrepareFunctionForOptimization(model.${method});
  for (let round = 0; round < 5; round++) call();
  %OptimizeFunctionOnNextCall(call);
  call();
  console.log(interrupted);`;

for (const [method, field] of [
  ["solve", "diagnostics"],
  ["outline", "questions"],
])
  test(`${method}() survives being called from a hot loop`, () => {
    const flags = ["--allow-natives-syntax", "--input-type=module", "--eval", program(method, field)];
    const { stdout, stderr } = spawnSync(process.execPath, flags, { encoding: "utf8" });
    assert.equal(stdout.trim(), "true", stderr);
  });

// Older phones run that engine and the tests do not, so the signatures are checked too.
test("every export of the module returns numbers or nothing", () => {
  const declared = readFileSync(new URL("../../www/engine/pkg/bindings_bg.wasm.d.ts", import.meta.url), "utf8");
  const functions = declared.split("\n").filter((line) => line.includes("=>"));
  assert.ok(functions.some((line) => line.includes("model_solve")));
  for (const line of functions) assert.match(line, /=> (void|number|\[number(, number)+\]);$/);
});
