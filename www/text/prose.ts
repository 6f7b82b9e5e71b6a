export interface Stretch {
  words: string;
  /** What stood between dollar signs after the words, if anything. */
  notation?: string | undefined;
  /** The punctuation after that, which must not start a line. */
  stop?: string | undefined;
}

/** Cuts a sentence at each `$…$`. A dollar sign with a space on its inner side is just a dollar sign. */
export function splitProse(text: string): Stretch[] {
  const parts = text.split(/\$([^\s$](?:[^$]*[^\s$])?)\$([,.;:?!)，。、；：？！）]*)/);
  return Array.from({ length: Math.ceil(parts.length / 3) }, (_, i) => {
    const [words = "", notation, stop] = parts.slice(3 * i, 3 * i + 3);
    // In a sentence, `AB` is a segment and not A with a subscript.
    return { words, notation: notation?.replace(/(?<![\w])[A-Z]{2,}\b/g, (name) => [...name].join(" ")), stop };
  });
}
