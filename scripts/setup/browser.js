// The browser that the tests drive, and the fonts that it needs to show Chinese.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { attempt, output, run } from "../shell.js";

/** The path of a Chromium: $CHROMIUM, one on PATH, or Playwright's own. */
export function findChromium() {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  const onPath = ["chromium", "chromium-browser", "google-chrome"].flatMap((name) => folders.map((f) => join(f, name)));
  return process.env.CHROMIUM ?? [...onPath, chromium.executablePath()].find(existsSync);
}

/** @param {string} name A Debian package. Only root can install it: these scripts never ask for a password. */
export const aptInstall = (name) =>
  process.getuid?.() === 0 &&
  output("apt-get", "--version") !== undefined &&
  attempt("apt-get", "update", "-qq") &&
  attempt("apt-get", "install", "-qq", "--yes", "--no-install-recommends", name);

export function ensureBrowser() {
  if (!findChromium() && !aptInstall("chromium")) run("playwright-core", "install", "--no-shell", "chromium");
  if (process.platform === "linux" && !output("fc-list", ":lang=zh") && !aptInstall("fonts-noto-cjk"))
    console.error("No Chinese font was found. Install Noto Sans CJK, or Chinese text will show as boxes in the tests.");
}
