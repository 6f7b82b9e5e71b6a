// Questions that are answered in the figure: arrows for a virtual displacement, and an instantaneous centre.
import { nameOf } from "../../figure/describe.js";
import { best, grouped, nth, span, TURN } from "../../figure/geometry.js";
import { inner, norm, plus, type Vector } from "../../figure/view.js";
import type { Dice } from "../dice.js";
import { movers, type Problem } from "../problem.js";
import { DISPLACED, type Dial, type Input, type Mark, PLAIN, type Question } from "./question.js";

/** The direction of an arrow, in degrees, and its length in the drawing. */
export const ARROW: readonly [Dial, Dial] = [
  { range: [0, 355], step: 5 },
  { range: [0, 80], step: 2 },
];
const DEGREE = TURN / 360;
/** How near to a centre counts as on it, and how far off one may lie, as parts of the figure's size. */
const [NEAR, FAR] = [0.06, 0.85];
/** Of more centres than this, any will do. */
const MOST_WEIGHED = 100;

const around = (places: readonly Vector[], reach: number): Vector[] =>
  places.flatMap((place) => [-reach, reach].map((by) => plus(place, [by, by, 0])));

/** The x and y of each arrow. */
export const components = (input: Input): [number, number][] =>
  Array.from({ length: input.length / 2 }, (_, i) => {
    const [angle, size] = [Number(input[2 * i]) * DEGREE, Number(input[2 * i + 1])];
    return [size * Math.cos(angle), size * Math.sin(angle)];
  });

export function displacement(problem: Problem, dice: Dice): Question[] {
  const { model, motion, outline, scene, release, asked } = problem;
  // Where a release parts two pieces, the point has no one arrow.
  const parted = ["shear", "axial", "hinge"].includes(asked[0]?.kind ?? "") ? scene.release?.point : undefined;
  const points = movers(problem, 0.25)
    .filter((point) => point !== parted)
    .slice(0, scene.release?.kind === "member" ? 2 : 3)
    .sort((a, b) => a - b);
  if (!motion || outline.space || !points.length) return [];
  const grade = (input: Input) => model.gradeArrows(points, components(input).flat(), release);
  const starts = dice.shuffled([35, 50, 105, 120]).map((angle) => points.flatMap((_, i) => [angle + 15 * i, 44]));
  const blank = starts.find((start) => grade(start).mistake);
  if (!blank) return [];

  const shifts = points.map((point) => nth(motion.points, point).displacement);
  const scale = 64 / Math.max(...shifts.map(norm));
  const solution = shifts.flatMap((shift) => [
    (Math.round(Math.atan2(shift[1], shift[0]) / DEGREE / 5) * 5 + 360) % 360,
    2 * Math.round((norm(shift) * scale) / 2),
  ]);
  const mark = (input: Input): Mark => {
    const { mistake, point } = grade(input);
    if (!mistake) return { verdict: "correct", feedback: (w) => w.compatible };
    const feedback: Mark["feedback"] = (w) => w.arrowFaults[mistake](`$${outline.points[point]}$`);
    return { verdict: "wrong", mistake, parts: mistake === "no-motion" ? [] : [`point:${point}`], feedback };
  };
  const extent = around(
    points.map((point) => nth(scene.points, point)),
    outline.size * (release ? 0.08 : 0.16),
  );
  return [
    {
      kind: "displacement",
      identity: points.join(),
      about: asked[0]?.name,
      prompt: (w) => w.displacement(points.length),
      note: (w) => w.anyScale,
      control: { type: "arrows", points },
      blank,
      solution,
      mark,
      picture: () => ({ layers: ["coordinates", "dimensions"], released: true, extent }),
    },
  ];
}

export function centre(problem: Problem, dice: Dice): Question[] {
  const { motion, outline, scene, release, report } = problem;
  const { size } = outline;
  const gap = (a: Vector, b: Vector) => norm(plus(a, b, -1)) / size;
  const pieces = grouped(motion?.pieces ?? [], (piece) => piece.body);
  // Only where there is one motion, and the centre is neither a point of the body nor out of sight.
  const worthFinding = scene.centres.filter(({ body, at }) => {
    const gaps = nth(scene.bodies, body).points.map((point) => gap(nth(scene.points, point), at));
    const whole = pieces.get(body)?.length === 1;
    return whole && Math.min(...gaps) > 2 * NEAR && Math.min(...gaps) < FAR && scene.release?.part !== `body:${body}`;
  });
  if (!worthFinding.length || report.dof !== (release ? 0 : 1)) return [];
  const { body, at } = best(
    worthFinding.slice(0, MOST_WEIGHED),
    (own) => -Math.min(...scene.points.map((point) => gap(point, own.at))),
  );
  const piece = pieces.get(body)?.[0];
  if (!piece) return [];

  // The room round the centre is uneven, so that the edge of the figure does not point at it.
  const extent = [-1, 1].map((side) => plus(at, [dice.between(10, 24), dice.between(10, 24), 0], (side * size) / 100));
  const hundredths = (value: number) => Math.round((100 * value) / size);
  const dial = (axis: 0 | 1): Dial => {
    const [low, high] = span([...scene.points, ...extent].map((place) => hundredths(place[axis])));
    return { range: [low, high], step: 1 };
  };
  const mark = (input: Input): Mark => {
    const place = placeOf(input, size);
    if (gap(place, at) <= NEAR) return { verdict: "correct", feedback: (w) => w.centreFound };
    const askew = (i: number) =>
      Math.abs(inner(plus(place, nth(piece.at, i), -1), nth(piece.displacements, i))) /
      (norm(nth(piece.displacements, i)) || Infinity);
    const worst = best([...piece.points.keys()], (i) => -askew(i));
    const point = nth(piece.points, worst);
    const feedback: Mark["feedback"] = (w) =>
      askew(worst) > 0.5 * NEAR * size ? w.offPerpendicular(`$${outline.points[point]}$`) : w.offCentre;
    return { verdict: "wrong", mistake: "off-centre", parts: [`point:${point}`], feedback };
  };
  const middle = (axis: 0 | 1) => hundredths((nth(piece.at, 0)[axis] + nth(piece.at, -1)[axis]) / 2);
  return [
    {
      kind: "centre",
      identity: `${body} ${at.map(hundredths)}`,
      about: problem.asked[0]?.name,
      prompt: (w) => w.centre(nameOf(problem, `body:${body}`, w.lang)),
      note: (w) => w.dragTheMark,
      control: { type: "place", body, dials: [dial(0), dial(1)] },
      blank: [middle(0), middle(1)],
      solution: [hundredths(at[0]), hundredths(at[1])],
      mark,
      picture: (finished) => ({
        layers: finished ? [...DISPLACED, "centres"] : PLAIN,
        highlight: [finished ? `centre:${body}` : `body:${body}`],
        released: true,
        extent,
      }),
    },
  ];
}

export const placeOf = (input: Input, size: number): Vector => [
  (Number(input[0]) * size) / 100,
  (Number(input[1]) * size) / 100,
  0,
];
