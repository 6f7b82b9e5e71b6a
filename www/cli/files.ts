import { readFileSync } from "node:fs";
import type { Language } from "../text/language.js";
import { STRINGS } from "./strings.js";

/** A mistake on the command line, or a file that cannot be read. */
export class Refusal extends Error {}

export function readModel(file: string, lang: Language): string {
  try {
    // File descriptor 0 is standard input.
    return new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(file === "-" ? 0 : file));
  } catch (error) {
    const { code = "" } = error as NodeJS.ErrnoException;
    const { fileFaults, unreadable } = STRINGS[lang];
    throw new Refusal(fileFaults[code]?.(file) ?? unreadable(file, code));
  }
}
