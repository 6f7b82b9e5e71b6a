// The entry, dist/virtual-work.js. It imports nothing statically, so that the largest download is asked for first.
const wasm = fetch(new URL("virtual-work.wasm", import.meta.url));
wasm.catch(() => {}); // Each widget reports the failure.

const { define } = await import("./virtual-work.js");
define(wasm);

export type * from "./events.js";
export type { VirtualWork } from "./virtual-work.js";
