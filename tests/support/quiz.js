// The parts of the quiz that need no page, bundled for Node beside the built engine.
import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const root = new URL("../../", import.meta.url);
const modules = ["variant", "problem", "run", "state", "hints", "questions/index", "strings/index"];
const { outputFiles } = await build({
  stdin: {
    contents: [
      'import "./engine/node.js";',
      'export * from "./engine/instance.js";',
      'export * from "./text/seed.js";',
      ...modules.map((name) => `export * from "./quiz/${name}.js";`),
    ].join("\n"),
    resolveDir: fileURLToPath(new URL("www", root)),
  },
  bundle: true,
  write: false,
  format: "esm",
  platform: "node",
  define: { "import.meta.url": JSON.stringify(new URL("dist/node/", root).href) },
});

export const quiz = await import(
  `data:text/javascript;base64,${Buffer.from(outputFiles[0].contents).toString("base64")}`
);

await quiz.running();

const folder = new URL("www/course/gallery/", root);
export const gallery = readdirSync(folder)
  .filter((file) => file.endsWith(".vw"))
  .map((file) => ({ name: file.slice(0, -3), source: readFileSync(new URL(file, folder), "utf8") }));

export function questionsFor(source, seed = 0, kinds = "") {
  const problem = quiz.readProblem(source, seed);
  return { problem, questions: quiz.questionsOf(problem, source, kinds) };
}
