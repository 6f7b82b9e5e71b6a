// The entry of dist/virtual-work.standalone.js: a classic script that fetches nothing, for file:// and sandboxed frames.
import packed from "wasm:gzipped";
import { define } from "./virtual-work.js";

/** Asynchronous, so that a browser too old for it gets the widget's own message. */
async function unpack(): Promise<ArrayBuffer> {
  return new Response(new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

// A page may hold several snippets, each with this script.
if (!customElements.get("virtual-work")) define(unpack());
