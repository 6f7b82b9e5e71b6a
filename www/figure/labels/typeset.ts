/** Sets the model language's notation as a book would: `2 P1 sin(phi)` has an italic P, a subscript and a φ. */

export interface Run {
  text: string;
  italic: boolean;
  /** −1 for a subscript, 1 for a superscript. */
  level: number;
}

export interface Typeset {
  runs: Run[];
  size: number;
  width: number;
  /** From the baseline to the top and the bottom of the line box. */
  ascent: number;
  descent: number;
}

export const FONT = '"Times New Roman", "STIX Two Text", "Liberation Serif", Times, "Noto Serif", serif';
export const SCRIPT_SIZE = 0.7;
/** How far a run of each level is lowered, in ems. */
export const drop = (level: number) => (level < 0 ? 0.22 : level > 0 ? -0.36 : 0);

const GREEK =
  "alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi omicron pi rho - sigma tau upsilon phi chi psi omega".split(
    " ",
  );
const SIGNS: Record<string, string> = { "*": "·", "-": "−", deg: "°", inch: "in" };

function greek(word: string): string {
  const index = GREEK.indexOf(word.charAt(0).toLowerCase() + word.slice(1));
  return index < 0 ? word : String.fromCharCode((/^[a-z]/.test(word) ? 0x3b1 : 0x391) + index);
}

/** A name's letter and its subscript: `R_B`, `P1`, `FA`, `phi2`, `xC`. */
export function splitName(name: string): [base: string, subscript: string] {
  const [, base = name, rest = ""] =
    /^([^_]+)_(.+)$/.exec(name) ?? /^(\D+)(\d.*)$/.exec(name) ?? /^(\p{L})(\p{Lu}.*)$/u.exec(name) ?? [];
  return [greek(base), greek(rest).replaceAll("_", "")];
}

function nameRuns(name: string): Run[] {
  const [base, subscript] = splitName(name);
  const slanted = (text: string) => /^[A-Za-zα-ω]+$/.test(text);
  const scripts = (subscript.match(/\d+|\D+/g) ?? []).map((text) => {
    // A subscript that is a word is a label, and stands upright.
    return { text, italic: slanted(text) && !/[a-z]{2}/.test(text), level: -1 };
  });
  return [{ text: base, italic: slanted(base), level: 0 }, ...scripts];
}

const UPRIGHT = /^(a?(sin|cos|tan)|cot|sec|csc|sqrt|exp|ln|len|arg|pi)$/;
const UNIT = /^([cm]?m|in(ch)?|ft|k?N|kgf?|lb|kip|s|deg|rad)$/;

/** `isName` tells the mass `m` from the metre. */
export function runsOf(source: string, isName: (word: string) => boolean): Run[] {
  const runs: Run[] = [];
  const tokens =
    source.replace(/sqrt\((\d+)\)/g, "sqrt $1").match(/δ|\^-?\d+|\d+\.?\d*(?:e[-+]?\d+)?|\p{L}[\p{L}\d_]*|\S/gu) ?? [];
  let inUnit = false;
  tokens.forEach((token, i) => {
    const before = tokens[i - 1] ?? "";
    const upright = (text: string, level = 0) => runs.push({ text, italic: false, level });
    if (token.startsWith("^") && token.length > 1) upright(token.slice(1).replace("-", "−"), 1);
    else if (token === "δ") upright(token);
    else if (UNIT.test(token) && !isName(token) ? before : inUnit && UNIT.test(token)) {
      upright((/^\d/.test(before) && token !== "deg" ? "\u00a0" : "") + (SIGNS[token] ?? token));
      inUnit = true;
    } else if (UPRIGHT.test(token))
      upright((/[\p{L}\d]$/u.test(before) ? "\u2009" : "") + greek(token).replace("sqrt", "√"));
    else if (/^\p{L}/u.test(token)) {
      runs.push(...nameRuns(token));
      inUnit = false;
    } else if (token !== "*" || inUnit || /^\d/.test(tokens[i + 1] ?? "")) upright(SIGNS[token] ?? token);
  });
  return runs;
}

/** Sets and measures labels, once each. */
export class Typesetter {
  private readonly cache = new Map<string, Typeset>();
  private readonly ruler = document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D;

  constructor(private readonly names: ReadonlySet<string>) {}

  set(source: string, size: number): Typeset {
    const key = `${size} ${source}`;
    const known = this.cache.get(key);
    if (known) return known;
    const set: Typeset = {
      runs: runsOf(source, (word) => this.names.has(word)),
      size,
      width: 0,
      ascent: 0,
      descent: 0,
    };
    for (const { text, italic, level } of set.runs) {
      this.ruler.font = `${italic ? "italic " : ""}${size * (level ? SCRIPT_SIZE : 1)}px ${FONT}`;
      const { width, fontBoundingBoxAscent, fontBoundingBoxDescent } = this.ruler.measureText(text);
      set.width += width;
      set.ascent = Math.max(set.ascent, fontBoundingBoxAscent - drop(level) * size);
      set.descent = Math.max(set.descent, fontBoundingBoxDescent + drop(level) * size);
    }
    this.cache.set(key, set);
    return set;
  }
}

/** A label as plain text, to be read aloud. */
export const plain = (source: string) =>
  runsOf(source, () => false)
    .map((run) => run.text)
    .join("");
