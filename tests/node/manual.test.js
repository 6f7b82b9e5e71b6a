// The models in the manual. The comment after each `find` is its answer.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { load } from "virtual-work/engine";

const modelsIn = (page) =>
  [...readFileSync(new URL(`../../docs/${page}`, import.meta.url), "utf8").matchAll(/^```vw\n(.*?)^```/gms)].map(
    (match) => match[1],
  );

test("the manual has the same models in both languages", () => {
  assert.ok(modelsIn("models.md").length > 0);
  assert.deepEqual(modelsIn("models.zh.md"), modelsIn("models.md"));
});

for (const [index, source] of modelsIn("models.md").entries())
  test(`model ${index + 1} of the manual has the answers in its comments`, async () => {
    const { answers, diagnostics } = (await load(source)).solve();
    assert.deepEqual(diagnostics, []);
    assert.deepEqual(
      Object.entries(answers).map(([name, { text }]) => [name, text]),
      [...source.matchAll(/^find (\w+).*# (.*)/gm)].map((match) => match.slice(1)),
    );
  });
