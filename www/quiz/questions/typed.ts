// Questions with a typed answer, which the engine reads and marks.
import type { Grade, QuestionOutline } from "../../engine/index.js";
import { nth } from "../../figure/geometry.js";
import { norm } from "../../figure/view.js";
import { numeral } from "../../text/quantity.js";
import { movers, type Problem } from "../problem.js";
import type { Words } from "../strings/index.js";
import { DISPLACED, type Mark, PLAIN, type Question } from "./question.js";

/** So many of the model's questions are asked, at most. */
const MOST = 5;
const OPERATIONS = ["(", ")", "/", "−", "²", "√"];

/** What to tell a student about a grade. */
export function feedbackOf({ verdict, mistake, reason, detail }: Grade, w: Words): string {
  if (verdict === "unreadable") return w.reasons[reason ?? ""]?.(detail) ?? "";
  return mistake ? (w.mistakes[mistake]?.(detail) ?? "") : "";
}

function field({ model }: Problem, about: string, form: string, keys: string[], label?: string) {
  const mark = (input: unknown): Mark => {
    const reading = model.grade(about, String(input), form);
    const { verdict, mistake, parts } = reading;
    return { verdict, mistake, parts, reading, feedback: (w) => feedbackOf(reading, w) };
  };
  const preview = (text: string) => model.preview(about, text, form);
  return { about, control: { type: "field", label, keys: [...new Set(keys)], preview } as const, blank: "", mark };
}

/** The model's symbols, and what is hard to type on a phone. */
function formulaKeys({ model, outline }: Problem, about: string): string[] {
  const angles = [...outline.givens, ...outline.freedoms].some(({ unit }) => /^(°|rad)$/.test(unit.symbol));
  const sought = outline.questions.filter(({ kind }) => kind === "coord" || kind === "given").map(({ name }) => name);
  return [
    ...[...model.vocabulary(about).known, ...sought].slice(0, 12),
    ...(angles ? ["sin", "cos", "tan"] : []),
    ...OPERATIONS,
  ];
}

interface Lever {
  name: string;
  size: number;
  /** Only if nothing acts there. */
  part?: string;
  turns: boolean;
}

/** The displacements that the forces work on, as the figure letters them: that of the unknown first. */
function leversOf(problem: Problem): Lever[] {
  const { motion, scene, outline, freedom, release, asked } = problem;
  if (!motion) return [];
  const letters = (points: number[]) => points.map((point) => outline.points[point]).join("");
  const ofPoint = (point: number): Lever => {
    const size = norm(nth(motion.points, point).displacement);
    return { name: `δr_${letters([point])}`, size, turns: false };
  };
  const ofBody = (body: number): Lever => {
    const { kind, points } = nth(scene.bodies, body);
    const pieces = motion.pieces.filter((piece) => piece.body === body);
    const size = pieces.length === 1 ? Math.abs(nth(pieces, 0).rotation) : 0;
    const own = !release && Math.abs(size - 1) < 1e-9 ? outline.freedoms[freedom] : undefined;
    const name =
      own && own.unit.symbol !== outline.length.symbol && !own.name.includes("_")
        ? own.name
        : `θ_${letters(kind === "wheel" ? [nth(points, 0)] : [nth(points, 0), nth(points, -1)])}`;
    return { name: `δ${name}`, size, turns: true };
  };
  const isUnknown = (load: (typeof scene.loads)[number]) => Number("label" in load && load.label === asked[0]?.name);
  const loaded = scene.loads
    .slice()
    .sort((a, b) => isUnknown(b) - isUnknown(a))
    .flatMap((load) => {
      if (load.kind === "couple") return [ofBody(load.body)];
      return load.kind === "force" && load.points[0] === load.points[1] ? [ofPoint(load.points[0])] : [];
    });
  const freed = scene.release?.kind === "support" ? scene.release.point : undefined;
  const all = [
    ...(freed == null ? [] : [ofPoint(freed)]),
    ...loaded,
    ...movers(problem, 0.05)
      .slice(0, 4)
      .map((point) => ({ ...ofPoint(point), part: `point:${point}` })),
  ];
  const moving = all.filter(
    ({ size, turns }) => size > 1e-6 * (turns ? Math.min(1, 1 / outline.size) : Math.min(1, outline.size)),
  );
  return moving.filter((lever) => moving.find(({ name }) => name === lever.name) === lever);
}

/** Which freedom is varied, where there is a choice. */
const holding = ({ outline, freedom, release }: Problem, w: Words) =>
  outline.freedoms.length > 1 && !release ? w.holding(`$${outline.freedoms[freedom]?.name}$`) : "";

export function ratio(problem: Problem): Question[] {
  const { asked, outline, release, report } = problem;
  const [base, ...others] = leversOf(problem);
  const [main] = asked;
  // A ratio of 1 teaches little.
  const other = others.find(({ size }) => Math.abs(size / (base?.size ?? 1) - 1) > 0.02);
  const parted = ["shear", "axial", "hinge"].includes(main?.kind ?? "");
  if (!main || !base || !other || parted || (release && report.dof)) return [];
  const [above, below] = other.turns && !base.turns ? [base, other] : [other, base];
  const form = `${above.name}/${below.name}`;
  const unit = above.turns === below.turns || !outline.length.symbol ? "" : " m";
  // The figure letters the displacements of loaded points, and of others when they are lit.
  const highlight = [above, below].flatMap(({ part }) => part ?? []);
  const solution = numeral(above.size / below.size) + unit;
  return [
    {
      kind: "ratio",
      identity: `${form} ${solution}`,
      prompt: (w) => holding(problem, w) + w.ratio(`$${above.name}$`, `$${below.name}$`),
      note: (w) => w.ratioNote(Boolean(unit)),
      ...field(problem, main.name, form, formulaKeys(problem, main.name), form),
      solution,
      picture: () => ({ layers: DISPLACED, released: true, highlight }),
    },
  ];
}

export function equation(problem: Problem): Question[] {
  const { asked, motion, report, outline, freedom, release } = problem;
  const [main] = asked;
  const value = main && report.answers[main.name]?.value;
  const balanced = main && !["delta", "generalized"].includes(main.kind) && !outline.rough;
  // With several freedoms, or one besides the release, inertial forces would need names that the model has not.
  const accelerates = asked.some(({ kind }) => kind === "acceleration");
  if (!main || !motion || value === undefined || !balanced || (accelerates && (release || report.dof !== 1))) return [];
  const varied = release ? undefined : outline.freedoms[freedom]?.name;
  const deltas = [
    ...leversOf(problem).map(({ name }) => name),
    ...(varied && !varied.includes("_") ? [`δ${varied}`] : []),
  ];
  const opening =
    !release || problem.scene.release?.kind === "support" ? undefined : main.kind === "moment" ? "δθ" : "δs";
  const unclamped = release && main.kind === "reaction" && !problem.scene.release?.efforts[0]?.direction;
  const gap = unclamped ? "δθ" : opening;
  const names = asked.filter(({ kind }) => kind === main.kind && !release).map(({ name }) => name);
  const keys = [main.name, ...names, ...(gap ? [gap] : []), ...deltas.slice(0, 6), "δ"];
  return [
    {
      kind: "equation",
      identity: `${main.name} ${report.answers[main.name]?.text}`,
      prompt: (w) => holding(problem, w) + w.equation(accelerates),
      note: (w) => w.equationNote + (gap ? w.space + w.opening(`$${gap}$`, `$${main.name}$`) : ""),
      ...field(problem, main.name, "equation", [...keys, ...formulaKeys(problem, main.name), "+", "="]),
      solution: "",
      picture: () => ({ layers: DISPLACED, released: true }),
    },
  ];
}

const picture =
  ({ name, released }: QuestionOutline) =>
  () => ({ layers: PLAIN, released: released && name });

/** Only where there is a formula short enough to be worth typing. */
export function formula(problem: Problem): Question[] {
  const { asked, report, model } = problem;
  const [main] = asked;
  const expr = main && report.answers[main.name]?.expr;
  if (
    !main ||
    !expr ||
    expr.length > 120 ||
    !model.vocabulary(main.name).known.length ||
    !/\p{L}/u.test(expr.replace(/sqrt|pi/g, ""))
  )
    return [];
  const inverse = main.kind === "coord" ? ["arctan", "="] : [];
  return [
    {
      kind: "formula",
      identity: `${main.name} ${expr}`,
      prompt: (w) => w.formula(`$${main.name}$`),
      note: main.kind === "coord" ? (w) => w.relationWillDo(`$${main.name}$`) : undefined,
      ...field(problem, main.name, "formula", [...formulaKeys(problem, main.name), "+", ...inverse], main.name),
      solution: expr,
      picture: picture(main),
    },
  ];
}

export function number(problem: Problem): Question[] {
  const { asked, report, outline } = problem;
  const units = [...outline.givens, ...outline.questions].flatMap(({ unit }) => unit.symbol.split(/[·/²]/));
  const keys = ["−", ...[outline.length.symbol, ...units].filter((unit) => unit && unit !== "1"), "·", "/", "²", "√"];
  return asked.slice(0, MOST).map((question) => {
    const { name, kind, text, unit } = question;
    const answer = report.answers[name];
    const ranged = answer?.value === undefined;
    return {
      kind: "number",
      identity: `${name} ${answer?.text}`,
      prompt: (w) => (ranged ? w.range : kind === "coord" ? w.position : w.number)(`$${name}$`),
      note: (w) =>
        [w.meaning(kind, text.split(/\s+/)), ranged ? w.rangeNote : unit.symbol && w.withUnit]
          .filter(Boolean)
          .join(w.space),
      ...field(problem, name, "number", [...keys, ...(ranged ? ["…", "≤", "≥"] : [])], name),
      solution: answer?.text ?? "",
      picture: picture(question),
    };
  });
}
