// The lines of the squared paper, numbered along its left and lower edges.
import { svg } from "lit";
import { numeral } from "../../text/quantity.js";
import type { Paper } from "./paper.js";

/** In pixels. Squares smaller than this are numbered at every other line. */
const NUMBER_ROOM = 34;

export function ruling(paper: Paper) {
  const { size, step, factor } = paper;
  const [width, height] = size;
  const every = step * paper.view.scale < NUMBER_ROOM ? 2 : 1;
  const along = (axis: 0 | 1) => paper.lines(axis).map((value) => ({ value, at: paper.screen([value, value])[axis] }));
  const [columns, rows] = [along(0), along(1)];
  const numbered = (lines: typeof rows, from: number, to: number) =>
    lines.filter(({ value, at }) => Math.round(value / step) % every === 0 && at > from && at < to);
  const rule = (value: number, path: string) => svg`<path class=${value ? "rule" : "rule axis"} d=${path} />`;
  const number = (value: number, x: number, y: number, anchor: string) =>
    svg`<text x=${x} y=${y} text-anchor=${anchor}>${numeral(value / factor)}</text>`;
  return [
    columns.map(({ value, at }) => rule(value, `M${at} 0V${height}`)),
    rows.map(({ value, at }) => rule(value, `M0 ${at}H${width}`)),
    numbered(columns, 24, width - 12).map(({ value, at }) => number(value, at, height - 9, "middle")),
    numbered(rows, 10, height - 22).map(({ value, at }) => number(value, 4, at, "start")),
  ];
}
