/** The supports, bars and sections that can be released: a button on each, and a menu where there is a choice. */
import type { ReleaseOption } from "../../engine/index.js";
import { nameOf } from "../describe.js";
import type { Drawing } from "../draw/drawing.js";
import { best, between, clamp, distance, grouped, nth, type Point, step } from "../geometry.js";
import { Keyed, patch } from "../render.js";
import type { Obstacle } from "../sketch.js";
import type { Language } from "../state.js";
import { STRINGS } from "../strings.js";
import { overlay, position } from "./overlay.js";

export interface Target {
  key: string;
  part: string;
  at: Point;
  options: ReleaseOption[];
}

/** Where the button of an option could go, the best first. */
function placesOf(drawing: Drawing, { part, point, force }: ReleaseOption, pieces: readonly Obstacle[]): Point[] {
  if (point != null && force !== "tension") {
    const [at, out] = [drawing.at(point), drawing.supports.get(point)];
    return part.startsWith("joint") && out
      ? (drawing.holds(point, "clamp") ? [2, 14, 26] : [20, 28, 36]).map((by) => step(at, out, by))
      : [at];
  }
  const { a, b } = best(pieces, (piece) => -distance(piece.a, piece.b));
  return [0.5, 0.35, 0.65, 0.25, 0.75].map((share) => between(a, b, share));
}

/** Buttons must not overlap, so options that fall on one place share a button. */
export function targetsOf(drawing: Drawing, zoom: number): Target[] {
  const targets: Target[] = [];
  const pieces = grouped(drawing.sketch.obstacles, ({ owner }) => owner.part);
  const onPoint = (option: ReleaseOption) => Number(!option.part.startsWith("joint") && option.force !== "tension");
  for (const option of [...drawing.survey.releases].sort((a, b) => onPoint(b) - onPoint(a))) {
    const key = `${option.part}@${option.point}`;
    const places = placesOf(drawing, option, pieces.get(option.part) ?? []);
    const blocking = (at: Point) => targets.find((target) => distance(target.at, at) * zoom < 25);
    const free = places.find((at) => !blocking(at));
    const target = targets.find((each) => each.key === key) ?? (free ? undefined : blocking(nth(places, 0)));
    if (target) target.options.push(option);
    else targets.push({ key, part: option.part, at: free as Point, options: [option] });
  }
  return targets;
}

export class Targets {
  private readonly buttons: Keyed<HTMLButtonElement>;
  private readonly menu = document.createElement("div");
  private opener: HTMLElement | undefined;
  private clicks = new Map<Target, () => void>();

  constructor(
    private readonly host: HTMLElement,
    private readonly release: (question: string) => void,
  ) {
    const layer = overlay(host);
    this.buttons = new Keyed(layer, () => document.createElement("button"));
    this.menu.className = "choices";
    host.append(this.menu);
    this.menu.addEventListener("keydown", (event) => this.key(event));
    this.menu.addEventListener("focusout", ({ relatedTarget }) => {
      if (relatedTarget && !this.menu.contains(relatedTarget as Node)) this.close();
    });
  }

  show(targets: readonly Target[], drawing: Drawing, lang: Language, zoom: number): void {
    const words = STRINGS[lang];
    const describe = ({ part, point, force, side }: ReleaseOption) =>
      words.releaseOption(
        force,
        point == null || force === "tension" ? nameOf(drawing, part, lang) : drawing.name(point),
        !side ? 0 : Math.abs(side[0]) > 0.3 ? 1 - Math.sign(side[0]) : 2 - Math.sign(side[1]),
        part.startsWith("joint"),
      );
    this.clicks.clear();
    if (!targets.length) this.close();
    this.buttons.update(targets, (button, target) => {
      const { options, part, at } = target;
      const [first, several] = [nth(options, 0), options.length > 1];
      const place =
        first.point == null || part.startsWith("joint")
          ? nameOf(drawing, part, lang)
          : words.sectionAt(drawing.name(first.point));
      const label = words.release(several ? place : describe(first));
      patch(button, {
        type: "button",
        class: "target",
        "data-part": part,
        "aria-label": label,
        title: label,
        "aria-haspopup": several ? "true" : undefined,
      });
      position(button, at, zoom);
      button.onclick = () =>
        several
          ? this.open(
              button,
              options.map((option) => [describe(option), option.question]),
              at,
              zoom,
            )
          : this.release(first.question);
      this.clicks.set(target, () => button.click());
    });
  }

  /** A click on the drawing of a part, beside its button, counts as one on the nearest button of that part. */
  clickOn(part: string | undefined, at: Point): void {
    const own = [...this.clicks].filter(([target]) => target.options.some((option) => option.part === part));
    if (own.length) best(own, ([target]) => distance(target.at, at))[1]();
    else this.close();
  }

  private open(opener: HTMLElement, choices: [string, string][], [x, y]: Point, zoom: number): void {
    const again = this.opener === opener;
    this.close();
    if (again) return;
    this.opener = opener;
    opener.setAttribute("aria-expanded", "true");
    for (const [text, question] of choices) {
      const button = this.menu.appendChild(document.createElement("button"));
      button.type = "button";
      button.textContent = text;
      button.onclick = () => {
        this.close(true);
        this.release(question);
      };
    }
    const { offsetWidth, offsetHeight } = this.menu;
    const left = x * zoom + 16 + offsetWidth < this.host.clientWidth ? x * zoom + 16 : x * zoom - 16 - offsetWidth;
    this.menu.style.left = `${Math.max(0, left)}px`;
    this.menu.style.top = `${Math.max(0, clamp(y * zoom - offsetHeight / 2, 0, this.host.clientHeight - offsetHeight))}px`;
    this.menu.querySelector("button")?.focus();
  }

  private close(refocus = false): void {
    const { opener } = this;
    if (!opener) return;
    this.opener = undefined;
    opener.removeAttribute("aria-expanded");
    if (refocus) opener.focus();
    this.menu.replaceChildren();
  }

  private key(event: KeyboardEvent): void {
    const item = event.target as HTMLElement;
    if (event.key === "Escape") this.close(true);
    else if (event.key === "ArrowDown")
      ((item.nextElementSibling ?? this.menu.firstElementChild) as HTMLElement).focus();
    else if (event.key === "ArrowUp")
      ((item.previousElementSibling ?? this.menu.lastElementChild) as HTMLElement).focus();
    else return;
    event.preventDefault();
    event.stopPropagation();
  }
}
