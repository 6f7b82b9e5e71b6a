// Asks the engine for a plot's points, and keeps them until something that shapes the plot has changed.
import type { PlotKind, Session } from "../session.js";
import { deckLine } from "./deck.js";
import { type Line, linesOf } from "./series.js";

const kept = new WeakMap<Session, Partial<Record<PlotKind, { key: string; lines: Line[] }>>>();

function compute({ model, outline, view, release }: Session, kind: PlotKind): Line[] {
  if (kind === "influence") return release && !outline.space ? deckLine(model.influence(release)) : [];
  const freedom = outline.freedoms[view.freedom]?.name;
  if (freedom === undefined) return [];
  // Friction has no potential.
  if (kind === "potential") return outline.rough ? [] : fromLowest(linesOf(model.potential(freedom)));
  const samples = view.question ? model.curve(view.question, freedom) : [];
  // With friction an answer has an upper bound too.
  return [...linesOf(samples.map(([q, low]) => [q, low])), ...linesOf(samples.map(([q, , high]) => [q, high]))];
}

/** Energy is measured from its lowest value, so that the axis stays still while the figure moves. A level line is no plot. */
function fromLowest(lines: Line[]): Line[] {
  const heights = lines.flat().map(([, energy]) => energy);
  const lowest = Math.min(...heights);
  return heights.some((energy) => energy > lowest)
    ? lines.map((line) => line.map(([q, energy]) => [q, energy - lowest]))
    : [];
}

export function sample(session: Session, kind: PlotKind): Line[] {
  const { outline, view } = session;
  // Moving along a curve leaves it as it is, but for the potential of an unknown load, whose value follows the pose.
  const swept = kind === "influence" ? -1 : view.freedom;
  const held = outline.freedoms.filter((_, i) => i !== swept);
  const inputs = [...outline.givens, ...held, ...(kind === "potential" ? outline.unknowns : [])];
  const key = [
    view.question,
    ...outline.questions.map(({ text }) => text),
    swept,
    ...inputs.map(({ value }) => value.toPrecision(9)),
  ].join();
  const plots = kept.get(session) ?? {};
  kept.set(session, plots);
  const plot = plots[kind]?.key === key ? plots[kind] : { key, lines: compute(session, kind) };
  plots[kind] = plot;
  return plot.lines;
}
