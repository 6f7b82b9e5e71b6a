// Lesson 2: switch constraints on and off, and compare the count 2n − s with the rank.
import { html, nothing } from "lit";
import { load, type Model } from "../../engine/index.js";
import { nth } from "../../figure/geometry.js";
import type { Vector } from "../../figure/view.js";
import { prose } from "../../panels/prose.js";
import { symbol } from "../../panels/symbol.js";
import { Activity, type Sheet } from "./activity.js";
import { extent } from "./marks.js";
import sliderCrank from "./models/slider-crank.vw";
import threeCranks from "./models/three-cranks.vw";
import { fixed, readings, verdict } from "./readings.js";

const CASES: Record<string, { source: string; extent: Vector[] }> = {
  "slider-crank": { source: sliderCrank, extent: extent(-0.5, -0.5, 1.6, 0.6) },
  "three-cranks": { source: threeCranks, extent: extent(-0.5, -0.2, 2.5, 1.2) },
};

/** Each statement that can be switched makes one equation. */
const isSwitch = (line: string) => /^(rod|slider) /.test(line);
const UPRIGHT = "let tilt = 0 m";

export class Switches extends Activity {
  private case!: (typeof CASES)[string];
  private model!: Model;
  private readonly off = new Set<string>();
  private tilted = false;

  protected async prepare() {
    const name = this.getAttribute("case") ?? "";
    if (!CASES[name]) throw new Error(`"${name}" is none of: ${Object.keys(CASES).join(", ")}`);
    this.case = CASES[name];
    await this.assemble();
  }

  private get lines(): string[] {
    return this.case.source.split("\n");
  }

  /** A constraint that is switched off is commented out, so that the other lines keep their numbers. */
  private async assemble(): Promise<void> {
    const text = this.lines.map((line) => (this.off.has(line) ? `# ${line}` : line)).join("\n");
    this.model = await load(this.tilted ? text.replace(UPRIGHT, "let tilt = 0.45 m") : text);
    this.requestUpdate();
  }

  protected sheets(): Sheet[] {
    return [{ model: this.model, extent: this.case.extent }];
  }

  private nameOf(line: string): string {
    const [keyword, from = "", to = ""] = line.split(" ");
    return keyword === "rod" ? this.words.rodNamed(`$${from} ${to}$`) : this.words.trackOf(`$${from}$`);
  }

  /** The pinned points are part of the ground: their equations and coordinates are left out, and cancel in the count. */
  private jacobian() {
    const { rows, columns, values, rank } = this.model.jacobian();
    const line = (row: number) => nth(this.lines, nth(rows, row).line - 1);
    const kept = [...rows.keys()].filter((row) => isSwitch(line(row)));
    const pinned = (column: string) => this.lines.includes(`pin ${column.slice(2)}`);
    return {
      columns: columns.filter((column) => !pinned(column)),
      rows: kept.map((row) => ({
        line: line(row),
        values: nth(values, row).filter((_, i) => !pinned(nth(columns, i))),
      })),
      rank: rank - (rows.length - kept.length),
    };
  }

  protected panel() {
    const { words, off } = this;
    const { rows, columns, rank } = this.jacobian();
    const [count, freedoms] = [columns.length - rows.length, this.model.solve().dof ?? 0];
    const toggle = (text: string, checked: boolean, change: () => void) =>
      html`<label class="switch"><input type="checkbox" .checked=${checked} @change=${() => {
        change();
        void this.assemble();
      }}><span>${prose(text)}</span></label>`;
    const tilt = () => {
      this.tilted = !this.tilted;
    };
    return html`<div class="switches" role="group" aria-label=${words.constraints}>
        ${this.lines.filter(isSwitch).map((line) => toggle(this.nameOf(line), !off.has(line), () => off.delete(line) || off.add(line)))}
        ${this.lines.includes(UPRIGHT) ? toggle(words.tilt, this.tilted, tilt) : nothing}</div>
      ${readings([
        [words.byCount, `${columns.length} − ${rows.length} = ${count}`],
        [words.independent, rank],
        [words.freedoms, freedoms],
      ])}
      ${verdict(count === freedoms ? (freedoms ? words.countHolds : words.locked) : words.countFails)}
      <details><summary>${words.jacobian}</summary>
        <table class="matrix"><thead><tr><td></td>${columns.map((name) => html`<th scope="col">${symbol(name)}</th>`)}</tr></thead>
          <tbody>${rows.map(
            ({ line, values }) => html`<tr><th scope="row">${prose(this.nameOf(line))}</th>
              ${values.map((value) => html`<td class="math">${Math.abs(value) < 1e-9 ? "0" : fixed(value, 2)}</td>`)}</tr>`,
          )}</tbody></table></details>`;
  }
}
