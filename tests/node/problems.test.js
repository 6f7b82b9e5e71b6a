// Textbook problems. Each answer in tests/problems/ is a formula derived apart from the engine.
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { assertReport, randomFrom, shuffled, solve } from "../support/models.js";

/** The same model with its bodies, joints and loads in another order. */
function reordered(text) {
  const lines = text.split(/[;\n]/).map((line) => line.trim());
  const stays = (line) => /^(let|coord|point|find)\b/.test(line);
  const others = lines.filter((line) => !stays(line));
  return [...lines.filter(stays), ...shuffled(others, randomFrom(text.length))].join("\n");
}

for (const file of readdirSync(new URL("../problems", import.meta.url))) {
  const { problems } = await import(`../problems/${file}`);
  for (const [name, text, expected] of problems)
    test(`${file.replace(".js", "")}: ${name}`, async () => {
      assertReport(await solve(text), expected);
      assertReport(await solve(reordered(text)), expected);
    });
}
