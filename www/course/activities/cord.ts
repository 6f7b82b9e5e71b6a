// Lesson 1: a rod holds the bob on its circle; a cord only keeps it from going outside.
import { html } from "lit";
import { load, type Model } from "../../engine/index.js";
import type { Drawing } from "../../figure/draw/drawing.js";
import { norm, ORIGIN, type Vector } from "../../figure/view.js";
import { segmented } from "../../panels/segmented.js";
import { Activity, type Sheet } from "./activity.js";
import { extent, markCircle, markLine } from "./marks.js";
import onRod from "./models/on-rod.vw";
import withinReach from "./models/within-reach.vw";
import { classOf, equationCard, fixed, indexOf, placeOf, valueIn, verdict } from "./readings.js";

const onCord = onRod.replace("rod O M", "cord O to M");

/** A curve of about this length from the origin to `end`, bowed downwards. It is a picture of slackness, no more. */
function sagging(end: Vector, length: number): Vector[] {
  const chord = norm(end);
  const sag = Math.min(Math.sqrt(Math.max(0, (3 * chord * (length - chord)) / 8)) * 1.1, length / 2);
  const side = (end[0] < 0 ? -sag : sag) / chord;
  return Array.from({ length: 25 }, (_, i) => {
    const [along, bow] = [i / 24, 4 * side * (i / 24) * (1 - i / 24)];
    return [along * end[0] + bow * end[1], along * end[1] - bow * end[0], 0];
  });
}

export class Cord extends Activity {
  private kind: "rod" | "cord" = "rod";
  /** The engine takes a cord as taut, so the bob that is dragged is a free one whose reach is limited. */
  private models!: { rod: Model; cord: Model; taut: Model };

  protected async prepare() {
    this.models = { rod: await load(onRod), cord: await load(withinReach), taut: await load(onCord) };
  }

  protected sheets(): Sheet[] {
    const model = this.models[this.kind];
    const length = valueIn(model, "l");
    const annotate = (drawing: Drawing) => {
      markCircle(drawing, ORIGIN, length);
      if (this.kind === "cord") markLine(drawing, "structure", "cord", sagging(placeOf(model, "M"), length));
      return undefined;
    };
    return [{ model, annotate, extent: extent(-1.1 * length, -1.1 * length, 1.1 * length, 1.1 * length) }];
  }

  private swap(kind: "rod" | "cord"): void {
    const [from, to] = [this.models[this.kind], this.models[kind]];
    to.set("phi", valueIn(from, "phi"));
    to.drag(indexOf(to, "M"), ...placeOf(from, "M"));
    this.kind = kind;
    this.requestUpdate();
  }

  protected panel() {
    const { words, kind, models } = this;
    const [square, limit] = [norm(placeOf(models[kind], "M")) ** 2, valueIn(models[kind], "l") ** 2];
    const slack = square < limit * 0.999;
    const numbers = `${fixed(square)} ${slack ? "<" : "="} ${fixed(limit)} m²`;
    const card =
      kind === "rod"
        ? equationCard(words, "x^2 + y^2 = l^2", numbers, classOf(models.rod, onRod, "rod"))
        : equationCard(words, "x^2 + y^2 ≤ l^2", numbers, classOf(models.taut, onCord, "cord"));
    return html`<div>${segmented(
      words.heldBy,
      ["rod", "cord"] as const,
      kind,
      (each) => words[each],
      (each) => this.swap(each),
    )}</div>
      ${card}${verdict(kind === "rod" ? words.onCircle : slack ? words.slack : words.taut)}`;
  }
}
