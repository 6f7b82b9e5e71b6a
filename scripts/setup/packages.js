import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { prependPath, root, run } from "../shell.js";

/** @param {string} folder */
function manifest(folder) {
  const file = join(root, folder, "package.json");
  return existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : {};
}

/** Installs the npm packages, unless each is there at its pinned version, and puts their commands on PATH. */
export function ensurePackages() {
  const pinned = Object.entries(manifest(".").devDependencies);
  if (pinned.some(([name, version]) => manifest(`node_modules/${name}`).version !== version))
    run("npm", "ci", "--include=dev", "--ignore-scripts");
  prependPath(root, "node_modules", ".bin");
}
