// The studio: a sketch and a text that are one model, the widget that students will see, and the ways to hand it out.
import { html, LitElement, nothing, unsafeCSS } from "lit";
import { state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import layoutStyles from "../element/layout.css";
import { MODES } from "../export/index.js";
import { figureStyles } from "../figure/index.js";
import controls from "../panels/controls.css";
import { download } from "../panels/download.js";
import { segmented } from "../panels/segmented.js";
import { onEachLanguage, pageLanguage } from "../site/language.js";
import { inLanguage, type Language } from "../text/language.js";
import { type Draft, drafts, keep, newDraft } from "./drafts.js";
import { type Fix, fixesFor } from "./editor/fixes.js";
import { Editor, redo, undo } from "./editor/index.js";
import { renderMistakes } from "./editor/mistakes.js";
import { Library, requested } from "./library.js";
import { diagnose, type Reading, read } from "./reading.js";
import { Share } from "./share.js";
import { isBlank, Sketcher } from "./sketch/index.js";
import { STRINGS } from "./strings.js";
import dialogStyles from "./styles/dialogs.css";
import editorStyles from "./styles/editor.css";
import sketchStyles from "./styles/sketch.css";
import studioStyles from "./styles/studio.css";

/** Typing is read once the hand has rested this long, in milliseconds. */
const PAUSE = 400;

export class Studio extends LitElement {
  static override styles = [
    figureStyles,
    ...[layoutStyles, controls, studioStyles, sketchStyles, editorStyles, dialogStyles].map(unsafeCSS),
  ];

  @state() language: Language = pageLanguage();
  @state() mode: (typeof MODES)[number] = "explore";
  @state() notice: ((strings: typeof STRINGS.en) => string) | undefined;
  @state() private reading: Reading | undefined;
  @state() private fixes: Fix[][] = [];
  /** The last text that had a figure. It stays in sight while a line is half typed. */
  @state() private drawn: string | undefined;
  draft: Draft = newDraft("");

  private pause: ReturnType<typeof setTimeout> | undefined;
  private readonly editor = new Editor((typed) => this.changed(typed));
  private readonly sketcher = new Sketcher(this);
  private readonly library = new Library(this);
  private readonly share = new Share(this);

  get source(): string {
    return this.editor.source;
  }

  get strings() {
    return STRINGS[this.language];
  }

  titleOf({ title }: Draft): string {
    return inLanguage(title, this.language) || this.strings.untitled;
  }

  edit(source: string): void {
    this.editor.replace(source);
  }

  async open(draft: Draft): Promise<void> {
    Object.assign(this, { draft, drawn: undefined, notice: undefined });
    this.editor.open(draft.source);
    this.sketcher.take(draft.source ? "move" : "beam");
    await this.reread();
    await this.updateComplete;
    this.sketcher.board.fit();
  }

  protected override async firstUpdated(): Promise<void> {
    this.editor.view.setRoot(this.renderRoot as ShadowRoot);
    const asked = await requested().catch(() => null);
    const known = drafts().find(({ source }) => asked == null || source === asked);
    await this.open(known ?? newDraft(asked ?? ""));
    if (asked === null) this.notice = (strings) => strings.notFetched;
    onEachLanguage(() => {
      this.language = pageLanguage();
      this.editor.speak(this.language);
      void this.reread();
    });
  }

  private changed(typed: boolean): void {
    this.save();
    this.requestUpdate();
    clearTimeout(this.pause);
    this.pause = setTimeout(() => this.reread(), typed ? PAUSE : 0);
  }

  private save(): void {
    this.draft.source = this.source;
    if (!keep(this.draft)) this.notice = (strings) => strings.notKept;
  }

  private async reread(): Promise<void> {
    const { source } = this;
    const reading = await read(source, this.language);
    // Having no points yet is no mistake here.
    const [empty] = await diagnose("", this.language);
    const mistakes = reading.report.diagnostics.filter(({ message }) => message !== empty?.message);
    const fixes = mistakes.length ? await fixesFor(source) : [];
    if (source !== this.source) return;
    this.reading = { ...reading, report: { ...reading.report, diagnostics: mistakes } };
    this.fixes = fixes;
    if (reading.subject || isBlank(source)) this.drawn = reading.subject && source;
    this.draft.title = reading.subject?.outline.title ?? this.draft.title;
    this.editor.mark(mistakes, fixes);
    this.save();
  }

  /** The editor has these keys itself; the sketch gets them here. */
  private key(event: KeyboardEvent): void {
    const typing = (event.target as Element).closest("input, textarea, dialog, virtual-work");
    const key = (event.ctrlKey || event.metaKey) && !event.defaultPrevented && event.key.toLowerCase();
    if (key === "s") this.download();
    else if (key === "z" && !typing) (event.shiftKey ? redo : undo)(this.editor.view);
    else if (key === "y" && !typing) redo(this.editor.view);
    else return;
    event.preventDefault();
  }

  private download(): void {
    download(new Blob([this.source]), `${this.titleOf(this.draft)}.vw`);
  }

  private renderBar() {
    const { strings, editor, reading } = this;
    return html`<div class="bar">
      <button @click=${() => this.open(newDraft(""))}>${strings.blank}</button>
      <button @click=${() => this.library.show()}>${strings.open}</button>
      <button ?disabled=${!reading?.source.trim()} @click=${this.download}>${strings.save}</button>
      <button class="apart" ?disabled=${!editor.canUndo} @click=${() => undo(editor.view)}>${strings.undo}</button>
      <button ?disabled=${!editor.canRedo} @click=${() => redo(editor.view)}>${strings.redo}</button>
      <button class="primary" ?disabled=${!reading?.subject} @click=${() => this.share.show()}>${strings.share}</button>
    </div>`;
  }

  private renderPreview() {
    const { strings, drawn, mode, language } = this;
    if (drawn === undefined)
      return html`<div class="welcome">
        <ol>${strings.welcome.map((step) => html`<li>${step}</li>`)}</ol>
        <button @click=${() => this.library.show()}>${strings.fromGallery}</button>
      </div>`;
    const script = html`<script type="text/virtual-work" .text=${drawn}></script>`;
    // A trial of the quiz starts afresh, and leaves no progress behind.
    const widget = html`<virtual-work lang=${language} mode=${mode} quiz-state="" class=${this.reading?.subject ? "" : "stale"}>${script}</virtual-work>`;
    return keyed(this.draft, widget);
  }

  protected override render() {
    const { strings, reading, editor } = this;
    const choose = (mode: Studio["mode"]) => {
      this.mode = mode;
    };
    // Where there is a figure, the widget itself says what is wrong.
    const mistakes = reading && !reading.subject ? renderMistakes(reading, this.fixes, editor, strings) : nothing;
    return html`<div class="root" lang=${strings.tag} @keydown=${this.key}><div class="studio" aria-busy=${this.sketcher.busy || reading?.source !== this.source}>
      ${this.renderBar()}
      ${this.notice ? html`<p class="notice" role="alert">${this.notice(strings)}</p>` : nothing}
      <div class="bench">
        <details class="card" open>
          <summary>${strings.sketch}</summary>
          ${reading ? this.sketcher.render(reading) : nothing}
        </details>
        <section class="card text">
          <h2>${strings.text}</h2>
          ${editor.view.dom}
        </section>
      </div>
      <section class="preview">
        <div class="caption-row">
          <h2>${strings.preview}</h2>
          ${segmented(strings.mode, MODES, this.mode, (mode) => strings.modes[mode], choose)}
        </div>
        ${mistakes}${this.renderPreview()}
      </section>
      ${this.library.render()}${this.share.render()}
    </div></div>`;
  }
}
