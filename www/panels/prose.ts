// A model's own words. They stay text; only what stands between dollar signs is set as mathematics.
import { html, nothing } from "lit";
import type { Outline } from "../engine/index.js";
import { inLanguage, type Language } from "../text/language.js";
import { splitProse } from "../text/prose.js";
import { symbol } from "./symbol.js";

export const prose = (text: string) =>
  splitProse(text).map(({ words, notation, stop }) =>
    notation ? html`${words}<span class="unbroken">${symbol(notation)}${stop}</span>` : words,
  );

export function renderStatement({ statement }: Outline, lang: Language) {
  const text = inLanguage(statement, lang);
  return text ? html`<p class="statement" part="statement">${prose(text)}</p>` : nothing;
}
