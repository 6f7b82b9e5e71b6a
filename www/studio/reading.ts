// What the engine makes of a text. The editor, the sketch and the preview all work from one reading.
import { type Diagnostic, load, type Report } from "../engine/index.js";
import { turn } from "../engine/turn.js";
import type { Subject } from "../figure/draw/drawing.js";
import type { Language } from "../text/language.js";

export interface Reading {
  source: string;
  report: Report;
  /** None if the text has no figure. */
  subject: Subject | undefined;
}

export async function read(source: string, lang: Language): Promise<Reading> {
  // The preview, which reads the model too, then comes in another task.
  await turn();
  const model = await load(source);
  const outline = model.outline();
  const subject = outline && { outline, scene: model.scene([]), survey: model.survey() };
  const report = model.solve(lang);
  model.free();
  return { source, report, subject };
}

export async function diagnose(source: string, lang: Language): Promise<Diagnostic[]> {
  const model = await load(source);
  const { diagnostics } = model.solve(lang);
  model.free();
  return diagnostics;
}

/** Whether the text cannot be understood, as against one that statics has no answer to. */
export const isMisread = ({ code, severity }: Diagnostic) =>
  severity === "error" && ["syntax", "unknown-name", "dimension", "cannot-assemble"].includes(code);
