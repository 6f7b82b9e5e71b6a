// The structure that a seed stands for. Nothing here needs a page.
import type { Model } from "../engine/index.js";
import { read } from "../engine/instance.js";
import { Dice } from "./dice.js";
import { hingedBeam } from "./structures/beam.js";
import { truss } from "./structures/truss.js";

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
export function randomSource(kind: "beam" | "truss", seed: number): string {
  const dice = new Dice(seed);
  for (;;) {
    const source = (kind === "beam" ? hingedBeam : truss)(dice).join("\n");
    const model = read(source);
    const worthAsking = isWorthAsking(model);
    model.free();
    if (worthAsking) return `${source}\n`;
  }
}
