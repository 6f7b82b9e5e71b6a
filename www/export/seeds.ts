import { read, running } from "../engine/instance.js";
import { turn } from "../engine/turn.js";

/** Seeds are tried in turn, up to this many for each one that is wanted. */
const PATIENCE = 6;

/** Round numbers are few, so two seeds often give the same ones. They come round again only when the model has no more. */
export async function distinctSeeds(sources: readonly string[], first: number, count: number): Promise<number[]> {
  await running();
  const found = new Map<string, number>();
  for (let seed = first; found.size < count && seed < first + PATIENCE * count; seed++) {
    let numbers = "";
    for (const source of sources) {
      await turn();
      const model = read(source, seed);
      const { givens = [], freedoms = [] } = model.outline() ?? {};
      numbers += `${[...givens, ...freedoms].map(({ value }) => value)};`;
      model.free();
    }
    if (!found.has(numbers)) found.set(numbers, seed);
  }
  const seeds = [...found.values()];
  return Array.from({ length: count }, (_, i) => seeds[i % seeds.length] ?? first);
}
