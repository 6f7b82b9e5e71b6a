import type { Ordinate } from "../../engine/index.js";
import type { Line, Point } from "./series.js";

/**
 * The engine gives an influence line for every rigid piece. The unit load travels on whichever piece is
 * highest, as the figure draws it, so this is the one line that goes with it. It jumps where the deck is cut.
 */
export function deckLine(pieces: readonly Ordinate[][]): Line[] {
  const edges = pieces.flatMap((piece) => piece.slice(1).map((to, i) => [piece[i] ?? to, to] as const));
  const stations = [...new Set(pieces.flat().map(({ at }) => at[0]))].sort((a, b) => a - b);
  const lines: Point[][] = [[]];
  for (const [i, right] of stations.slice(1).entries()) {
    const left = stations[i] ?? right;
    let top: { height: number; ends: Point[] } | undefined;
    for (const [from, to] of edges) {
      const along = (x: number, start: number, end: number) =>
        start + ((end - start) * (x - from.at[0])) / (to.at[0] - from.at[0]);
      if (Math.min(from.at[0], to.at[0]) > left || Math.max(from.at[0], to.at[0]) < right) continue;
      const height = along((left + right) / 2, from.at[1], to.at[1]);
      if (!top || height > top.height)
        top = { height, ends: [left, right].map((x) => [x, along(x, from.value, to.value)]) };
    }
    if (top) lines.at(-1)?.push(...top.ends);
    else lines.push([]);
  }
  return lines.filter((line) => line.length > 1);
}
