// The one WebAssembly instance, which all models share.
import instantiate, * as bindings from "./pkg/bindings.js";

let instance: Promise<unknown> | undefined;

/** Starts the engine from its WebAssembly, served with any MIME type. Only the first call counts. */
export function start(wasm: Promise<Response | BufferSource>): void {
  instance ??= instantiate({ module_or_path: wasm });
  // A failure is reported to those who call `load`.
  instance.catch(() => {});
}

/** Reads a model's text. A faulty model loads too: its `solve()` has the diagnostics. */
export async function load(source: string): Promise<bindings.Model> {
  await instance;
  return new bindings.Model(source);
}
