// Builds (build.js has the options), then tries the widget in other people's software: MkDocs, reveal.js and Firefox.
// Those are installed under target/hosts, apart from the project's own packages. Screenshots go to screenshots/.
import { existsSync } from "node:fs";
import { fail, output, run } from "./shell.js";

await import("./build.js");
const { aptInstall, ensureBrowser } = await import("./setup/browser.js");
ensureBrowser();

if (!existsSync("target/hosts/python/bin/mkdocs")) {
  run("python3", "-m", "venv", "target/hosts/python");
  run("target/hosts/python/bin/pip", "install", "--quiet", "mkdocs==1.6.1");
}
// Playwright drives only its own build of Firefox; Puppeteer drives the one that people have.
if (!existsSync("target/hosts/node_modules/puppeteer-core"))
  run("npm", "install", "--prefix", "target/hosts", "--no-audit", "reveal.js@5.2.1", "puppeteer-core@24");
const findFirefox = () => output("which", "firefox-esr") ?? output("which", "firefox");
if (!process.env.FIREFOX && !findFirefox()) aptInstall("firefox-esr");
process.env.FIREFOX ??= findFirefox() ?? fail("Install Firefox, or name it in $FIREFOX.");

run("node", "--test", "--test-reporter=spec", "tests/hosts/hosts.test.js");
