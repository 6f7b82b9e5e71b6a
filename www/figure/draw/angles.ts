/** The arcs of angles. */
import type { Dimension, Extent, Ray } from "../../engine/index.js";
import { distance, dot, heading, nth, type Point, polar, step, sub, TURN, towards, wrap } from "../geometry.js";
import { arcPoints } from "../sketch.js";
import { curvedArrow, FINE } from "../symbols/arrows.js";
import { ORIGIN } from "../view.js";
import type { Drawing } from "./drawing.js";

type Angle = Extent & { kind: "angle" };

/** A side of an angle: its direction on the page, and how far along it there is something to measure to. */
function sideOf(drawing: Drawing, vertex: Point, ray: Ray): { angle: number; size: number } | undefined {
  if (ray.kind === "axis") return { angle: (-ray.quarters * TURN) / 4, size: Infinity };
  if (ray.kind !== "point") return undefined;
  const to = drawing.at(ray.point);
  return {
    angle: heading(sub(to, vertex)) + (ray.back ? Math.PI : 0),
    size: ray.back ? Infinity : distance(vertex, to),
  };
}

/** Where the arc is centred, where it starts, and the largest radius that has both sides to end on. */
function locate(drawing: Drawing, { vertex, from, to }: Angle, sweep: number) {
  let centre = vertex == null ? drawing.view.place(ORIGIN) : drawing.at(vertex);
  const first = sideOf(drawing, centre, from);
  if (!first) return undefined;
  let [start, size] = [first.angle, first.size];
  const facing = (way: Point) => {
    if (dot(polar(start + sweep), way) < 0) start += Math.PI;
  };
  if (to.kind === "load") {
    const drawn = drawing.arrows.get(`load:${to.load}`);
    if (!drawn) return undefined;
    facing(towards(...drawn));
    size = distance(...drawn) - 6;
  } else if (to.kind === "joint") {
    const bed = drawing.beds.get(to.joint);
    if (!bed) return undefined;
    // A slope shows its angle at its foot.
    const [foot, top] = bed[0][1] > bed[1][1] ? bed : [bed[1], bed[0]];
    centre = foot;
    facing(towards(foot, top));
    size = distance(foot, top) * 0.62;
  } else {
    const last = sideOf(drawing, centre, to);
    // A given that placed the figure no longer measures it once it has moved.
    if (!last || Math.abs(wrap(start + sweep - last.angle)) > 1e-4) return undefined;
    size = Math.min(size, last.size);
  }
  return { centre, start, size };
}

export function drawAngle(drawing: Drawing, measure: Dimension, of: Angle, key: string): void {
  const { sketch } = drawing;
  const coord = measure.coord == null ? undefined : nth(drawing.outline.freedoms, measure.coord);
  const sweep = -(measure.value * (coord?.value ?? 1)) % TURN;
  const place = locate(drawing, of, sweep);
  if (!place) return;
  const { centre, start, size } = place;
  // A narrow angle is marked farther out, where its label fits between the sides.
  const wanted = Math.min(Math.max(38, 24 / Math.max(0.1, Math.abs(sweep))), 90);
  const radii = [1, 1.3, 0.8, 1.6, 2].map((k) => Math.max(14, Math.min(wanted * k, size * 0.8)));
  const radius = drawing.once(key, () =>
    drawing.choose(
      `${key}:radius`,
      radii,
      (r, i) => sketch.clutter(arcPoints(centre, r, start + sweep * 0.25, sweep * 0.5), 6) + i * 0.7,
    ),
  );
  for (const [i, angle] of [start, start + sweep].entries()) {
    const way = polar(angle);
    const ray = i ? of.to : of.from;
    const spokes = of.vertex == null ? [] : nth(drawing.spokes, of.vertex);
    if (spokes.some((spoke) => dot(spoke, way) > 0.9999) || (i && (ray.kind === "load" || ray.kind === "joint")))
      continue;
    const reach = ray.kind === "point" && !ray.back ? distance(centre, drawing.at(ray.point)) : radius + 16;
    sketch.line("dashed", [centre, step(centre, way, reach)]);
  }
  if (of.vertex == null) sketch.circle("dot", centre, 1.5);
  if (coord && Math.abs(sweep) * radius > 14) curvedArrow(sketch, centre, radius, start, sweep, FINE);
  else sketch.arc("thin", centre, radius, start, sweep);
  const side = polar(start + sweep / 2);
  sketch.label({ key, text: measure.label, anchor: step(centre, side, radius), side, gap: 3, insist: 4 });
}
