// npm runs this before it packs or publishes, and when another project installs this one from git. It also runs it
// after installing this project's own dependencies, when nobody is waiting for a release build.
import { relative } from "node:path";
import { root } from "./shell.js";

const { npm_command: command = "", INIT_CWD: calledFrom = root } = process.env;
const ownInstall = ["install", "ci"].includes(command) && relative(root, calledFrom) === "";
if (!ownInstall) await import("./build.js");
