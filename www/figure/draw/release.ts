/** The released constraint force, drawn in its assumed positive sense. */
import type { SceneEffort, SceneRelease } from "../../engine/index.js";
import { distance, dot, frame, heading, type Point, perp, step, times } from "../geometry.js";
import { pathThrough } from "../sketch.js";
import { arrow, BOLD, curvedArrow, LIGHT } from "../symbols/arrows.js";
import { turning } from "./couples.js";
import type { Drawing } from "./drawing.js";
import { force } from "./forces.js";
import { upperSide } from "./links.js";

/** One of the pair of forces or couples at a cut. Returns where its label could go. */
function atCut(drawing: Drawing, effort: SceneEffort, side: Point): Point {
  const { sketch, view } = drawing;
  const at = view.place(effort.at);
  if (!effort.direction) {
    const way = effort.ccw ? -1 : 1;
    const centre = step(at, side, -3);
    curvedArrow(sketch, centre, 21, heading(side) - way * 1.05, way * 2.1, LIGHT);
    return step(at, upperSide(at, step(at, side, 1)), 20);
  }
  const way = view.direction(effort.direction);
  if (Math.abs(dot(way, side)) < 0.5) {
    const middle = step(at, side, 9);
    arrow(sketch, step(middle, way, -22), step(middle, way, 22), LIGHT);
    return step(at, upperSide(at, step(at, side, 1)), 22);
  }
  const beside = step(at, upperSide(at, step(at, side, 1)), 12);
  arrow(sketch, step(step(beside, side, 20), way, -16), step(step(beside, side, 20), way, 16), LIGHT);
  return beside;
}

/** The pull of a cut member on each of its ends. */
function pulls(drawing: Drawing, { efforts, label }: SceneRelease): void {
  const { sketch, view } = drawing;
  const ends = efforts.map((effort) => view.place(effort.at));
  const [a = [0, 0] as Point, b = a] = ends;
  const size = Math.min(46, Math.hypot(a[0] - b[0], a[1] - b[1]) * 0.42);
  efforts.forEach((effort, i) => {
    if (!effort.direction) return;
    const [at, way] = [view.place(effort.at), view.direction(effort.direction)];
    arrow(sketch, at, step(at, way, size), BOLD);
    const side = upperSide(a, b);
    sketch.label({ key: `release:${i}`, text: label, anchor: step(at, way, size - 6), side, gap: 6, optional: i > 0 });
  });
}

export function drawRelease(drawing: Drawing, release: SceneRelease): void {
  const { sketch, view } = drawing;
  const { label, efforts, kind } = release;
  const point = release.point ?? undefined;
  if ((kind === "support" && !drawing.replaced) || kind === "member") {
    // What is released fades, and gives up its room to the force.
    for (const { owner } of sketch.strokes) owner.faint ||= owner.part === release.part;
    for (const obstacle of sketch.obstacles) if (obstacle.owner.faint) obstacle.weight *= 0.1;
  }
  sketch.owner = { role: "reaction", part: "release", layer: "loads" };
  if (kind === "member") {
    pulls(drawing, release);
    return;
  }
  efforts.forEach((effort, i) => {
    const [at, key] = [view.place(effort.at), `release:${release.part}:${label}:${i}`];
    if (effort.side) {
      const side = view.direction(effort.side);
      const anchor = atCut(drawing, effort, side);
      if (i > 0) return;
      sketch.label({ key, text: label, anchor, side: upperSide(at, step(at, side, 1)) });
      const place = frame(at, side);
      if (effort.direction) sketch.path("gap", pathThrough([place(0, -6), place(0, 6)]));
      else sketch.circle("hinge", at, 4.8);
    } else if (effort.direction)
      force(drawing, {
        key,
        at,
        point: point !== undefined && distance(at, drawing.at(point)) < 1 ? point : undefined,
        direction: effort.direction,
        label,
        pushes: kind === "support" ? 1 : 0,
      });
    else {
      const out = (point !== undefined && drawing.supports.get(point)) || perp([1, 0]);
      const arcs = [times(out, -1), out].map((way) => ({ centre: at, radius: 27, middle: heading(way), half: 1.5 }));
      turning(drawing, key, arcs, effort.ccw, label);
    }
  });
}
