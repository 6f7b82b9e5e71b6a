// The reader's language: that of this page, and the one last chosen.
import { type Language, languageOf } from "../text/language.js";

const KEY = "virtual-work:language";

/** Fired on the document once the page's text has been replaced by the other language's. */
export const TRANSLATED = "vw-translated";

export const pageLanguage = (): Language => languageOf(document.documentElement.lang);

/** Runs now, and again on the new text after each change of language. */
export function onEachLanguage(prepare: () => void): void {
  prepare();
  document.addEventListener(TRANSLATED, prepare);
}

export function rememberLanguage(): void {
  try {
    localStorage.setItem(KEY, pageLanguage());
  } catch {
    // Storage may be refused; the browser's own language then decides.
  }
}

export function preferredLanguage(): Language {
  try {
    return languageOf(localStorage.getItem(KEY) ?? navigator.language);
  } catch {
    return languageOf(navigator.language);
  }
}
