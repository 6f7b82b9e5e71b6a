// Evaluates a report's `expr`, independently of the engine.
const { sin, cos, tan, asin, acos, atan, sqrt, exp, log: ln } = Math;
const FUNCTIONS = { sin, cos, tan, asin, acos, atan, sqrt, exp, ln, cot: (angle) => 1 / tan(angle) };
const WORD = /\d*\.?\d+|[\p{L}_][\p{L}\d_]*/gu;

/** How many numbers, symbols and functions a formula has. */
export const wordCount = (text) => text.match(WORD).length;

/** The value of a formula with every `*` written, for these values of its symbols. NaN if it cannot be read. */
export function evaluate(text, symbols) {
  const tokens = text.match(new RegExp(`${WORD.source}|\\S`, "gu"));
  const take = (word) => tokens[0] === word && tokens.shift();
  const chain = (operand, operations) => () => {
    let value = operand();
    while (Object.hasOwn(operations, tokens[0])) value = operations[tokens.shift()](value, operand());
    return value;
  };
  const atom = () => {
    const word = tokens.shift();
    if (word === "(") {
      const value = sum();
      return take(")") ? value : Number.NaN;
    }
    if (Object.hasOwn(symbols, word)) return symbols[word];
    if (Object.hasOwn(FUNCTIONS, word)) return FUNCTIONS[word](atom());
    return word === "pi" ? Math.PI : Number(word);
  };
  const power = () => {
    if (take("-")) return -power();
    const base = atom();
    return take("^") ? base ** power() : base;
  };
  const product = chain(power, { "*": (a, b) => a * b, "/": (a, b) => a / b });
  const sum = chain(product, { "+": (a, b) => a + b, "-": (a, b) => a - b });
  const value = sum();
  return tokens.length ? Number.NaN : value;
}
