// Rubbing out a part of the figure, with whatever cannot stand without it.
import { best, distanceToSegment, nth, type Point, pairs } from "../../figure/geometry.js";
import { diagnose, isMisread } from "../reading.js";
import type { Line, Script } from "../script.js";
import { type Plan, pointsOf } from "./plan.js";

const uses = (script: Script, name: string) => script.lines.filter(({ words }) => words.includes(name, 1));

function erasePoint(plan: Plan, name: string): void {
  for (const line of plan.membersAt(name))
    plan.cut(
      line,
      pointsOf(line).filter((each) => each !== name),
    );
  plan.script.drop(...uses(plan.script, name));
}

/** Only the stretch between two neighbouring points goes. */
function eraseStretch(plan: Plan, line: Line, at: Point): void {
  const points = pointsOf(line);
  const [, end] = best(pairs(points), ([a, b]) => distanceToSegment(at, plan.place(a), plan.place(b)));
  plan.cut(line, points.slice(0, points.indexOf(end)), points.slice(points.indexOf(end)));
}

/** Drops the statements that have lost what they were about. */
async function dropBroken(script: Script): Promise<void> {
  while (script.all("point").length) {
    const first = (await diagnose(`${script}`, "en")).find(isMisread);
    const line = first && script.lines[first.line - 1];
    if (!line?.group) return;
    script.drop(line);
  }
}

/** Drops the givens, unknowns and points that were in use, and no longer are. */
function dropIdle(script: Script, used: readonly string[]): void {
  for (const name of used) {
    const lines = uses(script, name);
    const declares = ({ keyword, code, words }: Line) =>
      words[1] === name && (keyword === "find" ? words.length === 2 : code.includes("=") || keyword === "label");
    if (lines.every(declares)) script.drop(...lines);
  }
}

/** `part` is the figure's name for it, such as `load:1`. */
export async function erase(plan: Plan, part: string, at: Point): Promise<void> {
  const { script, reading } = plan;
  const [kind, index] = [part.split(":")[0], Number(part.split(":")[1])];
  const declared = script
    .all("let", "point", "find")
    .filter(({ keyword, words }) => keyword !== "find" || words.length === 2);
  const used = declared.map(({ words }) => words[1] ?? "").filter((name) => uses(script, name).length > 1);

  if (kind === "point") erasePoint(plan, nth(reading.subject?.outline.points ?? [], index));
  if (kind === "body") {
    const line = nth(script.all("rod", "beam", "plate", "wheel"), index);
    if (line.keyword === "rod" || line.keyword === "beam") eraseStretch(plan, line, at);
    else script.drop(line);
  }
  if (kind === "load")
    script.drop(
      nth(
        script.lines.filter(({ group }) => group === "load"),
        index,
      ),
    );
  if (kind === "joint")
    script.drop(
      ...reading.report.constraints.filter((each) => each.part === part).map(({ line }) => nth(script.lines, line - 1)),
    );
  await dropBroken(script);
  dropIdle(script, used);
}
