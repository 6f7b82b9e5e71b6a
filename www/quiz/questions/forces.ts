// Which forces do work: the loads that move, the released force and friction, but no ideal reaction.
import type { LoadWork } from "../../engine/index.js";
import { loadText, nameOf } from "../../figure/describe.js";
import { nth } from "../../figure/geometry.js";
import { plain } from "../../figure/labels/typeset.js";
import { norm } from "../../figure/view.js";
import type { Dice } from "../dice.js";
import type { Problem } from "../problem.js";
import { type Choice, choices } from "./choice.js";
import { PLAIN, type Question } from "./question.js";

const MOST_LOADS = 5;
const MOST_REACTIONS = 2;

/** A slack spring does no work here, but would anywhere else: that is no fair thing to ask. */
const acts = ({ terms }: LoadWork) =>
  terms.some(({ force, moment, tension }) => Math.abs(force ? norm(force) : (moment ?? tension ?? 0)) > 1e-12);

export function forces(problem: Problem, dice: Dice): Question[] {
  const { model, scene, release, outline } = problem;
  if (!problem.motion) return [];
  // Unequal shares of every freedom, so that whatever can move does.
  const dq = release ? [1] : outline.freedoms.map((_, i) => 1 / Math.sqrt(i + 1));
  const loads = model.virtualWork(dq, release).loads.filter(acts);
  const least = 1e-9 * loads.reduce((sum, { work }) => sum + Math.abs(work), 0);
  const active = loads.slice(0, MOST_LOADS).map(({ part, work }): Choice => {
    const [index, right] = [Number(part.split(":")[1]), Math.abs(work) > least];
    const load = nth(scene.loads, index);
    const size = "label" in load ? load.label : load.labels[0];
    const label: Choice["label"] = (w) =>
      loadText(problem, load, index, w.lang)
        .join()
        .replace(` ${plain(size)} `, () => ` $${size}$ `);
    return { label, part, right, because: right ? undefined : (w) => w.idleLoad, mistake: "idle-load" };
  });
  if (release) active.push({ label: (w) => w.releasedForce(`$${release}$`), part: "release", right: true });

  const joints = [...scene.joints.entries()].filter(
    ([i, { kind }]) => kind !== "weld" && `joint:${i}` !== scene.release?.part,
  );
  const isRough = ([, joint]: (typeof joints)[number]) => "friction" in joint && Boolean(joint.friction);
  const friction = joints.filter(isRough).map(([index]): Choice => {
    const part = `joint:${index}`;
    return { label: (w) => w.friction(nameOf(problem, part, w.lang)), part, right: true };
  });
  const reactions = dice.shuffled(joints).map((entry): Choice => {
    const part = `joint:${entry[0]}`;
    const label: Choice["label"] = (w) => w.reaction(nameOf(problem, part, w.lang), isRough(entry));
    return { label, part, right: false, because: (w) => w.idealReaction, mistake: "ideal-reaction" };
  });
  const all = [...active, ...friction.slice(0, 2), ...reactions.slice(0, MOST_REACTIONS)];
  if (!all.some(({ right }) => right) || all.length < 2) return [];
  return [
    {
      kind: "forces",
      identity: all.map(({ part, right }) => `${part} ${right}`).join(),
      about: problem.asked[0]?.name,
      prompt: (w) => w.forces(release !== undefined),
      note: (w) => w.tickAll,
      ...choices([{ several: true, choices: all }], dice),
      picture: () => ({ layers: PLAIN, released: true }),
    },
  ];
}
