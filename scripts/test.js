// Builds (build.js has the options), then runs the Rust tests, the Node tests and the browser tests.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { root, run } from "./shell.js";

await import("./build.js");
const { ensureBrowser } = await import("./setup/browser.js");
ensureBrowser();

/** @param {string} folder */
const testsIn = (folder) =>
  readdirSync(join(root, folder))
    .filter((file) => file.endsWith(".test.js"))
    .map((file) => join(folder, file));

run("cargo", "test", "--workspace", "--locked");
run("node", "--test", "--test-reporter=spec", ...testsIn("tests/node"), ...testsIn("tests/browser"));
