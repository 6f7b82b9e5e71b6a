import type { Answer, Unit } from "../engine/index.js";

/** Rounds to significant digits, so that no floating-point dust shows. */
export const rounded = (value: number, digits = 4): number => Number(value.toPrecision(digits));

/** The right-hand side of an answer, with its relation: "= 57.74 N", or with friction "≥ 20 N". */
export const stated = ({ text }: Answer): string => (/^[≥≤]/.test(text) ? text : `= ${text}`);

const SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹";

/** A number as a book prints it, with a true minus sign and powers of ten. */
export function numeral(value: number, digits = 4): string {
  const size = Math.abs(value);
  const extreme = size !== 0 && (size < 1e-4 || size >= 1e7);
  const [mantissa = "", exponent] = (
    extreme ? rounded(value, digits).toExponential() : String(rounded(value, digits))
  ).split(/e\+?/);
  const power = exponent?.replace("-", "⁻").replace(/\d/g, (digit) => SUPERSCRIPTS.charAt(Number(digit)));
  return mantissa.replace("-", "−") + (power ? `×10${power}` : "");
}

/** An SI value in the given unit: "57.74 N", "30°". */
export function quantity(value: number, { symbol, factor }: Unit, digits = 4): string {
  return numeral(value / factor, digits) + (symbol && symbol !== "°" ? "\u00a0" : "") + symbol;
}

/** The round step (1, 2 or 5 times a power of ten) that cuts `span` into at most `count` parts. */
export function roundStep(span: number, count: number): number {
  const least = span / count;
  const decade = 10 ** Math.floor(Math.log10(least));
  return rounded(decade * ([1, 2, 5].find((times) => times * decade >= least * (1 - 1e-9)) ?? 10));
}
