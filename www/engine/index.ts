// The `virtual-work/engine` module, less the choice of where its WebAssembly comes from: see browser.ts and node.ts.
export { load } from "./instance.js";
export type * from "./pkg/bindings.js";
export { draws } from "./pkg/bindings.js";
