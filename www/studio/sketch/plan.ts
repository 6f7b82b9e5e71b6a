// The points and members of a model's text, and the edits that draw them. Places are in metres, with y up.
import type { Unit } from "../../engine/index.js";
import { distance, distanceToSegment, nth, type Point, pairs } from "../../figure/geometry.js";
import { rounded } from "../../text/quantity.js";
import type { Reading } from "../reading.js";
import { type Line, Script } from "../script.js";

/** Those that books keep for forces and couples are left out. */
const LETTERS = "ABCDEFGHJKLSTUW";
const METRE: Unit = { symbol: "m", factor: 1 };

/** The points of a rod, a beam or a plate, in order. */
export function pointsOf({ words }: Line): string[] {
  return words.slice(1, words.includes("length") ? words.indexOf("length") : undefined);
}

/** The unit that a model's lengths are in. Until there is a length, it is the metre. */
export function lengthUnit({ subject }: Reading): Unit {
  return subject?.scene.points.flat().some(Boolean) ? subject.outline.length : METRE;
}

/** A simple fraction if it is one, so that the answer's formula stays simple. */
function fraction(share: number): string {
  for (let parts = 2; parts <= 24; parts++)
    if (Math.abs(share * parts - Math.round(share * parts)) < 1e-6) return `(${Math.round(share * parts)}/${parts})`;
  return `${rounded(share, 3)}`;
}

export class Plan {
  readonly script: Script;
  readonly places: Map<string, Point>;
  readonly unit: Unit;

  constructor(readonly reading: Reading) {
    const { source, subject } = reading;
    this.script = new Script(source);
    this.places = new Map(subject?.scene.points.map(([x, y], i) => [nth(subject.outline.points, i), [x, y]]));
    // A mass named m hides the metre.
    const unit = lengthUnit(reading);
    this.unit = this.script.about(unit.symbol, "let", "coord").length ? { symbol: "mm", factor: 0.001 } : unit;
  }

  place = (name: string) => this.places.get(name) as Point;

  /** Two places nearer than this are one. */
  private get tolerance(): number {
    return 1e-5 * Math.max(1e-9, ...[...this.places.values()].flat().map(Math.abs));
  }

  get members(): Line[] {
    return this.script.all("rod", "beam", "plate");
  }

  membersAt(name: string): Line[] {
    return this.members.filter((line) => pointsOf(line).includes(name));
  }

  nameAt(at: Point): string | undefined {
    const { tolerance } = this;
    return [...this.places].find(([, place]) => distance(place, at) < tolerance)?.[0];
  }

  /** The straight stretch of a member that passes through a place, by the index of its first point. */
  stretchAt(at: Point): { line: Line; index: number; ends: readonly [string, string] } | undefined {
    const { tolerance } = this;
    return this.members
      .flatMap((line) => pairs(pointsOf(line)).map((ends, index) => ({ line, index, ends })))
      .find(({ ends: [a, b] }) => distanceToSegment(at, this.place(a), this.place(b)) < tolerance);
  }

  length(metres: number): string {
    const value = Math.abs(metres) < this.tolerance ? 0 : rounded(metres / this.unit.factor, 10);
    return value ? `${value} ${this.unit.symbol}`.trim() : "0";
  }

  declaration(name: string, [x, y]: Point): string {
    return `point ${name} = (${this.length(x)}, ${this.length(y)})`;
  }

  /** Whether numbers alone place a point. */
  isPlain(name: string): boolean {
    const declared = (word: string) => this.script.about(word, "let", "coord", "point").length > 0;
    const words = this.script.about(name, "point").flatMap((line) => line.words.slice(2));
    return !words.some((word) => word === "near" || declared(word));
  }

  /** Where formulas place the rest of the figure, a new point must keep up with it. */
  private following(name: string, at: Point, ends: readonly [string, string] | undefined): string {
    const plain = this.declaration(name, at);
    if (!ends) return this.script.all("coord").length ? plain.replace("=", "near") : plain;
    if (ends.every((end) => this.isPlain(end))) return plain;
    const [a, b] = ends;
    const share = distance(this.place(a), at) / distance(this.place(a), this.place(b));
    return `point ${name} = ${a} + ${fraction(share)} (${b} - ${a})`;
  }

  /** The point at a place. If there is none it is made, and joins the member that it lies on. */
  point(at: Point): string {
    const known = this.nameAt(at);
    if (known) return known;
    const name = this.script.fresh((i) => LETTERS.charAt(i % LETTERS.length) + (Math.floor(i / LETTERS.length) || ""));
    const stretch = this.stretchAt(at);
    this.script.add(this.following(name, at, stretch?.ends));
    this.places.set(name, at);
    if (stretch) this.relist(stretch.line, pointsOf(stretch.line).toSpliced(stretch.index + 1, 0, name));
    return name;
  }

  /** The points along a straight stroke, its ends included. */
  along(from: Point, to: Point): string[] {
    for (const end of [from, to]) this.point(end);
    const { tolerance } = this;
    return [...this.places]
      .filter(([, at]) => distanceToSegment(at, from, to) < tolerance)
      .sort(([, a], [, b]) => distance(a, from) - distance(b, from))
      .map(([name]) => name);
  }

  joined(a: string, b: string): boolean {
    return this.membersAt(a).some((line) => pointsOf(line).includes(b));
  }

  private relist(line: Line, points: string[]): void {
    line.rewrite(`${line.keyword} ${points.join(" ")}${line.code.match(/\slength\b.*/)?.[0] ?? ""}`);
  }

  /** Puts these pieces in a member's place. One of a single point is no member. */
  cut(line: Line, ...pieces: string[][]): void {
    const { script } = this;
    const [first, ...others] = pieces.filter((points) => points.length > 1);
    const code = (points: string[]) =>
      `${line.keyword === "plate" && points.length < 3 ? "rod" : line.keyword} ${points.join(" ")}`;
    if (first) line.rewrite(code(first));
    else script.drop(line);
    for (const points of others) script.add(code(points));
  }

  /** Breaks a member where it runs through a point. Tells whether it did run through. */
  split(line: Line, name: string): boolean {
    const points = pointsOf(line);
    const at = points.indexOf(name);
    const inside = line.keyword !== "plate" && at > 0 && at < points.length - 1;
    if (inside) this.cut(line, points.slice(0, at + 1), points.slice(at));
    return inside;
  }

  /** Joins rigidly what meets at a point: two members end to end become one, and anything else is welded. */
  fuse(name: string): void {
    const [older, newer, ...others] = this.membersAt(name);
    if (!older || !newer || this.script.about(name, "weld").length) return;
    const [a, b] = [pointsOf(older), pointsOf(newer)];
    const ends = [a, b].every((points) => points[0] === name || points.at(-1) === name);
    const alike = older.keyword === newer.keyword && older.keyword !== "plate";
    if (others.length || !ends || !alike || b.filter((each) => a.includes(each)).length > 1) {
      this.script.add(`weld ${name}`);
      return;
    }
    const onward = (b[0] === name ? b : b.toReversed()).slice(1);
    this.cut(older, a[0] === name ? [...onward.toReversed(), ...a] : [...a, ...onward]);
    this.script.drop(newer);
  }
}
