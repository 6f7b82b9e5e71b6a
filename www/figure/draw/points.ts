/** Hinges, particles and the names of points. */
import { add, dot, nth, type Point, times, UP, unit } from "../geometry.js";
import { block, HINGE_RADIUS } from "../symbols/supports.js";
import { BEAM_HALF } from "./bodies.js";
import { CROWDED, type Drawing, PACKED } from "./drawing.js";
import { hangs } from "./tracks.js";

const BALL = 7;
/** In a crowded figure, supports beyond this many are a row and not all lettered. */
export const MANY_SUPPORTS = 12;

function isHinge(drawing: Drawing, point: number): boolean {
  const count = nth(drawing.bodiesAt, point).length;
  if (count > 1 && !drawing.holds(point, "weld")) return true;
  if (drawing.holds(point, "pin", "roller")) return !runsOver(drawing, point);
  return drawing.wheelAt(point) > 0 || (count > 0 && drawing.holds(point, "slider", "sleeve"));
}

/** Whether a beam runs on unbroken through a point, so that a support there stands under it. */
export function runsOver(drawing: Drawing, point: number): boolean {
  const bodies = drawing.bodiesOf(point);
  const unbroken = bodies.length === 1 || drawing.holds(point, "weld");
  return unbroken && nth(drawing.spokes, point).length > 1 && bodies.some((body) => body.kind === "beam");
}

/** Draws the mark of a point, and returns its radius. */
function mark(drawing: Drawing, point: number): number {
  const { sketch, scene } = drawing;
  const at = drawing.at(point);
  if (drawing.grain < CROWDED) {
    if (drawing.grain > PACKED) sketch.circle("hinge", at, 2);
    return 2;
  }
  const bodies = drawing.bodiesOf(point);
  const mass = scene.loads.some((load) => load.kind === "mass" && load.point === point);
  const corded = scene.joints.some((joint) => joint.kind === "cord" && joint.ends.includes(point));
  const guised = drawing.survey.guises.some((guise) => "point" in guise && guise.point === point);
  const housed = drawing.holds(point, "pin", "roller", "slider", "sleeve", "guide") || drawing.wheelAt(point) > 0;
  const disc = drawing.survey.guises.some((guise) => guise.kind === "disc" && guise.point === point);
  const spokes = nth(drawing.spokes, point);

  const weighed = scene.loads.some(
    (load) =>
      load.kind === "force" &&
      load.points.every((each) => each === point) &&
      drawing.view.direction(load.direction)[1] > 0.999,
  );
  const below = spokes.length === 1 && drawing.once(`below:${point}`, () => nth(spokes, 0)[1] < -0.2);
  const bob =
    weighed &&
    below &&
    !drawing.outline.space &&
    bodies.some(
      ({ kind, points }) =>
        kind === "rod" && points.length === 2 && !points.some((end) => drawing.holds(end, "guide", "sleeve")),
    );

  if (
    !bodies.length &&
    (mass || drawing.holds(point, "slider")) &&
    !drawing.holds(point, "pin") &&
    hangs(drawing, point)
  ) {
    block(sketch, "sleeve", at, [0, 1], [28, 24]);
  } else if (!housed && !disc && (mass || bob || (!bodies.length && (guised || !corded)))) {
    sketch.circle("hinge", at, BALL, "ball");
    return BALL;
  }
  if (drawing.holds(point, "clamp") && !drawing.wheelAt(point)) return BEAM_HALF;
  if (isHinge(drawing, point)) {
    const radius = bodies.some((body) => body.kind === "beam") ? BEAM_HALF + 0.6 : HINGE_RADIUS;
    sketch.circle("hinge", at, radius);
    return radius;
  }
  // A corner, an end or a support shows where a point of a beam is without a dot.
  const straight = spokes.length === 2 && dot(nth(spokes, 0), nth(spokes, 1)) < -0.99;
  if (bodies.some((body) => body.kind === "beam") && (!straight || housed)) return BEAM_HALF;
  sketch.circle("dot", at, bodies.length ? 1.9 : 2.6);
  return 3;
}

export function drawPoints(drawing: Drawing): void {
  const { sketch } = drawing;
  drawing.points.forEach((anchor, point) => {
    sketch.owner = { role: "structure", part: `point:${point}` };
    // The name of a point that moves keeps clear of its handle.
    const gap = Math.max(mark(drawing, point) + 3, nth(drawing.survey.moves, point) ? 10 : 0);
    const away = nth(drawing.spokes, point).reduce<Point>((sum, spoke) => add(sum, times(spoke, -1)), times(UP, 0.4));
    const label = {
      key: `point:${point}`,
      text: drawing.name(point),
      anchor,
      gap,
      optional: drawing.grain < CROWDED && (!drawing.supports.has(point) || drawing.supports.size > MANY_SUPPORTS),
    };
    const hint = drawing.survey.labels.findLast((each) => each.point === point);
    if (!hint) sketch.label({ ...label, side: unit(add(away, [-0.05, 0])) });
    else if (hint.side) sketch.label({ ...label, side: drawing.view.direction(hint.side), insist: 400 });
  });
}
