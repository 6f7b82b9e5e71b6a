// Sketching: a palette over a drawing board. Every action is an edit of the text.
import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { segmented } from "../../panels/segmented.js";
import type { Language } from "../../text/language.js";
import { type Reading, read } from "../reading.js";
import { Script } from "../script.js";
import { ACTIONS, ask, type Choices, Misplaced, reword } from "./actions.js";
import { Board } from "./board.js";
import { erase } from "./erase.js";
import { Plan } from "./plan.js";
import { STRINGS } from "./strings.js";
import { firstChoices, SHELVES, TOOLS, type ToolName } from "./tools.js";

export interface SketchHost {
  readonly language: Language;
  readonly source: string;
  edit(source: string): void;
  requestUpdate(): void;
}

export const isBlank = (source: string) =>
  new Script(source).lines.every(({ code, group }) => !code || group === "heading" || group === "given");

const icon = (path: string) =>
  html`<svg class="picture" viewBox="0 0 32 32" aria-hidden="true"><path d=${path} /></svg>`;

export class Sketcher {
  private tool: ToolName = "beam";
  private readonly chosen = new Map<ToolName, Choices>();
  /** Why the last action was not taken. */
  private refusal = "";
  /** Actions wait their turn, since each works from the text that the last one left. */
  private queue = Promise.resolve();
  private waiting = 0;
  readonly board = new Board({
    drawn: (from, to) => {
      const { tool, choices } = this;
      if (!(tool in ACTIONS)) return;
      this.act((plan) => {
        ACTIONS[tool as keyof typeof ACTIONS](plan, from, to, choices);
        // Most problems have one unknown, so the next load is a given again.
        if (choices.unknown) this.chosen.set(tool, { ...choices, unknown: false });
      });
    },
    erased: (part, at) => this.act((plan) => erase(plan, part, at)),
    asked: (option) => this.act((plan) => ask(plan, option)),
  });

  constructor(private readonly host: SketchHost) {}

  get busy(): boolean {
    return this.waiting > 0;
  }

  private get strings() {
    return STRINGS[this.host.language];
  }

  private get choices(): Choices {
    return this.chosen.get(this.tool) ?? firstChoices(TOOLS[this.tool]);
  }

  private act(change: (plan: Plan) => unknown): void {
    const { host } = this;
    const attempt = async () => {
      const plan = new Plan(await read(host.source, host.language));
      if (!plan.reading.subject && !isBlank(host.source)) return this.strings.unreadable;
      await change(plan);
      const { subject, report, source } = await read(`${plan.script}`, host.language);
      if (!subject && !isBlank(source)) return report.diagnostics[0]?.message.replaceAll("`", "") ?? "";
      host.edit(source);
      return "";
    };
    this.waiting++;
    host.requestUpdate();
    this.queue = this.queue.then(async () => {
      this.refusal = await attempt().catch((error) => {
        if (error instanceof Misplaced) return this.strings.misplaced[error.reason];
        reportError(error);
        return "";
      });
      this.waiting--;
      host.requestUpdate();
    });
  }

  take(tool: ToolName): void {
    this.tool = tool;
    this.refusal = "";
    this.host.requestUpdate();
  }

  private choose(change: Partial<Choices>): void {
    this.chosen.set(this.tool, { ...this.choices, ...change });
    this.host.requestUpdate();
  }

  private renderChoices() {
    const { strings, choices, tool } = this;
    const { directions, size } = TOOLS[tool];
    const input = (event: Event) => event.target as HTMLInputElement;
    const check = (name: "unknown" | "triangular") =>
      html`<label><input type="checkbox" .checked=${live(choices[name])}
        @change=${(event: Event) => this.choose({ [name]: input(event).checked })}>${strings[name]}</label>`;
    const sign = (direction: string) => {
      const [symbol, name] = strings.directions[direction] ?? [];
      return html`<span aria-hidden="true" title=${name ?? ""}>${symbol}</span><span class="unseen">${name}</span>`;
    };
    return html`
      ${directions ? segmented(strings.direction, directions, choices.direction, sign, (direction) => this.choose({ direction })) : nothing}
      ${
        size
          ? html`<input class="size" aria-label=${strings.size} .value=${live(choices.size)} ?disabled=${choices.unknown}
              spellcheck="false" @input=${(event: Event) => this.choose({ size: input(event).value })}>${check("unknown")}`
          : nothing
      }
      ${tool === "load" ? check("triangular") : nothing}`;
  }

  private renderWords({ subject }: Reading) {
    if (!subject) return html`<p class="veil">${this.strings.figureFirst}</p>`;
    const field = (keyword: "title" | "statement", lang: Language) => {
      const change = ({ target }: Event) => {
        const { value } = target as HTMLTextAreaElement;
        this.act((plan) => reword(plan, keyword, { ...plan.reading.subject?.outline[keyword], [lang]: value }));
      };
      return html`<label>${this.strings[keyword][lang]}
        <textarea lang=${lang} rows=${keyword === "title" ? 1 : 5}
          .value=${subject.outline[keyword][lang] ?? ""} @change=${change}></textarea></label>`;
    };
    return html`<div class="wording">
      ${field("title", "en")}${field("title", "zh")}${field("statement", "en")}${field("statement", "zh")}
    </div>`;
  }

  render(reading: Reading) {
    const { strings, tool, board } = this;
    const blank = isBlank(reading.source);
    const obstacle = reading.subject?.outline.space
      ? strings.space
      : reading.subject || blank
        ? ""
        : strings.unreadable;
    if (!obstacle) board.show(reading, tool, this.host.language);
    board.element.ariaLabel = strings.board;
    const button = (name: ToolName) =>
      html`<button class="pick ${TOOLS[name].role ?? ""}" aria-pressed=${name === tool} @click=${() => this.take(name)}>
        ${icon(TOOLS[name].icon)}${strings.tools[name][0]}
      </button>`;
    const corner = (path: string, name: string, press: () => void) =>
      html`<button aria-label=${name} title=${name} @click=${press}>${icon(path)}</button>`;
    return html`
      <div class="palette" role="group" aria-label=${strings.palette}>
        ${SHELVES.map((shelf) => html`<div class="shelf">${shelf.map(button)}</div>`)}
      </div>
      <div class="choices-row">
        <p class=${this.refusal ? "advice refusal" : "advice"} role="status">${this.refusal || strings.tools[tool][1]}</p>
        ${this.renderChoices()}
      </div>
      <div class="sheet">
        <div ?inert=${!!obstacle || tool === "words"}>
          ${board.element}
          <div class="zoom">
            ${corner("M16 8V24M8 16H24", strings.zoomIn, () => board.zoom(1.5))}${corner("M8 16H24", strings.zoomOut, () => board.zoom(1 / 1.5))}
            ${corner("M7 13V7h6M19 7h6v6M25 19v6h-6M13 25H7v-6", strings.fit, () => board.fit())}
          </div>
        </div>
        ${tool === "words" ? this.renderWords(reading) : obstacle ? html`<p class="veil">${obstacle}</p>` : nothing}
      </div>`;
  }
}
