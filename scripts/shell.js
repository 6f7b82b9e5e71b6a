// Running programs. The scripts use Node's own modules alone until set-up has installed the npm packages.
import { spawnSync } from "node:child_process";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

/** @type {(command: string, args: string[], stdio: "inherit" | "pipe") => import("node:child_process").SpawnSyncReturns<string>} */
const spawn = (command, args, stdio) => spawnSync(command, args, { cwd: root, stdio, encoding: "utf8" });

/**
 * Runs a program in view, and tells whether it succeeded.
 * @param {string} command
 * @param {string[]} args
 */
export function attempt(command, ...args) {
  console.error(`$ ${command} ${args.join(" ")}`);
  const { status, error } = spawn(command, args, "inherit");
  if (error) console.error(`Could not start ${command}: ${error.message}`);
  return status === 0;
}

/**
 * Runs a program in view, and stops the script if it fails.
 * @param {string} command
 * @param {string[]} args
 */
export function run(command, ...args) {
  if (!attempt(command, ...args)) fail(`${command} failed.`);
}

/**
 * What a program prints, or undefined if it is missing or fails.
 * @param {string} command
 * @param {string[]} args
 */
export function output(command, ...args) {
  const { status, stdout } = spawn(command, args, "pipe");
  return status === 0 ? stdout.trim() : undefined;
}

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(message);
  process.exit(1);
}

/** @param {string[]} folder The parts of its path. */
export function prependPath(...folder) {
  process.env.PATH = join(...folder) + delimiter + process.env.PATH;
}
