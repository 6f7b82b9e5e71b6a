import { readFile } from "node:fs/promises";
import { start } from "./instance.js";

start(readFile(new URL("../virtual-work.wasm", import.meta.url)));

export * from "./index.js";
