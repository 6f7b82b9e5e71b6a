// What each tool does to the text. The engine then judges the result, and one that it cannot draw is not kept.
import type { ReleaseOption } from "../../engine/index.js";
import { distance, type Point, pairs } from "../../figure/geometry.js";
import type { Plan } from "./plan.js";

/** An action that makes no sense where it was tried. */
export class Misplaced extends Error {
  constructor(readonly reason: "noMember" | "noHinge" | "atHinge" | "noPoint" | "formula" | "occupied" | "size") {
    super(reason);
  }
}

/** The choices beside the palette. */
export interface Choices {
  /** A number, with or without its unit. */
  size: string;
  unknown: boolean;
  direction: string;
  triangular: boolean;
}

export type Action = (plan: Plan, from: Point, to: Point, choices: Choices) => unknown;

/** A point of something that is already drawn. */
function pointOn(plan: Plan, at: Point): string {
  if (!plan.nameAt(at) && !plan.stretchAt(at)) throw new Misplaced("noMember");
  return plan.point(at);
}

/** A point of one rigid body, which a couple or a fixed end can keep from turning. */
function pointOfOne(plan: Plan, at: Point): string {
  const name = pointOn(plan, at);
  if (plan.membersAt(name).length > 1 && !plan.script.about(name, "weld").length) throw new Misplaced("atHinge");
  return name;
}

/** Declares the size of a load, as a given or as an unknown, and returns its name. */
function magnitude(plan: Plan, letter: string, unit: string, { size, unknown }: Choices): string {
  const name = plan.script.fresh((i) => `${letter}${i + 1}`);
  const [, number, typed] = size.trim().match(/^(-?\d*\.?\d+(?:e-?\d+)?)\s*([\w*/·^]*)$/) ?? [];
  if (!number && !unknown) throw new Misplaced("size");
  plan.script.add(unknown ? `find ${name}` : `let ${name} = ${number} ${plan.unit.symbol && (typed || unit)}`.trim());
  return name;
}

const point: Action = (plan, at) => plan.point(at);

/** Beams that meet are one rigid piece, unless there is a hinge there already. */
const beam: Action = (plan, from, to) => {
  const path = plan.along(from, to);
  // From left to right, so that a sagging moment is positive.
  for (const ends of pairs(from[0] > to[0] ? path.toReversed() : path)) {
    if (plan.joined(...ends)) continue;
    const rigid = ends.filter((name) => `${plan.membersAt(name).map(({ keyword }) => keyword)}` === "beam");
    plan.script.add(`beam ${ends.join(" ")}`);
    for (const name of rigid) plan.fuse(name);
  }
};

/** Bars are hinged wherever they meet, as in a truss. */
const rod: Action = (plan, from, to) => {
  for (const ends of pairs(plan.along(from, to))) {
    if (plan.joined(...ends)) continue;
    for (const name of ends)
      for (const line of plan.membersAt(name)) if (line.keyword === "rod") plan.split(line, name);
    plan.script.add(`rod ${ends.join(" ")}`);
  }
};

/** Makes a hinge, or makes one rigid again. */
const hinge: Action = (plan, at) => {
  const name = pointOn(plan, at);
  const [welds, members] = [plan.script.about(name, "weld"), plan.membersAt(name)];
  if (welds.length) return plan.script.drop(...welds);
  if (members.length > 1) return plan.fuse(name);
  if (!members.some((line) => plan.split(line, name))) throw new Misplaced("noHinge");
};

const support =
  (keyword: string): Action =>
  (plan, at, _, { direction }) => {
    const name = plan.point(at);
    const track = keyword === "slider" || direction === "vertical" ? ` ${direction}` : "";
    const [old] = plan.script.about(name, "pin", "roller", "slider", "clamp");
    if (old) old.rewrite(`${keyword} ${name}${track}`);
    else plan.script.add(`${keyword} ${name}${track}`);
  };

const clamp: Action = (plan, at, to, choices) => {
  pointOfOne(plan, at);
  support("clamp")(plan, at, to, choices);
};

const force: Action = (plan, at, _, choices) => {
  const name = pointOn(plan, at);
  plan.script.add(`force ${magnitude(plan, "P", "kN", choices)} at ${name} ${choices.direction}`);
};

const couple: Action = (plan, at, _, choices) => {
  const name = pointOfOne(plan, at);
  plan.script.add(`couple ${magnitude(plan, "M", "kN*m", choices)} at ${name} ${choices.direction}`);
};

const load: Action = (plan, from, to, choices) => {
  const ends = [from, to].map((at) => pointOn(plan, at)).join(" ");
  const size = magnitude(plan, "q", "kN/m", choices);
  plan.script.add(`load ${choices.triangular ? `0 .. ${size}` : size} on ${ends} ${choices.direction}`);
};

/** Drawn slack, it would carry nothing, so its natural length is a given that starts a little short. */
const spring: Action = (plan, from, to, choices) => {
  const ends = [from, to].map((at) => plan.point(at)).join(" ");
  const stiffness = magnitude(plan, "k", "kN/m", choices);
  const rest = plan.script.fresh((i) => `l${i}`);
  plan.script.add(`let ${rest} = ${plan.length(Number((0.8 * distance(from, to)).toPrecision(2)))}`);
  plan.script.add(`spring ${ends} stiffness ${stiffness} rest ${rest}`);
};

const move: Action = (plan, from, to) => {
  const name = plan.nameAt(from);
  const [line] = plan.script.about(name ?? "", "point");
  if (!name || !line) throw new Misplaced("noPoint");
  if (plan.nameAt(to)) throw new Misplaced("occupied");
  if (!plan.isPlain(name)) throw new Misplaced("formula");
  line.rewrite(plan.declaration(name, to));
};

export const ACTIONS = {
  point,
  beam,
  rod,
  hinge,
  pin: support("pin"),
  roller: support("roller"),
  slider: support("slider"),
  clamp,
  force,
  couple,
  load,
  spring,
  move,
} satisfies Record<string, Action>;

const LETTERS: Partial<Record<ReleaseOption["force"], string>> = {
  x: "X",
  y: "Y",
  couple: "M",
  moment: "M",
  shear: "V",
  axial: "N",
  tension: "N",
};

/** Asks for a force that the engine offers to release, under the name that a book would give it. */
export function ask({ script, places }: Plan, { force, question }: ReleaseOption): void {
  if (script.all("find").some(({ code }) => code.endsWith(`= ${question}`))) return;
  const points = question.split(" ").filter((word) => places.has(word));
  const name = `${LETTERS[force] ?? "R"}_${(force === "tension" ? points : points.slice(0, 1)).join("")}`;
  script.add(`find ${script.fresh((i) => name + (i ? i + 1 : ""))} = ${question}`);
}

/** Sets the title and the statement in both languages. Each takes a line, and an empty one none. */
export function reword({ script }: Plan, keyword: "title" | "statement", texts: { en?: string; zh?: string }): void {
  const old = script.all(keyword);
  const quoted = (text: string) => `"${text.replace(/\s/g, " ").replace(/["\\“”]/g, "\\$&")}"`;
  for (const [lang, text] of Object.entries(texts)) {
    if (!text) continue;
    const line = old.shift();
    if (line) line.rewrite(`${keyword} ${lang} ${quoted(text)}`);
    else script.add(`${keyword} ${lang} ${quoted(text)}`);
  }
  script.drop(...old);
}
