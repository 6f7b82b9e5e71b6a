/** A surface in space: a translucent skin, darker where it lies behind itself, with a net of lines. */
import { boxOf, distance, dot, include, nth, type Point, pairs, perp, sub } from "../geometry.js";
import { pathThrough } from "../sketch.js";
import type { Vector, View } from "../view.js";
import type { Drawing } from "./drawing.js";

type Grid = readonly (readonly Vector[])[];

/** Every so many rows and columns of the grid are drawn as lines. */
const MESH = 4;

function paint(grid: Grid, view: View) {
  const rows = grid.map((row) => row.map(view.place));
  const columns = nth(rows, 0).map((_, j) => rows.map((row) => nth(row, j)));
  // The cells that face the eye, and those that face away.
  const sides = ["", ""];
  for (const [row, next] of pairs(rows)) {
    for (let j = 1; j < row.length; j++) {
      const [a, b, c, d] = [nth(row, j - 1), nth(row, j), nth(next, j), nth(next, j - 1)];
      sides[+(dot(perp(sub(c, a)), sub(d, b)) > 0)] += `${pathThrough([a, b, c, d])}Z`;
    }
  }
  const closed = distance(nth(nth(rows, 0), 1), nth(nth(rows, -1), 1)) < 0.5;
  const lines = (all: Point[][]) =>
    all
      .filter((_, i) => i % MESH === 0)
      .map(pathThrough)
      .join("");
  const rim = [nth(columns, 0), nth(columns, -1), ...(closed ? [] : [nth(rows, 0), nth(rows, -1)])];
  return {
    view,
    sides,
    net: lines(rows) + lines(columns),
    rim: rim.map(pathThrough).join(""),
    box: boxOf(rows.flat()),
  };
}

/** A surface stays still while its particle moves, so it is projected once for each view. */
const painted = new WeakMap<Grid, ReturnType<typeof paint>>();

export function drawSurface({ sketch, view }: Drawing, grid: Grid): void {
  if (grid.length < 2) return;
  const known = painted.get(grid);
  const now = known?.view === view ? known : paint(grid, view);
  painted.set(grid, now);
  for (const side of now.sides) sketch.path("surface", side);
  sketch.path("net", now.net);
  sketch.path("rail", now.rim);
  include(include(sketch.bounds, [now.box.left, now.box.top]), [now.box.right, now.box.bottom]);
}
