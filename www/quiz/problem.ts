// What the engine says of one variant. The questions are made from it.
import type { Model, QuestionOutline, Report, VirtualWork } from "../engine/index.js";
import { read } from "../engine/instance.js";
import type { Subject } from "../figure/draw/drawing.js";
import { norm } from "../figure/view.js";

export interface Problem extends Subject {
  model: Model;
  seed: number;
  report: Report;
  /** The model's questions that have an answer. The first is the one that the quiz guides through. */
  asked: QuestionOutline[];
  /** The name of that question, if a constraint is released for it. */
  release: string | undefined;
  /** The index of the freedom that is varied for it. */
  freedom: number;
  /** The virtual displacement that answers it, if anything can move. */
  motion: VirtualWork | undefined;
  dq: number[];
  /** A second model, to be shown at an equilibrium without moving the one that marks. */
  copy(): Model;
  /** Those that have been read, to be freed with it. */
  models: Model[];
}

/** None if the model has no figure. */
export function readProblem(source: string, seed: number): Problem | undefined {
  const model = read(source, seed);
  const outline = model.outline();
  if (!outline) {
    model.free();
    return undefined;
  }
  const report = model.solve();
  const answered = outline.questions.filter(({ name }) => name in report.answers);
  const main = answered.find(({ kind }) => ["unknown", "coord", "given"].includes(kind)) ?? answered[0];
  const release = main?.released ? main.name : undefined;
  const freedom = main ? model.vocabulary(main.name).freedom : 0;
  const dq = release ? [1] : outline.freedoms.map((_, index) => Number(index === freedom));
  const motion = model.virtualWork(dq, release);
  const moves =
    motion.points.some(({ displacement }) => norm(displacement) > 0) || motion.pieces.some(({ rotation }) => rotation);
  const models = [model];
  return {
    model,
    seed,
    outline,
    report,
    survey: model.survey(),
    scene: model.scene(dq, release),
    asked: main ? [main, ...answered.filter((other) => other !== main)] : [],
    release,
    freedom,
    motion: dq.length && moves ? motion : undefined,
    dq,
    copy: () => (models[1] ??= read(source, seed)),
    models,
  };
}

/** The points that move by at least this part of the one that moves most: those where forces act first. */
export function movers({ motion, scene }: Problem, share: number): number[] {
  const travels = motion?.points.map(({ displacement }) => norm(displacement)) ?? [];
  const farthest = travels.reduce((most, travel) => Math.max(most, travel), 1e-9);
  const loaded = new Set(
    scene.loads.flatMap((load) => (load.kind === "force" || load.kind === "spring" ? load.points : [])),
  );
  const rank = (point: number) => (point === scene.release?.point ? 0 : loaded.has(point) ? 1 : 2);
  return [...travels.keys()]
    .filter((point) => (travels[point] ?? 0) >= share * farthest)
    .sort((a, b) => rank(a) - rank(b));
}
