// What to release: the one right way, among ways that free too much, or the wrong thing.
import { nameOf } from "../../figure/describe.js";
import type { Dice } from "../dice.js";
import type { Problem } from "../problem.js";
import { type Choice, choices } from "./choice.js";
import { PLAIN, type Question, type Text } from "./question.js";

type Outcome = "right" | "too-much" | "wrong-release";
type Way = [outcome: Outcome, label: Text, part?: string];

function waysOf(problem: Problem, dice: Dice): Way[] {
  const { scene, survey, outline, asked } = problem;
  const { release } = scene;
  if (!release || release.part.startsWith("load")) return [];
  const { part, kind } = release;
  const at = `$${outline.points[release.point ?? 0]}$`;
  const name = (own: string, w: Parameters<Text>[0]) => nameOf(problem, own, w.lang);
  const others = (...forces: string[]) =>
    dice
      .shuffled([...new Set(survey.releases.filter((o) => forces.includes(o.force)).map((o) => o.part))])
      .filter((other) => other !== part && (forces.includes("tension") || other.startsWith("joint")));
  const supports = others("y", "normal", "along z").map(
    (other): Way => ["wrong-release", (w) => w.ways.remove(name(other, w)), other],
  );
  const [x = 0, y = 0] = release.efforts[0]?.direction ?? [];
  const axis = outline.space || Math.abs(x * y) > 1e-6 ? 2 : Number(Math.abs(y) > 0.5);
  const slides = (label: (axis: number) => Text, any: boolean): Way[] => [
    [any ? "right" : "wrong-release", label(any ? axis : 1), part],
    ["wrong-release", label(any ? (axis === 2 ? 3 : 1 - axis) : 0), part],
  ];

  if (kind === "section") {
    const cuts = (["moment", "shear", "axial"] as const).map(
      (force): Way => [force === asked[0]?.kind ? "right" : "wrong-release", (w) => w.ways[force](at)],
    );
    return [...cuts, ["too-much", (w) => w.ways.sever(at)]];
  }
  if (kind === "member") {
    const cut = (outcome: Outcome, own: string): Way => [outcome, (w) => w.ways.cut(name(own, w)), own];
    const section: Way[] = others("tension").length > 3 ? [["too-much", (w) => w.ways.section]] : [];
    const bars = others("tension").slice(0, 1);
    return [cut("right", part), ...bars.map((own) => cut("wrong-release", own)), ...section, ...supports];
  }
  if (kind === "hinge") {
    const parted = slides((axis) => (w) => w.ways.part(at, axis), true);
    return [...parted, ["too-much", (w) => w.ways.unpin(at)], ...supports];
  }
  const joint = scene.joints[Number(part.split(":")[1])]?.kind;
  const couple = !release.efforts[0]?.direction;
  const whole: Way = ["too-much", (w) => w.ways.remove(name(part, w)), part];
  if (joint === "roller" || joint === "slider") {
    return [["right", whole[1], part], ["too-much", (w) => w.ways.removeAll], ...supports];
  }
  const turn: Way = [couple ? "right" : "wrong-release", (w) => w.ways.turn(at), part];
  const slid = slides((axis) => (w) => w.ways.slide(at, axis), !couple);
  return [...slid, whole, ...(joint === "clamp" || joint === "guide" ? [turn] : supports)];
}

export function release(problem: Problem, dice: Dice): Question[] {
  const name = problem.release;
  const ways = waysOf(problem, dice).slice(0, 4);
  if (!name || !ways.length) return [];
  if (ways.length < 4) ways.push(["wrong-release", (w) => w.ways.nothing]);
  const choice = ([outcome, label, part]: Way): Choice => ({
    label,
    part,
    right: outcome === "right",
    because: (w) => w.released[outcome](`$${name}$`),
    mistake: outcome,
  });
  return [
    {
      kind: "release",
      identity: `${problem.asked[0]?.text} ${ways.map(([outcome, , part]) => outcome + part)}`,
      about: name,
      prompt: (w) => w.release(`$${name}$`),
      ...choices([{ choices: ways.map(choice) }], dice),
      picture: (finished) => ({ layers: PLAIN, released: finished }),
    },
  ];
}
