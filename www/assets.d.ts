// The bundler turns these files into strings.
declare module "*.css" {
  const text: string;
  export default text;
}

// The address of a font's subset, relative to the module that imports it.
declare module "font:*" {
  const address: string;
  export default address;
}

// The engine, for the script that carries it inside.
declare module "wasm:gzipped" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}

declare module "*.vw" {
  const source: string;
  export default source;
}
