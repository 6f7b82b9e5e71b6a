export type Language = "en" | "zh";

/** `zh`, `zh-CN`, `zh_cn` and `zh-Hans` all mean Chinese. Any other tag gets English. */
export const languageOf = (tag: string | null | undefined): Language =>
  /^\s*zh\b|^zh_/i.test(tag ?? "") ? "zh" : "en";

/** A text in the language wanted, or else in the one that it has. */
export const inLanguage = (text: Partial<Record<Language, string>>, lang: Language): string | undefined =>
  text[lang] ?? text.en ?? text.zh;
