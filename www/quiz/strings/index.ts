// The quiz's own words. `$…$` marks mathematics.
import type { Language } from "../../text/language.js";
import { en } from "./en.js";
import { zh } from "./zh.js";

export type Words = typeof en;

export const WORDS: Record<Language, Words> = { en, zh };
