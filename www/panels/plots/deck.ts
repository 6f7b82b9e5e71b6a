import type { Ordinate } from "../../engine/index.js";
import { nth, span } from "../../figure/geometry.js";
import type { Line, Point } from "./series.js";

/**
 * The engine gives an influence line for every rigid piece. The unit load travels on whichever piece is
 * highest, as the figure draws it, so this is the one line that goes with it. It jumps where the deck is cut.
 */
export function deckLine(pieces: readonly Ordinate[][]): Line[] {
  const edges = pieces.flatMap((piece) => piece.slice(1).map((to, i) => [piece[i] ?? to, to] as const));
  const stations = [...new Set(pieces.flat().map(({ at }) => at[0]))].sort((a, b) => a - b);
  const index = new Map(stations.map((x, i) => [x, i]));
  /** For each stretch from one station to the next. */
  const tops = stations.slice(1).map((): { height: number; ends: Point[] } | undefined => undefined);
  for (const [from, to] of edges) {
    const along = (x: number, start: number, end: number) =>
      start + ((end - start) * (x - from.at[0])) / (to.at[0] - from.at[0]);
    const [first, last] = span([from, to].map(({ at }) => index.get(at[0]) ?? 0));
    for (let i = first; i < last; i++) {
      const [left, right] = [nth(stations, i), nth(stations, i + 1)];
      const height = along((left + right) / 2, from.at[1], to.at[1]);
      if (height > (tops[i]?.height ?? -Infinity))
        tops[i] = { height, ends: [left, right].map((x) => [x, along(x, from.value, to.value)]) };
    }
  }
  const lines: Point[][] = [[]];
  for (const top of tops) top ? lines.at(-1)?.push(...top.ends) : lines.push([]);
  return lines.filter((line) => line.length > 1);
}
