// Builds (build.js has the options), then runs the Rust tests, the Node tests and the browser tests.
import { run } from "./shell.js";

await import("./build.js");
const { ensureBrowser } = await import("./setup/browser.js");
ensureBrowser();

run("cargo", "test", "--workspace", "--locked");
run("node", "--test", "--test-reporter=spec", "tests/{node,browser}/*.test.js");
