import { html, LitElement, nothing, type PropertyValues, unsafeCSS } from "lit";
import { property, state } from "lit/decorators.js";
import type { Model } from "../engine/index.js";
import { start } from "../engine/instance.js";
import { turn } from "../engine/turn.js";
import { figureStyles } from "../figure/index.js";
import controls from "../panels/controls.css";
import { renderDiagnostics } from "../panels/diagnostics.js";
import { fetchPanels } from "../panels/lazy.js";
import panels from "../panels/panels.css";
import { type Host, Session } from "../panels/session.js";
import type { HandedState, Quiz } from "../quiz/index.js";
import { type Language, languageOf } from "../text/language.js";
import { STRINGS } from "../text/strings.js";
import { breakdown, type Content, gather } from "./content.js";
import { registerMathFont } from "./font.js";
import layoutStyles from "./layout.css";
import { renderWidget } from "./layout.js";
import { Opening } from "./opening.js";
import { Failure, inlineSource } from "./source.js";

const printing = matchMedia("print");
/** The models that a page has taken. It may keep them, so they are left to the garbage collector. */
const lent = new WeakSet<Model>();

/**
 * A figure to take hold of, with its answers, its balance of work, its worked solution and its plots.
 * The model comes from `example`, from `src`, or from a `<script type="text/virtual-work">` inside.
 * It is opened when it comes near the window, or is printed.
 *
 * @attr {string} lang - `en` or `zh`. By default the page's.
 *
 * @fires vw-ready - The figure is drawn and can be dragged. Fired again for each new model.
 * @fires vw-error - There is no figure to draw. `detail.messages` says why.
 * @fires vw-change - The user has changed the pose, a given or the release. `detail.report` is the new report.
 * @fires vw-step - The user has gone to another step, `detail.step`.
 * @fires vw-answer - An answer in a quiz was checked: `detail.verdict`, `detail.mistake`, and the progress.
 * @fires vw-progress - A quiz has changed: `detail.score`, `done`, `total` and `state`.
 * @fires vw-complete - A quiz's last question is finished. `detail.score` is from 0 to 100.
 *
 * @csspart frame - The bordered box round everything.
 * @csspart title - The model's title.
 * @csspart statement - The problem in words.
 * @csspart tools - Reset, save and full screen.
 * @csspart figure - The drawing.
 * @csspart gestures - The choice of what a drag does.
 * @csspart answers - The answers, in symbols and numbers.
 * @csspart diagnostics - What is wrong with the model.
 * @csspart tabs - The row of tabs.
 * @csspart panel - The open tab's content.
 * @csspart solution - The worked solution.
 * @csspart step - One step of it.
 * @csspart question - A quiz's question, with its control and its buttons.
 * @csspart feedback - What is said of an answer.
 * @csspart result - A quiz's result.
 *
 * @cssprop --vw-structure - The colour of outlines.
 * @cssprop --vw-body - The fill of bodies.
 * @cssprop --vw-construction - The colour of construction lines.
 * @cssprop --vw-force - The colour of active forces.
 * @cssprop --vw-reaction - The colour of released reactions.
 * @cssprop --vw-virtual - The colour of virtual displacements.
 * @cssprop --vw-paper - The background.
 * @cssprop --vw-text - The colour of text.
 * @cssprop --vw-accent - The colour of controls.
 * @cssprop --vw-border - The colour of rules.
 * @cssprop --vw-highlight - The colour of what is pointed at.
 * @cssprop --vw-fault - The colour of errors.
 * @cssprop --vw-font - The text's family.
 * @cssprop --vw-font-size - The text's base size.
 * @cssprop --vw-radius - The frame's corners.
 * @cssprop --vw-figure-height - The figure's greatest height.
 * @cssprop --vw-sticky-top - Where the figure stops beside a long solution.
 */
export class VirtualWork extends LitElement implements Host {
  static override styles = [figureStyles, ...[layoutStyles, controls, panels].map(unsafeCSS)];

  /** The name of a built-in model. */
  @property() example: string | null = null;
  /** The address of a `.vw` file. */
  @property() src: string | null = null;
  /** `light` or `dark`. The system's, if left out. */
  @property() theme: string | null = null;
  /** `figure` shows the figure alone. `explore`, the default, adds the panels; `steps` opens them on the solution; `quiz` asks. */
  @property() mode: string | null = null;
  /** `eager` opens the model at once, however far from the window the widget is. */
  @property() loading: string | null = null;
  /** The panel that is open at first: `values`, `work`, `solution` or `plots`. */
  @property() tab: string | null = null;
  /** The name of the question that is in hand at first. */
  @property() question: string | null = null;
  /** The step of the worked solution, from 1, or `all`. It follows the user. */
  @property({ reflect: true }) step: string | null = null;
  /** The method of the worked solution. It follows the user. */
  @property({ reflect: true }) method: string | null = null;
  /** Draws new givens, the same for everyone: a number, or any text. */
  @property() seed: string | null = null;
  /** The kinds of question that a quiz asks, in order. By default, all that the model can pose. */
  @property() questions: string | null = null;
  /** The name that a quiz's progress is kept under. By default, one made from the page and the model. */
  @property({ attribute: "quiz-id" }) quizId: string | null = null;
  /** The most characters of `quizState`; 4,096 by default. */
  @property({ attribute: "quiz-state-limit" }) quizStateLimit: string | null = null;

  /** A quiz's progress as a short string. A page that sets it, to "" for a fresh start, takes the storage's place. */
  @property({ attribute: "quiz-state" })
  set quizState(state: string | null) {
    this.handed = state === null ? undefined : { state };
  }
  get quizState(): string | null {
    if (this.mode === "quiz" && !this.handed) this.opening?.now();
    return this.handed?.state ?? this.quiz?.state ?? null;
  }

  /** @internal */
  @state() handed: HandedState | undefined;
  /** @internal That of the nearest `lang` attribute. */
  @state() language: Language = "en";
  /** @internal */
  @state() inline: string | undefined;
  @state() private content: Content | undefined;
  @state() private announcement = "";

  private opening: Opening | undefined;
  private readonly observer = new MutationObserver(() => this.readPage());

  /** The engine's model, once it is loaded. Asking opens a widget that is waiting. After changing it, call `refresh()`. */
  get model(): Model | undefined {
    this.opening?.now();
    const model = this.content instanceof Failure ? undefined : this.content?.model;
    if (model) lent.add(model);
    return model;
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

  /** @internal */
  async discard(...models: Model[]): Promise<void> {
    await this.updateComplete;
    try {
      for (const model of models) if (!lent.has(model)) model.free();
    } catch {
      // One that the engine broke down in is still borrowed.
    }
  }

  private get session(): Session | undefined {
    return this.content instanceof Session ? this.content : undefined;
  }

  private get quiz(): Quiz | undefined {
    return this.content && "run" in this.content ? this.content : undefined;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.observer.observe(document, { subtree: true, attributeFilter: ["lang"] });
    this.observer.observe(this, { subtree: true, attributeFilter: ["lang"], childList: true, characterData: true });
    addEventListener("beforeprint", this.print);
    printing.addEventListener("change", this.print);
    this.readPage();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.observer.disconnect();
    removeEventListener("beforeprint", this.print);
    printing.removeEventListener("change", this.print);
    this.session?.motion.stop();
  }

  private readPage(): void {
    this.language = languageOf((this.closest("[lang]") ?? document.documentElement).getAttribute("lang"));
    this.inline = inlineSource(this);
  }

  protected override willUpdate(changed: PropertyValues): void {
    const quizzing = this.mode === "quiz";
    const reasons = [
      "example",
      "src",
      "inline",
      "seed",
      ...(quizzing ? ["mode", "questions", "quizId", "handed"] : []),
    ];
    if (reasons.some((name) => changed.has(name)) || changed.get("mode") === "quiz") this.open();
    if (this.loading === "eager" || printing.matches) this.opening?.hurry();
    if (changed.has("question") && this.question) this.session?.chooseQuestion(this.question);
    if (changed.has("language")) this.session?.refresh();
    if (changed.has("mode") || changed.has("tab")) this.session?.openMode();
  }

  private open(): void {
    this.opening?.cancel();
    this.opening = new Opening({
      box: this.updateComplete.then(() => this.renderRoot.querySelector(".root") as Element),
      gather: () => gather(this).then((make) => () => this.show(make)),
      stock: () => {
        if (this.mode === "figure") return;
        void fetchPanels(this.tab);
        registerMathFont()
          .load()
          .catch(() => {});
      },
    });
  }

  private show(make: () => Content): void {
    const old = this.content;
    try {
      this.content = make();
    } catch (error) {
      this.content = breakdown(error);
    }
    if (old && "close" in old) old.close();
    else if (old && "model" in old) void this.discard(old.model);
    void this.tell(this.content);
  }

  private async tell(content: Content): Promise<void> {
    await this.updateComplete;
    if (content !== this.content) return;
    if (!this.session && !this.quiz) return this.emit("vw-error", { messages: this.faults().map((f) => f.message) });
    this.emit("vw-ready");
    // Only now, so that neither competes with the first figure.
    await turn();
    this.complete();
  }

  private complete(): void {
    this.session?.loadPanels();
    registerMathFont();
  }

  /** The page is laid out for paper as soon as this returns. */
  private readonly print = (): void => {
    this.performUpdate();
    this.opening?.now();
    this.complete();
    while (this.isUpdatePending) this.performUpdate();
  };

  protected override performUpdate(): void {
    try {
      super.performUpdate();
    } catch (error) {
      if (this.content instanceof Failure) throw error;
      this.show(() => breakdown(error));
    }
  }

  private faults() {
    const { content, language } = this;
    if (content instanceof Failure) return [{ message: content.message(STRINGS[language]) }];
    return content?.model.solve(language).diagnostics ?? [];
  }

  protected override render() {
    const { content, session, quiz, language } = this;
    const strings = STRINGS[language];
    const body = session
      ? renderWidget(session)
      : quiz
        ? quiz.render()
        : content
          ? renderDiagnostics(this.faults(), "source" in content ? content.source : "", strings, strings.cannotDraw)
          : html`<p class="loading" tabindex="0" data-mode=${this.mode ?? nothing}>${strings.loading}</p>`;
    return html`<div class="root" lang=${strings.tag} data-theme=${this.theme?.toLowerCase() ?? nothing}
        @keydown=${keepKey} @fullscreenchange=${() => this.requestUpdate()}>
      <div class="frame" part="frame" role="group" aria-label=${(session ?? quiz)?.title ?? strings.product}>${body}</div>
      <div class="unseen" role="status">${this.announcement}</div>
    </div>`;
  }

  protected override updated(): void {
    (this.session ?? this.quiz)?.draw();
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
