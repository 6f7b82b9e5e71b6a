/** Fits the view to a figure and its range of motion. */
import { type Choices, Drawing, isAngle, type Subject, traced } from "./draw/drawing.js";
import { drawProblem } from "./draw/index.js";
import { add, type Box, boxOf, clamp, include, nth, type Point } from "./geometry.js";
import { type Aspect, norm, ORIGIN, plus, type Vector, View } from "./view.js";

export type Range = readonly (readonly Vector[])[];

export interface Fitted {
  view: View;
  range: Range;
  height: number;
  choices: Choices;
}

/** Room for a label, and round what moves for its virtual displacement. */
const LABEL_ROOM = 13;
const MOTION_ROOM = 40;
const EDGE = 8;
/** How far a figure may shrink to make room for all of a motion that its author gave no limits to, or for a part. */
const WHOLE_SHARE = 0.64;
const PART_SHARE = 0.74;
const LARGEST_ROLLING_WHEEL = 62;

const sizeOf = (box: Box): Point => [box.right - box.left, box.bottom - box.top];
export const middleOf = (box: Box): Point => [(box.left + box.right) / 2, (box.top + box.bottom) / 2];

/** The box of a pose with its wheels, which grow with the scale. */
function bodyBox({ scene }: Subject, view: View, pose: readonly Vector[]): Box {
  const box = boxOf(pose.map(view.place));
  for (const { points, radius } of scene.bodies)
    include(box, view.place(nth(pose, nth(points, 0))), radius * view.scale);
  return box;
}

/** The same over a range, with the wires and surfaces. */
function rangeBox(subject: Subject, view: View, range: Range): Box {
  const fixed = boxOf([...traced(subject), ...(subject.extent ?? [])].map(view.place));
  return range.map((pose) => bodyBox(subject, view, pose)).reduce(merge, fixed);
}

const merge = (box: Box, other: Box) =>
  include(include({ ...box }, [other.left, other.top]), [other.right, other.bottom]);

function scaleFor(box: Box, room: Point): number {
  const [width, height] = sizeOf(box);
  return Math.min(room[0] / width, room[1] / height);
}

/** The poses to make room for: all that are declared, and of the others those that need least, while the figure stays large. */
function rangeFor(subject: Subject, aspect: Aspect | undefined, [width, height]: Point): Range {
  const { scene, survey, outline } = subject;
  const view = new View(ORIGIN, [0, 0], 1, aspect);
  const room: Point = [Math.max(60, width - 130), Math.max(60, height - 130)];
  const range: (readonly Vector[])[] = [
    scene.points,
    ...survey.poses.filter((pose) => pose.declared).map((pose) => pose.points),
  ];
  let box = rangeBox(subject, view, range);
  const [own, largest] = [scaleFor(box, room), largestScale(subject)];
  const others = survey.poses.filter((pose) => !pose.declared).map((pose) => pose.points);
  const whole = others.map((pose) => bodyBox(subject, view, pose)).reduce(merge, box);
  // Only a turn has a whole. A flat figure is not to be lost in a tall, empty sheet for its sake.
  const scale = Math.min(scaleFor(whole, room), largest);
  const turns = outline.freedoms.every(isAngle);
  const fits =
    turns && scale >= Math.min(own * WHOLE_SHARE, largest) && (sizeOf(whole)[1] - sizeOf(box)[1]) * scale < 170;
  if (fits || !Number.isFinite(own)) return [...range, ...others];
  const apart = (pose: readonly Vector[]) => Math.max(...pose.map((p, i) => norm(plus(p, nth(scene.points, i), -1))));
  const cost = (pose: readonly Vector[]) => Math.hypot(...sizeOf(merge(box, bodyBox(subject, view, pose))));
  const reach = Math.hypot(...sizeOf(box)) * (largest < own ? 2 : turns ? 1.05 : 0.22);
  for (const pose of others.filter((each) => apart(each) < reach).sort((a, b) => cost(a) - cost(b))) {
    box = merge(box, bodyBox(subject, view, pose));
    if (scaleFor(box, room) < Math.min(own * PART_SHARE, largest)) break;
    range.push(pose);
  }
  return range;
}

function largestScale({ scene }: Subject): number {
  const rolling = scene.joints.flatMap((joint) =>
    joint.kind === "roll" ? [nth(scene.bodies, joint.body).radius] : [],
  );
  return scene.bodies.length > 2 ? Infinity : LARGEST_ROLLING_WHEEL / Math.max(0, ...rolling);
}

/** All that is drawn, with room for the labels. */
function inkBox({ sketch }: Drawing): Box {
  const box = { ...sketch.bounds };
  for (const { anchor, side, gap = 4, text, owner } of sketch.labels) {
    if (owner.loose) continue;
    const half = Math.min(text.length * 4.3, 38);
    const [x, y] = add(anchor, [side[0] * (gap + half), side[1] * (gap + 8)]);
    include(include(box, [x - half, y], 0), [x + half, y], 0);
    include(box, [x, y], LABEL_ROOM);
  }
  return box;
}

/** The ink, and the room that it needs as it moves. */
function neededBox(subject: Subject, drawing: Drawing): Box {
  const { view, range, survey } = drawing;
  const box = merge(rangeBox(subject, view, range), inkBox(drawing));
  drawing.points.forEach((at, point) => {
    if (!drawing.mobile) for (const way of [-1, 1]) include(box, add(at, [0, way * 34]), 26);
    if (!nth(survey.moves, point)) return;
    include(box, at, MOTION_ROOM);
    for (const place of drawing.path(point)) {
      include(box, place, 24);
      for (const reach of nth(drawing.reach, point)) include(box, add(place, reach), 6);
    }
  });
  return box;
}

/**
 * The largest view that fits `width` and at most `tallest`. After an `earlier` view it keeps that
 * height and those sides, and that scale too unless the figure has outgrown it or shrunk to a half.
 */
export function fit(
  subject: Subject,
  aspect: Aspect | undefined,
  width: number,
  tallest: number,
  earlier?: { scale: number; sides: Choices["sides"] },
): Fitted {
  const range = rangeFor(subject, aspect, [width, tallest]);
  const all = range.flat();
  const focus = all.reduce<Vector>((sum, place) => plus(sum, place, 1 / all.length), ORIGIN);
  const bodies = rangeBox(subject, new View(focus, [0, 0], 1, aspect), range);
  const size = sizeOf(bodies);
  const room: Point = [width - 2 * EDGE, tallest - 2 * EDGE];
  let spare: Point = [90, 90];
  const fresh = (): Choices => ({ sides: new Map(earlier?.sides), sizes: new Map() });
  let choices = fresh();
  let [view, box] = [new View(focus, [0, 0], 1, aspect), bodies];
  // Symbols and labels keep their size as the scale changes, so the room that they take is found by trial.
  for (let trial = 0; trial < 8; trial++) {
    const free: Point = [Math.max(room[0] * 0.25, room[0] - spare[0]), Math.max(room[1] * 0.25, room[1] - spare[1])];
    const largest = Math.min(scaleFor(bodies, free), largestScale(subject));
    const scale = earlier ? clamp(earlier.scale, largest / 2, largest) : largest;
    if (trial && (!Number.isFinite(scale) || (scale > view.scale * 0.995 && scale < view.scale * 1.02))) break;
    choices = fresh();
    view = new View(focus, [0, 0], Number.isFinite(scale) ? scale : 100, aspect);
    const drawing = new Drawing(subject, view, range, choices);
    drawProblem(drawing);
    box = neededBox(subject, drawing);
    const taken = (axis: 0 | 1) => Math.max(trial > 1 ? spare[axis] : 0, sizeOf(box)[axis] - size[axis] * view.scale);
    spare = [taken(0), taken(1)];
  }
  const height = earlier ? tallest : Math.min(tallest, sizeOf(box)[1] + 2 * EDGE);
  return { view: view.zoomed(1, middleOf(box), [width / 2, height / 2]), range, height, choices };
}
