import { html, LitElement, nothing, type PropertyValues, unsafeCSS } from "lit";
import { property, state } from "lit/decorators.js";
import { load, type Model } from "../engine/index.js";
import { start } from "../engine/instance.js";
import { figureStyles } from "../figure/index.js";
import controls from "../panels/controls.css";
import { renderDiagnostics } from "../panels/diagnostics.js";
import panels from "../panels/panels.css";
import { type Host, Session } from "../panels/session.js";
import { type Language, languageOf } from "../text/language.js";
import { STRINGS } from "../text/strings.js";
import { registerMathFont } from "./font.js";
import layoutStyles from "./layout.css";
import { renderWidget } from "./layout.js";
import { exampleSource, Failure, fetchedSource, inlineSource } from "./source.js";

/**
 * A figure to take hold of, with its answers, its balance of work, its worked solution and its plots.
 * The model comes from `example`, from `src`, or from a `<script type="text/virtual-work">` inside.
 *
 * @fires vw-ready - The figure is drawn and can be dragged. Fired again for each new model.
 * @fires vw-error - There is no figure to draw. `detail.messages` says why.
 * @fires vw-change - The user has changed the pose, a given or the release. `detail.report` is the new report.
 * @fires vw-step - The user has gone to another step, `detail.step`.
 *
 * @csspart frame, title, statement, tools, figure, gestures, answers, tabs, panel, diagnostics
 *
 * @cssprop --vw-structure, --vw-body, --vw-construction, --vw-force, --vw-reaction, --vw-virtual - The roles' colours.
 * @cssprop --vw-paper, --vw-text, --vw-accent, --vw-border, --vw-highlight, --vw-fault - The other colours.
 * @cssprop --vw-font, --vw-font-size, --vw-radius, --vw-figure-height, --vw-sticky-top
 */
export class VirtualWork extends LitElement implements Host {
  static override styles = [figureStyles, ...[layoutStyles, controls, panels].map(unsafeCSS)];

  /** The name of a built-in model. */
  @property() example: string | null = null;
  /** The address of a `.vw` file. */
  @property() src: string | null = null;
  /** `light` or `dark`. The system's, if left out. */
  @property() theme: string | null = null;
  /** `figure` shows the figure alone. `explore`, the default, adds the panels; `steps` opens them on the solution. */
  @property() mode: string | null = null;
  /** The panel that is open at first: `values`, `work`, `solution` or `plots`. */
  @property() tab: string | null = null;
  /** The name of the question that is in hand at first. */
  @property() question: string | null = null;
  /** The step of the worked solution, from 1, or `all`. It follows the user. */
  @property({ reflect: true }) step: string | null = null;
  /** The method of the worked solution. It follows the user. */
  @property({ reflect: true }) method: string | null = null;

  /** @internal That of the nearest `lang` attribute. */
  @state() language: Language = "en";
  @state() private inline: string | undefined;
  /** A model with a figure, one without (it has only its diagnostics), or why there is no model. */
  @state() private content: Session | { model: Model; source: string } | Failure | undefined;
  @state() private announcement = "";

  private loads = 0;
  private readonly observer = new MutationObserver(() => this.readPage());

  /** The engine's model, once it is loaded. After changing it, call `refresh()`. */
  get model(): Model | undefined {
    return this.content instanceof Failure ? undefined : this.content?.model;
  }

  /** Shows the model as it now is. */
  refresh(): void {
    this.session?.refresh();
  }

  /** @internal */
  announce(text: string): void {
    this.announcement = text;
  }

  /** @internal */
  emit(type: string, detail?: object): void {
    this.dispatchEvent(new CustomEvent(type, { bubbles: true, composed: true, detail }));
  }

  private get session(): Session | undefined {
    return this.content instanceof Session ? this.content : undefined;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.observer.observe(document, { subtree: true, attributeFilter: ["lang"] });
    this.observer.observe(this, { subtree: true, attributeFilter: ["lang"], childList: true, characterData: true });
    this.readPage();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.observer.disconnect();
    this.session?.motion.stop();
  }

  private readPage(): void {
    this.language = languageOf((this.closest("[lang]") ?? document.documentElement).getAttribute("lang"));
    this.inline = inlineSource(this);
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (["example", "src", "inline"].some((name) => changed.has(name))) void this.open();
    if (changed.has("question") && this.question) this.session?.chooseQuestion(this.question);
    if (changed.has("language")) this.session?.refresh();
    if (changed.has("mode") || changed.has("tab")) this.session?.openMode();
  }

  private async open(): Promise<void> {
    const ticket = ++this.loads;
    const content = await this.read().catch((error) => {
      if (error instanceof Failure) return error;
      console.error(error);
      return new Failure((strings) => strings.noEngine);
    });
    if (ticket !== this.loads) return;
    this.session?.motion.stop();
    this.content = content;
    await this.updateComplete;
    if (!(content instanceof Session)) return this.emit("vw-error", { messages: this.faults().map((f) => f.message) });
    this.emit("vw-ready");
    // Only now, so that neither competes with the first figure for the link.
    content.loadPanels();
    registerMathFont();
  }

  private async read() {
    const source = this.example
      ? await exampleSource(this.example)
      : this.src
        ? await fetchedSource(this.src)
        : this.inline;
    if (source === undefined) throw new Failure((strings) => strings.noModel);
    const model = await load(source);
    const outline = model.outline();
    return outline ? new Session(this, model, source, outline) : { model, source };
  }

  private faults() {
    const { content, language } = this;
    if (content instanceof Failure) return [{ message: content.message(STRINGS[language]) }];
    return content?.model.solve(language).diagnostics ?? [];
  }

  protected override render() {
    const { content, session, language } = this;
    const strings = STRINGS[language];
    const body = session
      ? renderWidget(session)
      : content
        ? renderDiagnostics(this.faults(), "source" in content ? content.source : "", strings, strings.cannotDraw)
        : html`<p class="loading">${strings.loading}</p>`;
    return html`<div class="root" lang=${strings.tag} data-theme=${this.theme?.toLowerCase() ?? nothing}
        @keydown=${keepKey} @fullscreenchange=${() => this.requestUpdate()}>
      <div class="frame" part="frame" role="group" aria-label=${session?.title ?? strings.product}>${body}</div>
      <div class="unseen" role="status">${this.announcement}</div>
    </div>`;
  }

  protected override updated(): void {
    this.session?.draw();
  }
}

/** Slide shows listen for keys on the document, and cannot tell that the focus is on a control in a shadow root. */
function keepKey(event: KeyboardEvent): void {
  if (!event.ctrlKey && !event.metaKey && event.key !== "Tab" && event.key !== "Escape") event.stopPropagation();
}

/** Registers the element, on an engine that starts from `wasm`. */
export function define(wasm: Promise<Response | BufferSource>): void {
  start(wasm);
  if (!customElements.get("virtual-work")) customElements.define("virtual-work", VirtualWork);
}

declare global {
  interface HTMLElementTagNameMap {
    "virtual-work": VirtualWork;
  }
}
