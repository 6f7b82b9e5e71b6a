// From the element's attributes to what it shows. All that has to be waited for comes first, so the rest can be at once.
import type { Model } from "../engine/index.js";
import { read, running } from "../engine/instance.js";
import { Session } from "../panels/session.js";
import type { Quiz } from "../quiz/index.js";
import { seedOf } from "../text/seed.js";
import { exampleSource, Failure, fetchedSource, type SourceFor } from "./source.js";
import type { VirtualWork } from "./virtual-work.js";

/** A model with a figure, one without (it has only its diagnostics), or why there is no model. */
export type Content = Session | Quiz | { model: Model; source: string } | Failure;

/** An exception in the engine or in the drawing ends this widget alone. */
export function breakdown(error: unknown): Failure {
  console.error(error);
  return new Failure((strings) => strings.breakdown);
}

/** In a quiz, the lines inside the element are added to a model from elsewhere. */
async function sourceOf({ example, src, inline, mode }: VirtualWork): Promise<SourceFor> {
  const named = example ? await exampleSource(example) : src ? await fetchedSource(src) : undefined;
  if (named) return mode === "quiz" && inline ? (seed) => `${named(seed)}\n${inline}` : named;
  if (inline === undefined) throw new Failure((strings) => strings.noModel);
  return () => inline;
}

export async function gather(host: VirtualWork): Promise<() => Content> {
  const seed = seedOf(host.seed);
  try {
    const [sourceFor, quizzes] = await Promise.all([
      sourceOf(host),
      host.mode === "quiz" ? import("../quiz/index.js") : undefined,
    ]);
    await running();
    return () => {
      const quiz = quizzes?.openQuiz(host, sourceFor);
      if (quiz) return quiz;
      const source = sourceFor(seed);
      const model = read(source, seed);
      const outline = model.outline();
      return outline ? new Session(host, model, source, outline) : { model, source };
    };
  } catch (error) {
    if (error instanceof Failure) return () => error;
    console.error(error);
    return () => new Failure((strings) => strings.noEngine);
  }
}
