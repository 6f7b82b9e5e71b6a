import type { QuestionOutline } from "../engine/index.js";

/** Whether a released question asks for a couple, whose release opens by an angle. */
export const isCouple = ({ kind, text }: QuestionOutline): boolean =>
  kind === "moment" || (kind === "reaction" && /\sc?cw$/i.test(text));
