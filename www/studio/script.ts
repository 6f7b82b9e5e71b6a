// A model's text as lines that can be added, changed and dropped, leaving the rest as its author wrote it.
import { GROUPS, type Group, groupOf, NAME, QUOTED } from "./vocabulary.js";

const TEXT_OR_REMARK = new RegExp(`${QUOTED.source}|#.*`, "gu");
const NAMES = new RegExp(NAME, "gu");

export class Line {
  constructor(public text: string) {}

  /** Without quoted texts and remarks. */
  get code(): string {
    return this.text.replace(TEXT_OR_REMARK, " ").trim();
  }

  get words(): string[] {
    return this.code.match(NAMES) ?? [];
  }

  get keyword(): string {
    return this.words[0] ?? "";
  }

  get group(): Group | undefined {
    return groupOf(this.keyword);
  }

  /** Keeps the line's indent and remark. */
  rewrite(code: string): void {
    const remark = this.text.match(TEXT_OR_REMARK)?.find((each) => each.startsWith("#"));
    this.text = `${this.text.match(/^\s*/)?.[0]}${code}${remark ? ` ${remark}` : ""}`;
  }
}

export class Script {
  lines: Line[];

  constructor(source: string) {
    this.lines = source.split("\n").map((text) => new Line(text));
  }

  toString(): string {
    return this.lines.map(({ text }) => text).join("\n");
  }

  all(...keywords: string[]): Line[] {
    return this.lines.filter(({ keyword }) => keywords.includes(keyword));
  }

  /** The statements of these kinds whose first word after the keyword is `name`. */
  about(name: string, ...keywords: string[]): Line[] {
    return this.all(...keywords).filter(({ words }) => words[1] === name);
  }

  /** The first of the names that the text does not use. */
  fresh(name: (attempt: number) => string): string {
    const taken = new Set(this.lines.flatMap(({ words }) => words));
    for (let attempt = 0; ; attempt++) if (!taken.has(name(attempt))) return name(attempt);
  }

  /** Adds a statement at the end of its paragraph, which it starts if need be. */
  add(text: string): Line {
    const line = new Line(text);
    const rank = ({ group }: Line) => (group ? GROUPS.indexOf(group) : Infinity);
    const own = this.lines.findLastIndex(({ group }) => group === line.group);
    const last = own >= 0 ? own : this.lines.findLastIndex((each) => rank(each) < rank(line));
    const before = own < 0 && last >= 0 ? [new Line("")] : [];
    const after = own < 0 && this.lines[last + 1]?.text.trim() ? [new Line("")] : [];
    this.lines.splice(last + 1, 0, ...before, line, ...after);
    return line;
  }

  /** Drops lines, and the gap that a whole paragraph leaves. */
  drop(...lines: Line[]): void {
    for (const line of lines) {
      const at = this.lines.indexOf(line);
      const gap = [at - 1, at + 1].every((i) => this.lines[i]?.text.trim() === "");
      if (at >= 0) this.lines.splice(at, gap ? 2 : 1);
    }
  }
}
