// Watches a page's WebAssembly from outside, so that tests can count work and need not time it.

function watch() {
  Object.assign(window, { memories: [], calls: {}, trapIn: undefined });
  const counted = ([name, own]) => {
    if (typeof own !== "function") return [name, own];
    const method = name.replace(/^(__wbg_)?model_/, "");
    const call = (...given) => {
      window.calls[method] = (window.calls[method] ?? 0) + 1;
      if (window.trapIn !== method) return own(...given);
      window.trapIn = undefined;
      // Addresses past the end of the memory cause a real trap.
      return own(...given.map((each) => (typeof each === "number" ? 0x7ffffff0 : each)));
    };
    return [name, call];
  };
  for (const name of ["instantiate", "instantiateStreaming"]) {
    const own = WebAssembly[name];
    WebAssembly[name] = async (...given) => {
      const { instance, module } = await own(...given);
      window.memories.push(instance.exports.memory);
      return { module, instance: { exports: Object.fromEntries(Object.entries(instance.exports).map(counted)) } };
    };
  }
}

/** A `before` for `open` and `visit`. In the page, setting `trapIn` to a method's name makes its next call trap. */
export const watchEngine = (page) => page.addInitScript(watch);

/** How often a method of any model has been called. The constructor is "new". */
export const calls = (page, method) => page.evaluate((method) => window.calls[method] ?? 0, method);

/** The memory of each instance. */
export const megabytes = (page) =>
  page.evaluate(() => window.memories.map(({ buffer }) => buffer.byteLength / 2 ** 20));
