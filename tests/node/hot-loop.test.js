// V8 11 aborts if optimised code is given up during a call into WebAssembly that returns a lone reference.
// Older phones run it and the tests do not, so the module's signatures are checked.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

test("every export of the module returns numbers or nothing", () => {
  const declared = readFileSync(new URL("../../www/engine/pkg/bindings_bg.wasm.d.ts", import.meta.url), "utf8");
  const functions = declared.split("\n").filter((line) => line.includes("=>"));
  assert.ok(functions.some((line) => line.includes("model_solve")));
  for (const line of functions) assert.match(line, /=> (void|number|\[number(, number)+\]);$/);
});
