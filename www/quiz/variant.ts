// The problem that a seed stands for. Nothing here needs a page.
import { load, type Model } from "../engine/index.js";
import { seedOf } from "../text/seed.js";
import { Dice } from "./dice.js";
import { hingedBeam } from "./structures/beam.js";
import { truss } from "./structures/truss.js";

/** The model with the givens of a seed; with no seed, as it is written. */
export async function loadVariant(source: string, seed: string | number | null | undefined): Promise<Model> {
  const model = await load(source);
  if (seedOf(seed) && model.outline()) model.vary(seedOf(seed));
  return model;
}

/** Whether a structure is worth asking about: it is determinate, and the loads that count do not nearly cancel. */
function isWorthAsking(model: Model): boolean {
  const { dof, redundant, answers } = model.solve();
  const [name] = Object.keys(answers);
  if (dof !== 0 || redundant !== 0 || !name) return false;
  const works = model.virtualWork([1], name).loads.map(({ work }) => Math.abs(work));
  const [own = 0, largest] = [works.pop(), Math.max(...works)];
  return own > 0.3 * largest && works.filter((work) => work > 0.05 * own).length >= 2;
}

/** The text of a new hinged beam or truss. */
export async function randomSource(kind: "beam" | "truss", seed: string | number | null | undefined): Promise<string> {
  (await load("")).free();
  const dice = new Dice(seedOf(seed));
  for (;;) {
    const source = (kind === "beam" ? hingedBeam : truss)(dice).join("\n");
    const model = await load(source);
    const worthAsking = isWorthAsking(model);
    model.free();
    if (worthAsking) return `${source}\n`;
  }
}
