/** FNV-1a, the same everywhere. */
export const hash = (text: string): number =>
  [...text].reduce((sum, letter) => Math.imul(sum ^ (letter.codePointAt(0) ?? 0), 0x01000193), 0x811c9dc5) >>> 0;

/** A whole number is its own seed, and any other text, such as a class's name, gives one. 0 is no seed. */
export function seedOf(seed: string | number | null | undefined): number {
  const text = String(seed ?? "").trim();
  return /^\d{0,9}$/.test(text) ? Number(text) : hash(text);
}
