// Models of any size, for the limits and the benchmarks.

export const count = (length, line) => Array.from({ length }, (_, index) => line(index));

/** The same lines in an order that has no pattern, and is the same on every run. */
export const scrambled = (lines) =>
  lines
    .map((line, index) => [Math.sin(1 + index * index) % 0.001, line])
    .sort((a, b) => a[0] - b[0])
    .map(([, line]) => line);

/** A truss of 4 × panels − 3 bars. The first top bar's force is −(panels − 2) P a / h. */
export function truss(panels, order = (lines) => lines) {
  const points = [
    ...count(panels + 1, (i) => `point B${i} = (${i} a, 0)`),
    ...count(panels - 1, (i) => `point T${i + 1} = (${i + 1} a, h)`),
  ];
  const parts = [
    ...count(panels, (i) => `rod B${i} B${i + 1}`),
    ...count(panels - 2, (i) => [`rod T${i + 1} T${i + 2}`, `rod T${i + 1} B${i + 2}`]).flat(),
    ...count(panels - 1, (i) => [`rod B${i + 1} T${i + 1}`, `force P at B${i + 1} down`]).flat(),
    ...["rod B0 T1", `rod B${panels} T${panels - 1}`, "pin B0", `roller B${panels}`],
  ];
  const givens = ["let a = 4 m", "let h = 3 m", "let P = 10 kN"];
  return [...givens, ...order(points), ...order(parts), "find N = tension T1 T2"].join("\n");
}

/** Spans of 5 m, each hung from the tip of the one before. Far from the ends, a support carries 5 q. */
export function beam(spans, order = (lines) => lines) {
  const points = count(spans, (i) => [`point S${i} = (${5 * i + 4} m, 0)`, `point H${i + 1} = (${5 * i + 5} m, 0)`]);
  const parts = count(spans, (i) => [`beam H${i} S${i} H${i + 1}`, `roller S${i}`]);
  return [
    "let q = 2 kN/m",
    ...order(["point H0 = (0, 0)", ...points.flat()]),
    ...order([...parts.flat(), "pin H0", `load q on H0 H${spans} down`]),
    `find R = reaction S${spans >> 1} up`,
  ].join("\n");
}

/** A chain of rods that hangs from a pin and is pulled aside, with every angle to be found. */
export function chain(links) {
  return [
    ...["let l = 0.4 m", "let W = 10 N", "let F = 12 N", "point P0 = (0, 0)", "pin P0"],
    ...count(links, (i) => [
      `coord q${i} = ${20 + 7 * i} deg`,
      `point P${i + 1} = P${i} + (l sin(q${i}), -l cos(q${i}))`,
      `rod P${i} P${i + 1}`,
      `weight W on P${i} P${i + 1}`,
    ]).flat(),
    `force F at P${links} right`,
    `find ${count(links, (i) => `q${i}`).join(", ")}`,
  ].join("\n");
}
