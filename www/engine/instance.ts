// The one WebAssembly instance, which all models share.
import instantiate, * as bindings from "./pkg/bindings.js";

let instance: Promise<unknown> | undefined;

/** Starts the engine from its WebAssembly, served with any MIME type. Only the first call counts. */
export function start(wasm: Promise<Response | BufferSource>): void {
  instance ??= instantiate({ module_or_path: wasm });
  // A failure is reported to those who call `load`.
  instance.catch(() => {});
}

/** Resolves once `read` can be called. */
export async function running(): Promise<void> {
  await instance;
}

/** `load` for an engine that is running. A seed other than 0 draws new givens. */
export function read(source: string, seed = 0): bindings.Model {
  const model = new bindings.Model(source);
  if (seed && model.outline()) model.vary(seed);
  return model;
}

/** Reads a model's text. A faulty model loads too: its `solve()` has the diagnostics. */
export async function load(source: string): Promise<bindings.Model> {
  await instance;
  return read(source);
}
