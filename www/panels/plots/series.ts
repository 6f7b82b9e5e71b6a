// Sampled curves: their pieces, their extent and their turning points.

export type Point = readonly [x: number, y: number];
export type Line = readonly Point[];

/** Cuts samples into lines, wherever there is no value. */
export function linesOf(samples: readonly (readonly [number, number | null | undefined])[]): Line[] {
  const lines: Point[][] = [[]];
  for (const [x, y] of samples) typeof y === "number" ? lines.at(-1)?.push([x, y]) : lines.push([]);
  return lines.filter((line) => line.length > 1);
}

/** The heights worth showing. Near a dead point an answer has no bound, and would flatten all the rest. */
export function extentOf(lines: readonly Line[]): [number, number] {
  const heights = lines.flatMap((line) => line.map(([, y]) => y)).sort((a, b) => a - b);
  const at = (share: number) => heights[Math.round(share * (heights.length - 1))] ?? 0;
  const bulk = at(0.88) - at(0.12);
  const reach = bulk > 1e-6 * (at(1) - at(0)) ? 1.5 * bulk : Number.POSITIVE_INFINITY;
  return [Math.max(at(0), at(0.12) - reach), Math.min(at(1), at(0.88) + reach)];
}

/** Cuts lines where they leap from above `high` to below `low`, or back: at a pole. */
export function cutAtPoles(lines: readonly Line[], low: number, high: number): Line[] {
  const side = (point: Point | undefined) => (!point ? 0 : point[1] > high ? 1 : point[1] < low ? -1 : 0);
  return lines.flatMap((line) =>
    linesOf(line.flatMap((point, i) => (side(point) * side(line[i - 1]) < 0 ? [[0, null] as const, point] : [point]))),
  );
}

/** Whether a curve ends at the height at which it began. */
export function repeats(lines: readonly Line[]): boolean {
  const [low, high] = extentOf(lines);
  return Math.abs((lines[0]?.[0]?.[1] ?? 0) - (lines.at(-1)?.at(-1)?.[1] ?? 0)) <= 0.01 * (high - low);
}

export function heightAt(lines: readonly Line[], x: number): number | undefined {
  for (const line of lines)
    for (const [i, [x1, y1]] of line.entries()) {
      const [x0, y0] = line[i - 1] ?? [x1, y1];
      if (x0 !== x1 && (x - x0) * (x - x1) <= 0) return y0 + ((y1 - y0) * (x - x0)) / (x1 - x0);
    }
  return undefined;
}

/** The crests and valleys of evenly spaced samples, each at the vertex of the parabola through the nearest three. */
export function turningPoints(lines: readonly Line[]): { at: Point; valley: boolean }[] {
  return lines.flatMap((line) => {
    const dust = 1e-10 * Math.max(...line.map(([, y]) => Math.abs(y)));
    return line.flatMap(([x, y], i) => {
      const [before, after] = [line[i - 1], line[i + 1]];
      if (!before || !after) return [];
      const [rise, next] = [y - before[1], after[1] - y];
      if (rise > 0 === next > 0 || Math.abs(next - rise) <= dust) return [];
      const shift = (rise + next) / (2 * (rise - next));
      return [{ at: [x + shift * (after[0] - x), y + (shift * (rise + next)) / 4] as const, valley: next > rise }];
    });
  });
}
