export const median = (xs) => [...xs].sort((a, b) => a - b)[xs.length >> 1];

/** Prints rows of { name, ours, peer, peerName, unit, target, fault? } and sets the exit status. */
export function report(rows) {
  const show = (x) => Number(x.toPrecision(3));
  const missed = rows.filter((r) => r.fault || !(r.peer / r.ours >= r.target));
  for (const r of rows)
    console.log(
      `${r.name.padEnd(26)} ours ${show(r.ours)} ${r.unit}, ${r.peerName} ${show(r.peer)} ${r.unit}: ` +
        `${show(r.peer / r.ours)}x (target ${r.target}x)${r.fault ? ` WRONG: ${r.fault}` : ""}`,
    );
  console.log(
    missed.length
      ? `missed: ${missed.map((r) => `${r.name} ${r.fault ?? `${show(r.peer / r.ours)}x`}`).join(", ")}`
      : "all targets met",
  );
  process.exitCode = missed.length ? 1 : 0;
}

/** The longest that a course-sized model may block the page, in milliseconds. */
export const BUDGET = 50;
