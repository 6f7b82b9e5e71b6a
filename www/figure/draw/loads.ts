/** The loads, and among them the distributed ones. */
import type { SceneLoad } from "../../engine/index.js";
import { between, distance, dot, nth, type Point, perp, step, times, towards } from "../geometry.js";
import { arrow, COMB } from "../symbols/arrows.js";
import type { Vector } from "../view.js";
import { BEAM_HALF } from "./bodies.js";
import { arcsOn, turning } from "./couples.js";
import type { Drawing } from "./drawing.js";
import { force } from "./forces.js";

const SPREAD_HEIGHT = 30;

function spread(
  drawing: Drawing,
  load: SceneLoad & { kind: "spread" },
  key: string,
  peak: number,
  shared: boolean,
): void {
  const { sketch, view } = drawing;
  const back = times(view.direction(load.direction), -1);
  let [a, b] = drawing.ends(load.points);
  const lean = dot(perp(towards(a, b)), back);
  if (load.projected && Math.abs(lean) < 0.999) {
    // A load per unit of width stands on that width, above the member.
    const top = Math.max(dot(a, back), dot(b, back)) + 6;
    const level = [a, b].map((p) => step(p, back, top - dot(p, back))) as [Point, Point];
    for (const [i, end] of [a, b].entries()) sketch.line("construction", [step(end, back, 7), nth(level, i)]);
    [a, b] = level;
    sketch.line("comb", [step(a, back, BEAM_HALF), step(b, back, BEAM_HALF)]);
  } else if (Math.abs(lean) < 0.2) {
    // A load along the member is a train of arrows beside it.
    const [count, side] = [Math.max(2, Math.round(distance(a, b) / 26)), perp(back)];
    for (let i = 0.5; i < count; i++) {
      const middle = step(between(a, b, i / count), side, 11);
      arrow(sketch, step(middle, back, 9), step(middle, back, -9), COMB);
    }
    const text = load.labels[0] === load.labels[1] ? load.labels[0] : load.labels.join(" … ");
    sketch.label({ key, text, anchor: step(between(a, b), side, 13), side });
    return;
  }
  const foot = load.projected ? BEAM_HALF : BEAM_HALF / Math.abs(lean);
  const height = (share: number) => {
    const value = load.intensities[0] + (load.intensities[1] - load.intensities[0]) * share;
    return (value / peak) * (load.intensities[0] === load.intensities[1] && !shared ? 24 : SPREAD_HEIGHT);
  };
  const base = (share: number) => step(between(a, b, share), back, foot * Math.sign(height(share) || height(0.5)));
  const top = (share: number) => step(base(share), back, height(share));
  sketch.polygon("wash", [base(0), top(0), top(1), base(1)]);
  sketch.line("comb", [top(0), top(1)]);
  const count = drawing.once(key, () => Math.max(2, Math.round(distance(a, b) / 17)));
  for (let i = 0; i <= count; i++) {
    if (Math.abs(height(i / count)) > 6) arrow(sketch, top(i / count), base(i / count), COMB);
  }
  const others = drawing.scene.loads.flatMap((other) =>
    other.kind === "force"
      ? [between(...drawing.ends(other.points))]
      : other.kind === "couple" && other.point != null
        ? [drawing.at(other.point)]
        : [],
  );
  const crowding = (share: number) =>
    Math.max(0, 40 - Math.min(...others.map((p) => distance(p, between(a, b, share)))));
  const shares = load.labels[0] === load.labels[1] ? [drawing.choose(key, [0.5, 0.35, 0.65, 0.25], crowding)] : [0, 1];
  for (const share of shares.filter((at) => height(at))) {
    const text = nth(load.labels, Math.floor(share));
    sketch.label({
      key: `${key}:${share}`,
      text,
      anchor: top(share),
      side: times(back, Math.sign(height(share))),
      insist: 2,
    });
  }
}

/** A load presses on a beam or a slider; it pulls a particle or a hub; and a weight hangs from what moves. */
function habitOf(drawing: Drawing, point: number | undefined, direction: Vector): number {
  const bodies = point === undefined ? [] : drawing.bodiesOf(point).filter((body) => body.kind !== "wheel");
  if (point === undefined || !bodies.length) return -1;
  if (bodies.some((body) => body.kind === "beam") || drawing.holds(point, "slider")) return 1;
  return drawing.mobile && drawing.view.direction(direction)[1] > 0.999 ? -1 : 0;
}

export function drawLoads(drawing: Drawing): void {
  const { sketch, scene } = drawing;
  const peaks = scene.loads.flatMap((load) => (load.kind === "spread" ? load.intensities.map(Math.abs) : []));
  // The forces come last: they have the most freedom to keep out of the way.
  for (const kind of ["spread", "couple", "force"]) {
    scene.loads.forEach((load, index) => {
      if (load.kind !== kind) return;
      const key = `load:${index}`;
      sketch.owner = { role: "force", part: key, layer: "loads" };
      if (load.kind === "spread") {
        // A slight load beside a heavy one is still drawn tall enough for its arrows.
        const own = Math.max(...load.intensities.map(Math.abs));
        spread(drawing, load, key, Math.min(Math.max(...peaks), own * 2) || 1, new Set(peaks).size > 1);
      } else if (load.kind === "couple") {
        turning(drawing, key, arcsOn(drawing, load.body, load.point ?? undefined), load.ccw, load.label);
      } else if (load.kind === "force") {
        const point = load.points[0] === load.points[1] ? load.points[0] : undefined;
        const at = between(...drawing.ends(load.points));
        if (point === undefined) sketch.circle("dot", at, 2);
        force(drawing, {
          key,
          at,
          point,
          direction: load.direction,
          label: load.label,
          pushes: habitOf(drawing, point, load.direction),
        });
      }
    });
  }
}
