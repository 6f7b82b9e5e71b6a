// Starts the engine and registers the element. The site's other modules import this, and so share the one engine.
import { define } from "../element/virtual-work.js";

define(fetch(new URL("../virtual-work.wasm", import.meta.url)));
