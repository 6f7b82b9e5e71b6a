import type { Strings } from "../text/strings.js";

/** A fault met before there is a model, worded when it is shown since the language may change. */
export class Failure {
  constructor(readonly message: (strings: Strings) => string) {}
}

/** The model typed inside the element. Its first line is the one after the tag. */
export const inlineSource = (host: Element): string | undefined =>
  host.querySelector('script[type="text/virtual-work"]')?.textContent?.replace(/^[ \t]*\n/, "");

/** A model's text. Only that of a random structure depends on the seed. */
export type SourceFor = (seed: number) => string;

export async function exampleSource(name: string): Promise<SourceFor> {
  try {
    if (name === "random-beam" || name === "random-truss") {
      const { randomSource } = await import("../quiz/variant.js");
      return (seed) => randomSource(name === "random-beam" ? "beam" : "truss", seed);
    }
    // The bundler makes a small chunk of each file in the folder.
    const source: string = (await import(`../examples/${name}.vw`)).default;
    return () => source;
  } catch {
    throw new Failure((strings) => strings.noExample(name));
  }
}

export async function fetchedSource(address: string): Promise<SourceFor> {
  const response = await fetch(address).catch(() => undefined);
  if (!response?.ok) throw new Failure((strings) => strings.noFile(address));
  try {
    const source = new TextDecoder("utf-8", { fatal: true }).decode(await response.arrayBuffer());
    return () => source;
  } catch {
    throw new Failure((strings) => strings.notUtf8(address));
  }
}
