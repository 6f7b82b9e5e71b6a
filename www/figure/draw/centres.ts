/** Instantaneous centres, with the lines that construct them. */
import type { SceneCentre } from "../../engine/index.js";
import { type Box, best, distance, dot, nth, type Point, perp, step, towards, unit } from "../geometry.js";
import { arrowhead, FINE } from "../symbols/arrows.js";
import type { Drawing } from "./drawing.js";

/** With more centres than this the lines hide the figure, so only those that are pointed at are drawn. */
const MOST = 2;

/** How far a line can run from `start` before it comes near the edge of the sheet. */
function runWithin({ right, bottom }: Box, [x, y]: Point, [u, v]: Point): number {
  return Math.max(
    0,
    Math.min(((u > 0 ? right - 8 : 8) - x) / (u || -1e-9), ((v > 0 ? bottom - 8 : 8) - y) / (v || -1e-9)),
  );
}

export function drawCentres(
  drawing: Drawing,
  sheet: Box,
  highlight: readonly string[],
  terms: readonly string[],
): void {
  const { sketch, view, scene, survey } = drawing;
  const pointAt = (at: Point) => drawing.points.findIndex((point) => distance(point, at) < 1);
  // Bodies that turn about one place move as one piece.
  const pieces: { at: Point; centres: SceneCentre[] }[] = [];
  for (const centre of scene.centres) {
    const at = view.place(centre.at);
    const piece = pieces.find((each) => distance(each.at, at) < 0.5);
    if (piece) piece.centres.push(centre);
    else pieces.push({ at, centres: [centre] });
  }
  // A piece that turns about one of its own points needs no construction.
  const needed = pieces.filter(
    ({ at, centres }) => !centres.some(({ body }) => drawing.body(body).points.includes(pointAt(at))),
  );
  // Beside a worked solution, the centres are those that it uses, lettered as it letters them.
  const used = terms.flatMap((term) => term.split(" "));
  const built = terms.length
    ? needed.filter(({ centres }) => centres.some(({ body }) => used.includes(`centre:${body}`)))
    : needed;
  const unnamed = built.filter(({ at }) => terms.length || pointAt(at) < 0);
  const letter = survey.centre;

  for (const piece of built) {
    const { at, centres } = piece;
    const parts = centres.map(({ body }) => `centre:${body}`);
    const lit = parts.find((part) => highlight.includes(part));
    if (built.length > MOST && !lit && !terms.length) continue;
    sketch.owner = { role: "virtual", part: lit ?? parts[0], loose: true };
    const from = centres.flatMap((centre) => centre.from).map(view.place);
    const first = nth(from, 0);
    const second = best(from, (other) => -Math.abs(dot(perp(towards(at, first)), towards(at, other))));
    const text = !unnamed.includes(piece)
      ? ""
      : unnamed.length > 1
        ? `${letter}_${unnamed.indexOf(piece) + 1}`
        : letter;
    const seen = at[0] > 6 && at[1] > 6 && at[0] < sheet.right - 6 && at[1] < sheet.bottom - 6;
    for (const [i, start] of (from.length ? [first, second] : []).entries()) {
      const way = towards(start, at);
      const end = seen ? at : step(start, way, runWithin(sheet, start, way));
      sketch.line("construction", [start, end]);
      if (seen || distance(start, end) < 20) continue;
      // Beyond the sheet, the lines point the way to it.
      arrowhead(sketch, end, way, FINE);
      sketch.label({ key: `${parts[0]}:${i}`, text, anchor: step(end, way, -6), side: perp(way), optional: true });
    }
    if (!seen || !text) continue;
    sketch.circle("hinge", at, 4.2);
    sketch.circle("dot", at, 1.5);
    sketch.label({ key: nth(parts, 0), text, anchor: at, side: unit(drawing.outward(at)), gap: 7, optional: true });
  }
}
