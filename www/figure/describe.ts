/** The figure in words, for those who cannot see it. */
import type { SceneLoad } from "../engine/index.js";
import type { Subject } from "./draw/drawing.js";
import { nth, TURN } from "./geometry.js";
import { plain } from "./labels/typeset.js";
import type { Language } from "./state.js";
import { STRINGS } from "./strings.js";
import type { Vector } from "./view.js";

/** A list longer than this is cut short: nobody listens to fifty bars. */
const LONGEST_LIST = 16;

const letters = ({ outline }: Subject, points: readonly number[]) =>
  points.map((point) => plain(nth(outline.points, point))).join("");

function ownPoints({ scene }: Subject, index: number): number[] {
  const { kind, points } = nth(scene.bodies, index);
  return kind === "wheel" ? points.slice(0, 1) : points;
}

/** The name of a body, a joint, a spring or a particle: "rod AB", "固定铰支座 A". */
export function nameOf(subject: Subject, part: string, lang: Language): string {
  const { scene, survey } = subject;
  const [group, index] = [part.split(":")[0], Number(part.split(":")[1])];
  const named = (kind: string, points: readonly number[]) =>
    (STRINGS[lang].parts[kind] ?? "%").replace("%", () => letters(subject, points));
  if (group === "point") return named("particle", [index]);
  if (group === "body") return named(nth(scene.bodies, index).kind, ownPoints(subject, index));
  const item = group === "load" ? nth(scene.loads, index) : nth(scene.joints, index);
  if (item.kind === "cord") return named("cord", item.ends);
  if (item.kind === "mesh")
    return named(
      "mesh",
      item.bodies.flatMap((body) => ownPoints(subject, body)),
    );
  if ("points" in item) {
    const guise = item.kind === "general" && survey.guises.find(({ joint }) => joint === index)?.kind;
    return named(guise === "curve" || guise === "surface" ? guise : item.kind, item.points);
  }
  return named(
    item.kind,
    "point" in item && item.point != null ? [item.point] : "body" in item ? ownPoints(subject, item.body) : [],
  );
}

function directionOf([x, y, z]: Vector, space: boolean, lang: Language): string {
  const { directions, oblique } = STRINGS[lang];
  if (space) return Math.abs(z) > 0.999 ? nth(directions, z > 0 ? 2 : 6) : oblique;
  const quarters = (Math.atan2(y, x) / TURN) * 4;
  const square = Math.abs(quarters - Math.round(quarters)) < 1e-3;
  return nth(directions, square ? 2 * Math.round(quarters) : 2 * Math.floor(quarters) + 1);
}

export function loadText(subject: Subject, load: SceneLoad, index: number, lang: Language): string[] {
  const words = STRINGS[lang];
  const direction = "direction" in load ? directionOf(load.direction, subject.outline.space, lang) : "";
  if (load.kind === "spread") {
    return [words.spread([...new Set(load.labels)].map(plain).join(" – "), letters(subject, load.points), direction)];
  }
  const label = plain(load.label);
  if (load.kind === "force" && load.points[0] !== load.points[1])
    return [words.weight(label, letters(subject, load.points))];
  if (load.kind === "force") return [words.force(label, letters(subject, [load.points[0]]), direction)];
  if (load.kind === "couple") return [words.couple(label, nameOf(subject, `body:${load.body}`, lang), load.ccw)];
  if (load.kind === "mass") return [words.mass(label, letters(subject, [load.point]))];
  return load.kind === "inertia" ? [] : [nameOf(subject, `load:${index}`, lang)];
}

export function describe(subject: Subject, lang: Language, discreet = false): string {
  const { outline, scene } = subject;
  const words = STRINGS[lang];
  const attached = new Set([
    ...scene.bodies.flatMap((body) => body.points),
    ...scene.joints.flatMap((joint) => (joint.kind === "pin" ? [joint.point] : [])),
  ]);
  const particles = [...scene.points.keys()].filter((point) => !attached.has(point)).map((point) => `point:${point}`);
  const short = <T>(items: readonly T[], word: (item: T) => string | string[]) =>
    items.length > LONGEST_LIST + 1
      ? [...items.slice(0, LONGEST_LIST).flatMap(word), words.more(items.length - LONGEST_LIST)]
      : items.flatMap(word);
  const loads = [...scene.loads.entries()].filter(([, load]) => load.kind !== "inertia");
  const lists = [
    short([...scene.bodies.map((_, i) => `body:${i}`), ...particles], (part) => nameOf(subject, part, lang)),
    short([...scene.joints.keys()], (i) => nameOf(subject, `joint:${i}`, lang)),
    short(loads, ([i, load]) => loadText(subject, load, i, lang)),
  ];
  const { release } = scene;
  const cut =
    release?.point != null && release.kind !== "support"
      ? words.sectionAt(letters(subject, [release.point]))
      : undefined;
  return words.sentences([
    ...(discreet ? [] : [words.system(outline.space, outline.freedoms.length)]),
    ...lists.flatMap((items, i) => (items.length ? [words.list(nth(words.headings, i), items)] : [])),
    ...(release ? [words.released(cut ?? nameOf(subject, release.part, lang), plain(release.label))] : []),
  ]);
}
