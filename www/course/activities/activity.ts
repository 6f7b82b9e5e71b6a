// What the activities share: a frame like the widget's, the page's language, and one figure or two side by side.
import { html, LitElement, nothing, type TemplateResult, unsafeCSS } from "lit";
import { registerMathFont } from "../../element/font.js";
import layoutStyles from "../../element/layout.css";
import type { Model } from "../../engine/index.js";
import { Figure, type FigureState, figureStyles } from "../../figure/index.js";
import controls from "../../panels/controls.css";
import bars from "../../panels/work.css";
import { pageLanguage } from "../../site/language.js";
import { STRINGS } from "../../text/strings.js";
import styles from "./activity.css";
import { Player } from "./player.js";
import { WORDS } from "./words.js";

/** One figure. Of two, each has a caption above it and a reading below. */
export interface Sheet extends Partial<FigureState> {
  model: Model;
  caption?: unknown;
  reading?: unknown;
}

export abstract class Activity extends LitElement {
  static override styles = [figureStyles, ...[layoutStyles, controls, bars, styles].map(unsafeCSS)];

  protected readonly player = new Player(this);
  private readonly figures: Figure[] = [];
  private status: "loading" | "ready" | "failed" | undefined;
  private shown: Sheet[] = [];

  /** Loads the models. */
  protected abstract prepare(): Promise<void>;
  protected abstract sheets(): Sheet[];
  /** The controls and readings beside the figure. */
  protected abstract panel(): TemplateResult | typeof nothing;

  protected get words() {
    return WORDS[pageLanguage()];
  }

  /** The language switch moves the element into the new text, so this is also where a new language is met. */
  override connectedCallback(): void {
    super.connectedCallback();
    this.requestUpdate();
    if (!this.status) void this.begin();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.player.stop();
  }

  private async begin(): Promise<void> {
    this.status = "loading";
    registerMathFont();
    try {
      await this.prepare();
      this.status = "ready";
    } catch (error) {
      console.error(error);
      this.status = "failed";
    }
    this.requestUpdate();
  }

  protected override render() {
    const strings = STRINGS[pageLanguage()];
    this.shown = this.status === "ready" ? this.sheets() : [];
    const sheet = ({ caption, reading }: Sheet, i: number) => {
      this.figures[i] ??= new Figure({ moved: () => this.requestUpdate() });
      return html`<div class="sheet">${caption ? html`<p class="title">${caption}</p>` : nothing}
        <div class="drawing" part="figure">${this.figures[i].element}</div>${reading}</div>`;
    };
    const body = this.shown.length
      ? html`<div class="desk ${this.shown.length > 1 ? "pair flat" : ""}">
          <div class="stage">${this.shown.map(sheet)}</div><div class="side">${this.panel()}</div></div>`
      : html`<p class="waiting">${this.status === "failed" ? strings.noEngine : strings.loading}</p>`;
    return html`<div class="root" lang=${strings.tag}><div class="frame">${body}</div></div>`;
  }

  protected override updated(): void {
    for (const [i, sheet] of this.shown.entries())
      this.figures[i]?.show({ lang: pageLanguage(), gesture: "move", layers: [], ...sheet });
  }
}
