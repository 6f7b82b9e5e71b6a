// From text to report, for models of many shapes, at a tenth of the limits and at the limits. Arguments pick shapes.
// Each model has a process to itself, since WebAssembly's memory never shrinks.
import { execFileSync } from "node:child_process";
import { truss } from "../support/large.js";
import { shapes } from "../support/shapes.js";

/** In milliseconds. */
const BUDGET = 1000;

/** Node's own figures leave out a module's memory, so it is taken from the instance. */
async function engineWithMemory() {
  const { instantiate } = WebAssembly;
  const { promise, resolve } = Promise.withResolvers();
  WebAssembly.instantiate = async (...given) => {
    const made = await instantiate(...given);
    resolve(made.instance.exports.memory);
    return made;
  };
  return { ...(await import("../../dist/node/engine.js")), memory: await promise };
}

async function measure(source) {
  const { load, memory } = await engineWithMemory();
  for (let run = 0; run < 5; run++) (await load(truss(30))).solve();
  const [start, bytes] = [performance.now(), memory.buffer.byteLength];
  const { diagnostics } = (await load(source)).solve();
  const ms = Math.round(performance.now() - start);
  return { ms, MB: Math.round((memory.buffer.byteLength - bytes) / 1e5) / 10, outcome: diagnostics[0]?.code };
}

const words = process.argv.slice(2);
if (words[0] === "--one") console.log(JSON.stringify(await measure(shapes[words[1]](Number(words[2])))));
else {
  const table = {};
  for (const name of Object.keys(shapes).filter((name) => !words.length || words.some((word) => name.includes(word)))) {
    const [small, large] = ["0.1", "1"].map((size) =>
      JSON.parse(execFileSync("node", [import.meta.filename, "--one", name, size])),
    );
    const outcome = large.outcome ?? "answered";
    table[name] = { "ms, a tenth": small.ms, ms: large.ms, "MB, a tenth": small.MB, MB: large.MB, outcome };
  }
  console.table(table);
  const slow = Object.keys(table).filter((name) => table[name].ms > BUDGET);
  console.log(slow.length ? `over ${BUDGET} ms: ${slow.join(", ")}` : "all targets met");
  process.exitCode = slow.length ? 1 : 0;
}
