import { start } from "./instance.js";

start(fetch(new URL("virtual-work.wasm", import.meta.url)));

export * from "./index.js";
