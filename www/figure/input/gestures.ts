/** The handles of each gesture: a move, a virtual displacement, and a turn of the view. */

import type { Displacement } from "../../engine/index.js";
import { type Drawing, isAngle, PACKED } from "../draw/drawing.js";
import { add, best, clamp, distance, length, nth, type Point, replaced, span, sub, TURN, times } from "../geometry.js";
import { plain } from "../labels/typeset.js";
import type { Stage } from "../stage.js";
import type { FigureListener, FigureState } from "../state.js";
import { STRINGS } from "../strings.js";
import { allGrips, basisOf, changeFor, type Grip, keyOf, placeOf, shiftOf } from "./grips.js";
import type { Handle } from "./handles.js";

export interface Context {
  state: FigureState;
  stage: Stage;
  listener: FigureListener;
  /** The drawing as it is now: a drag outlives the frame in which it began. */
  latest(): Drawing;
}

/** The longest arrow of a virtual displacement that reads well, in units of the drawing. */
const ARROW = 50;
/** The greatest turn that still passes for a small one, in radians. */
const SMALL_TURN = 0.3;

const ratesOf = (drawing: Drawing, grip: Grip, basis: readonly (Displacement | undefined)[]) =>
  basis.map((each): Point => (each ? shiftOf(drawing, grip, each) : [0, 0]));

/** The multiple of a displacement that reads well, or 0 if nothing moves in it. */
export function goodSize(drawing: Drawing, displacement: Displacement | undefined): number {
  if (!displacement) return 0;
  const farthest = Math.max(0, ...allGrips(drawing).map((grip) => length(shiftOf(drawing, grip, displacement))));
  const turns = displacement.pieces.filter((piece) => drawing.body(piece.body).kind !== "wheel");
  const size = Math.min(ARROW / farthest, SMALL_TURN / Math.max(0, ...turns.map((piece) => Math.abs(piece.rotation))));
  // One short link that turns fast must not shrink all the rest out of sight.
  return Number.isFinite(size) ? Math.max(size, (ARROW * 0.75) / (farthest || Infinity)) : 0;
}

/** The grips that move, each with the freedom, if any, that it is the keyboard's handle for. */
function gripsOf(drawing: Drawing, { model, release }: FigureState): { grip: Grip; freedom?: number }[] {
  return drawing.once(`grips:${release ?? ""}:${drawing.scene.release?.part ?? ""}`, () => {
    const basis = basisOf(model, drawing.outline.freedoms.length, release);
    const units = basis.map((each) => goodSize(drawing, each));
    const travel = (grip: Grip) => ratesOf(drawing, grip, basis).map((rate, i) => length(rate) * nth(units, i));
    const moves = (grip: Grip) =>
      (!release && "point" in grip && nth(drawing.survey.moves, grip.point)) || Math.max(...travel(grip)) > 1;
    const grips = allGrips(drawing)
      .filter(moves)
      .map((grip) => ({ grip, travel: travel(grip), freedom: undefined as number | undefined }));
    const chosen: { grip: Grip; freedom: number }[] = [];
    basis.forEach((_, freedom) => {
      if (!grips.length) return;
      // The grip that this freedom moves most and the others least; a point before a rim.
      const { grip } = best(grips, ({ grip, travel }) => {
        const others = travel.reduce((sum, each) => sum + each, 0) - nth(travel, freedom);
        const taken = chosen.some((each) => each.grip === grip);
        const released = "point" in grip && grip.point === drawing.scene.release?.point;
        return (
          -nth(travel, freedom) * ("wheel" in grip ? 0.3 : released ? 3 : 1) * (taken ? 0.1 : 1) +
          others * 0.2 * Math.sign(nth(travel, freedom))
        );
      });
      chosen.push({ grip, freedom });
    });
    const others: { grip: Grip }[] = [];
    for (const { grip } of grips) {
      const beside = (other: { grip: Grip }) => distance(placeOf(drawing, other.grip), placeOf(drawing, grip)) < PACKED;
      // Handles that lie on one another are no use, and thousands of them are slow.
      if (drawing.grain < PACKED && others.some(beside)) continue;
      if (!chosen.some((each) => each.grip === grip)) others.push({ grip });
    }
    return [...others, ...chosen];
  });
}

function pull({ state: { model }, listener, latest }: Context, grip: Grip, to: Point): void {
  const drawing = latest();
  const { view, scene, outline } = drawing;
  if ("point" in grip) {
    // What could slide for ever stops a little beyond its surveyed range, or the view would open out without end.
    const [x = 0, y = 0, z = 0] = view.lift(to, nth(scene.points, grip.point)).map((value, axis) => {
      const [lo, hi] = span(drawing.survey.poses.map((pose) => nth(nth(pose.points, grip.point), axis)));
      return clamp(value, lo - outline.size, hi + outline.size);
    });
    model.drag(grip.point, x, y, z);
  } else {
    const basis = basisOf(model, outline.freedoms.length);
    const wanted = sub(to, placeOf(drawing, grip));
    // The step is linear, so it is kept to a fraction of a turn.
    const share = Math.min(1, (drawing.body(grip.wheel).radius * view.scale * 0.6) / length(wanted));
    const change = changeFor(
      ratesOf(drawing, grip, basis),
      basis.map((each) => goodSize(drawing, each)),
      times(wanted, share),
    );
    for (const [i, { name, value }] of outline.freedoms.entries())
      if (change[i]) model.set(name, value + nth(change, i));
  }
  listener.moved?.();
}

export function moveHandles(context: Context, drawing: Drawing): Handle[] {
  const { state, listener } = context;
  const grips = gripsOf(drawing, state);
  return grips.map(({ grip, freedom }) => {
    const own = freedom === undefined ? undefined : nth(drawing.outline.freedoms, freedom);
    const slider = own && {
      ...own,
      label: STRINGS[state.lang].coordinate(plain(own.name)),
      step: isAngle(own) ? TURN / 360 : (own.range[1] - own.range[0]) / 100,
      set(value: number) {
        state.model.set(own.name, value);
        listener.moved?.();
      },
    };
    const key = `move:${freedom ?? keyOf(grip)}`;
    const quiet = !slider && (grips.length > 3 || "wheel" in grip);
    return {
      key,
      at: placeOf(drawing, grip),
      part: keyOf(grip),
      quiet,
      slider,
      grab: () => (to) => pull(context, grip, to),
    };
  });
}

/** Each grip can be taken where it is, or at the tip of its arrow. Either way the displaced copy follows the pointer. */
export function varyHandles({ state, listener }: Context, drawing: Drawing, shown: Displacement | undefined): Handle[] {
  const { model, release, exaggeration: gain = 1 } = state;
  const { freedoms } = drawing.outline;
  const dq = Array.from({ length: release ? 1 : freedoms.length }, (_, i) => state.dq?.[i] ?? 0);
  const sizes = () => basisOf(model, dq.length, release).map((each) => goodSize(drawing, each));
  const words = STRINGS[state.lang];
  return gripsOf(drawing, state).flatMap(({ grip, freedom }) => {
    const at = placeOf(drawing, grip);
    const tip = add(at, shown ? times(shiftOf(drawing, grip, shown), gain) : [0, 0]);
    const grab = () => {
      const [rates, units] = [ratesOf(drawing, grip, basisOf(model, dq.length, release)), sizes()];
      return (to: Point) => {
        const next = changeFor(rates, units, times(sub(to, tip), 1 / gain)).map((change, i) => change + nth(dq, i));
        // However far the pointer goes, the displacement stays one that can pass for small.
        const excess = Math.max(1, ...next.map((each, i) => Math.abs(each * gain) / (4 * nth(units, i) || Infinity)));
        listener.varied?.(next.map((each) => each / excess));
      };
    };
    const common = { part: keyOf(grip), quiet: true, grab };
    const base = { ...common, key: `base:${keyOf(grip)}:${freedom}`, at };
    if (freedom === undefined) return [base, { ...common, key: `tip:${keyOf(grip)}`, at: tip }];
    const size = nth(drawing.once(`sizes:${release}:${drawing.scene.release?.part}`, sizes), freedom);
    const own = release ? undefined : nth(freedoms, freedom);
    const slider = {
      label: own ? words.variation(plain(own.name)) : words.opening(plain(release ?? "")),
      value: nth(dq, freedom),
      range: [-3 * size, 3 * size] as const,
      step: size / 8,
      unit: own?.unit ?? { symbol: "", factor: 1 },
      set: (value: number) => listener.varied?.(replaced(dq, freedom, value)),
    };
    return [base, { ...common, key: `vary:${freedom}`, at: tip, quiet: false, slider }];
  });
}

/** A drag of the empty figure turns a model in space. */
export function turning(stage: Stage, redraw: () => void): ((by: Point) => void) | undefined {
  const from = stage.view.aspect;
  if (!from) return undefined;
  return ([x, y]) => {
    stage.turn({ azimuth: from.azimuth - x / 130, elevation: clamp(from.elevation + y / 130, -1.5, 1.5) });
    redraw();
  };
}

/** The keyboard's way to turn it, in a corner of the figure. */
export function turnHandles({ stage, state }: Context, redraw: () => void): Handle[] {
  const { aspect } = stage.view;
  if (!aspect) return [];
  return (["azimuth", "elevation"] as const).map((angle, i) => {
    const at: Point = [(24 + 46 * i) / stage.zoom, stage.box.bottom - 24 / stage.zoom];
    const limit = i ? 1.5 : Math.max(TURN, Math.abs(aspect[angle]));
    const set = (value: number) => {
      stage.turn({ ...aspect, [angle]: value });
      redraw();
    };
    const unit = { symbol: "°", factor: TURN / 360 };
    const slider = {
      label: STRINGS[state.lang][angle],
      value: aspect[angle],
      range: [-limit, limit] as const,
      step: TURN / 72,
      unit,
      set,
    };
    const grab = () => {
      const turn = turning(stage, redraw);
      return (to: Point) => turn?.(sub(to, at));
    };
    return { key: angle, at, quiet: true, slider, grab };
  });
}
