// Questions about the system as it stands: its constraints, its freedoms, and its stability.
import type { Constraint } from "../../engine/index.js";
import { nameOf } from "../../figure/describe.js";
import { quantity } from "../../text/quantity.js";
import type { Dice } from "../dice.js";
import type { Problem } from "../problem.js";
import { type Choice, choices } from "./choice.js";
import { PLAIN, type Question } from "./question.js";

const CLASSES = ["geometric", "steady", "holonomic", "bilateral"] as const;

/** One constraint of each unusual class, or else one of the usual. */
export function constraint(problem: Problem, dice: Dice, source: string): Question[] {
  const classOf = (own: Constraint) => CLASSES.map((name) => Number(own[name])).join("");
  const all = dice.shuffled(problem.report.constraints);
  const unusual = [...new Map(all.map((own) => [classOf(own), own])).values()].filter((own) => classOf(own) !== "1111");
  return (unusual.length ? unusual.slice(0, 2) : all.slice(0, 1)).map((own) => {
    // A general constraint can be judged only by its equation.
    const equation = /^\s*constraint\s+([^#]*)/i.exec(source.split(/\r\n?|\n/)[own.line - 1] ?? "")?.[1]?.trim();
    const row = (name: (typeof CLASSES)[number]) => ({
      compact: true,
      choices: [true, false].map(
        (is, i): Choice => ({
          label: (w) => w.classes[name].names[i] ?? "",
          right: is === own[name],
          because: is === own[name] ? undefined : (w) => w.classes[name].test,
          mistake: name,
        }),
      ),
    });
    return {
      kind: "constraint",
      identity: `${own.part} ${classOf(own)}`,
      prompt: (w) => w.constraint(nameOf(problem, own.part, w.lang)),
      note: equation ? (w) => w.constraintEquation(equation) : undefined,
      ...choices(CLASSES.map(row)),
      picture: () => ({ layers: PLAIN, highlight: [own.part] }),
    };
  });
}

export function freedom({ report, release }: Problem, dice: Dice): Question[] {
  const dof = report.dof ?? 0;
  const least = dof < 4 ? 0 : dof - dice.between(0, 4);
  const choice = (count: number): Choice => ({
    label: () => String(count),
    right: count === dof,
    because: (w) => (count === dof ? w.freedomIs(dof, report.redundant ?? 0) : count > dof ? w.tooFree : w.tooHeld),
    mistake: count > dof ? "too-many" : "too-few",
  });
  const row = { compact: true, choices: [0, 1, 2, 3, 4].map((index) => choice(least + index)) };
  const prompt: Question["prompt"] = (w) => w.freedom(release !== undefined);
  return [{ kind: "freedom", identity: String(dof), prompt, ...choices([row]), picture: () => ({ layers: PLAIN }) }];
}

/** The equilibrium that was found, and one that differs from it. */
export function stability({ report, outline, copy, asked }: Problem): Question[] {
  const isAnswer = ({ coords }: (typeof report.equilibria)[number]) =>
    Object.entries(coords).every(([name, value]) => Math.abs(value - (report.answers[name]?.value ?? value)) < 1e-6);
  const first = report.equilibria.find(isAnswer) ?? report.equilibria[0];
  const second = report.equilibria.find(({ stability }) => stability !== first?.stability);
  return [first, second].flatMap((equilibrium): Question[] => {
    if (!equilibrium) return [];
    const places = outline.freedoms.flatMap(({ name, unit }) => {
      const value = equilibrium.coords[name];
      return value === undefined ? [] : { name, value, text: quantity(Math.abs(value) < 1e-9 ? 0 : value, unit) };
    });
    const choice = (name: typeof equilibrium.stability): Choice => ({
      label: (w) => w.stabilities[name],
      right: name === equilibrium.stability,
      because: (w) => (name === equilibrium.stability ? w.stabilityIs[name] : w.stabilityTest),
    });
    const picture = () => {
      for (const { name, value } of places) copy().set(name, value);
      return { layers: PLAIN, model: copy() };
    };
    return [
      {
        kind: "stability",
        identity: places.map(({ text }) => text).join(),
        about: asked[0]?.name,
        prompt: (w) => w.stability(places.map(({ name, text }) => `$${name}$\u00a0=\u00a0${text}`)),
        ...choices([{ compact: true, choices: (["stable", "unstable", "neutral"] as const).map(choice) }]),
        picture,
      },
    ];
  });
}
