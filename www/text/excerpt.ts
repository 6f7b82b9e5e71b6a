/** The line that a diagnostic is about, in three pieces: `marked` is the text at fault. */
export interface Excerpt {
  before: string;
  marked: string;
  after: string;
}

/** How much of a very long line is kept on each side of the fault. */
const REACH = 100;

export function excerpt(source: string, at: { line: number; column: number; length: number }): Excerpt | undefined {
  const line = source.replace(/^\ufeff/, "").split(/\r\n?|\n/)[at.line - 1];
  if (!line?.trim()) return undefined;
  // Columns count code points. Control characters would upset a terminal.
  const characters = [...line.replace(/\p{Cc}/gu, " ")];
  const start = Math.max(0, at.column - 1);
  const end = start + Math.min(at.length, REACH);
  const piece = (from: number, to: number) => characters.slice(Math.max(0, from), to).join("");
  return {
    before: piece(start - REACH, start).trimStart(),
    marked: piece(start, end) || " ",
    after: piece(end, end + REACH).trimEnd(),
  };
}
