// One student's work on one model: what is chosen and what is shown. The panels draw it and call its actions.
import type { Model, Outline, Report } from "../engine/index.js";
import { Figure, type Gesture } from "../figure/index.js";
import { inLanguage, type Language } from "../text/language.js";
import { stated } from "../text/quantity.js";
import { seedOf } from "../text/seed.js";
import { STRINGS } from "../text/strings.js";
import { figureState } from "./figure-state.js";
import { LazyPanels } from "./lazy.js";
import { Motion } from "./motion.js";
import { Pace } from "./pace.js";
import type { SolutionListener, SolutionState } from "./solution.js";
import { spoken } from "./symbol.js";

/** What a session needs of the element that shows it. */
export interface Host {
  readonly language: Language;
  readonly mode: string | null;
  readonly seed: string | null;
  readonly tab: string | null;
  readonly question: string | null;
  readonly shadowRoot: ShadowRoot | null;
  step: string | null;
  method: string | null;
  requestUpdate(): void;
  announce(text: string): void;
  emit(type: string, detail?: object): void;
  /** Frees a model that the next rendering will not show. */
  discard(model: Model): void;
}

const TABS = ["values", "work", "solution", "plots"] as const;
export type Tab = (typeof TABS)[number];
export type PlotKind = "curve" | "potential" | "influence";

/** How the model is looked at. None of this changes an answer. */
export interface View {
  tab: Tab;
  gesture: Gesture;
  /** The question in hand. */
  question: string | undefined;
  /** The student's own virtual displacement. Until there is one, the figure suggests it. */
  varied: { basis: string; dq: number[] } | undefined;
  exaggeration: number;
  highlight: readonly string[];
  plot: PlotKind | undefined;
  /** The index of the freedom that a plot runs along. */
  freedom: number;
  /** Where the load stands on the influence line. */
  unitLoad: number | undefined;
}

/** Answers are spoken once the hand has rested this long, in milliseconds. */
const PAUSE = 700;

export class Session {
  report: Report;
  view: View;
  revision = 0;
  /** Whether the figure has anything to release, which it knows once it is drawn. */
  releasable = false;
  /** The values that the student has given to unknown loads. */
  readonly trials = new Map<string, number>();
  readonly motion = new Motion(this);
  readonly panels: LazyPanels;
  /** Whether the model is long and low, like a beam, and so wants the widget's whole width. */
  readonly flat: boolean;
  readonly figure: Figure = new Figure({
    moved: () => {
      this.motion.forget();
      this.pace.step(() => this.changed());
    },
    varied: (dq) => this.vary(dq),
    dropped: () => this.pace.catchUp(),
    released: (question) => this.ask(question),
    pointed: (part) => this.look({ highlight: part ? [part] : [] }),
    unitLoadMoved: (unitLoad) => this.look({ unitLoad }),
  });
  private readonly pace: Pace = new Pace(
    () => this.figure.held,
    () => this.draw(true),
  );
  private readonly suggestions = new Map<string, number[]>();
  /** What the figure was last told to show. */
  private drawn = "";
  private pause: ReturnType<typeof setTimeout> | undefined;

  constructor(
    readonly host: Host,
    readonly model: Model,
    readonly source: string,
    public outline: Outline,
  ) {
    this.report = model.solve(host.language);
    this.view = this.firstView();
    this.panels = new LazyPanels(host);
    this.flat = isFlat(model, outline);
  }

  get strings() {
    return STRINGS[this.host.language];
  }

  get title(): string | undefined {
    return inLanguage(this.outline.title, this.host.language);
  }

  get figureOnly(): boolean {
    return this.host.mode === "figure";
  }

  /** The question in hand, if releasing a constraint answers it. Releasing a redundant one would free nothing. */
  get release(): string | undefined {
    const question = this.outline.questions.find(({ name }) => name === this.view.question);
    return question?.released && this.report.answers[question.name] ? question.name : undefined;
  }

  /** The tabs that have something to show. */
  get tabs(): Tab[] {
    const { givens, freedoms, questions } = this.outline;
    const offered: Record<Tab, boolean> = {
      values: givens.length + freedoms.length > 0,
      work: this.variable,
      solution: questions.length > 0,
      plots: this.variable,
    };
    return (Object.keys(offered) as Tab[]).filter((tab) => offered[tab]);
  }

  /** The open tab: the one chosen, if it is on offer. */
  get tab(): Tab | undefined {
    const { tabs, view } = this;
    return tabs.includes(view.tab) ? view.tab : tabs[0];
  }

  /** Whether there is any virtual displacement to show. */
  get variable(): boolean {
    return this.release !== undefined || this.outline.freedoms.length > 0;
  }

  /** A δq means nothing for another release, or where a singular pose changes the number of freedoms. */
  private get basis(): string {
    return `${this.release} ${this.outline.freedoms.length}`;
  }

  /** The student's own virtual displacement, if there is one. */
  get ownDq(): number[] | undefined {
    return this.view.varied?.basis === this.basis ? this.view.varied.dq : undefined;
  }

  get dq(): number[] {
    return this.ownDq ?? this.suggested(this.release);
  }

  vary(dq: number[]): void {
    this.view = { ...this.view, varied: { basis: this.basis, dq } };
    this.pace.step(() => this.host.requestUpdate());
  }

  /** A displacement that reads well. It is kept, so that δq holds still while the pose changes. */
  suggested(release: string | undefined, freedom?: number): number[] {
    const key = `${release} ${freedom} ${this.outline.freedoms.length}`;
    const known = this.suggestions.get(key);
    if (known) return known;
    const dq = this.figure.suggest(this.model, { release, freedom });
    this.drawn = "";
    this.suggestions.set(key, dq);
    return dq;
  }

  get solution(): SolutionState {
    const { language: lang, method, step } = this.host;
    const { question, highlight } = this.view;
    const number = Math.max(1, Math.trunc(Number(step)) || 1);
    const { model, revision } = this;
    return {
      model,
      lang,
      question,
      highlight,
      revision,
      method: method ?? undefined,
      step: step === "all" ? step : number,
    };
  }

  readonly solutionListener: SolutionListener = {
    stepped: (step) => {
      this.host.step = String(step);
      this.host.emit("vw-step", { step });
    },
    methodChosen: (method) => {
      this.host.method = method;
    },
    pointed: (highlight) => this.look({ highlight }),
    announce: (text) => this.host.announce(text),
  };

  private firstView(): View {
    const tab = TABS.find((each) => each === this.host.tab) ?? (this.host.mode === "steps" ? "solution" : "values");
    const { questions } = this.outline;
    const named = questions.find(({ name }) => name === this.host.question);
    const question = (named ?? questions.find(({ kind }) => kind === "unknown") ?? questions[0])?.name;
    const unset = { varied: undefined, plot: undefined, unitLoad: undefined };
    const gesture = tab === "work" ? "vary" : "move";
    return { ...unset, tab, gesture, question, exaggeration: 1, highlight: [], freedom: 0 };
  }

  look(change: Partial<View>): void {
    this.view = { ...this.view, ...change };
    this.host.requestUpdate();
  }

  openMode(): void {
    this.openTab(this.firstView().tab);
  }

  loadPanels(): void {
    if (!this.figureOnly) this.panels.load(this.tab);
  }

  /** Each tab comes with the gesture that suits it. */
  openTab(tab: Tab): void {
    this.look({ tab, gesture: tab === "work" && this.variable ? "vary" : "move", highlight: [] });
    this.loadPanels();
  }

  chooseGesture(gesture: Gesture): void {
    if (gesture === "vary" && this.tab !== "solution") this.openTab("work");
    // A released figure cannot be moved, so leave the panel that holds it open.
    if (gesture === "move" && figureState(this).release) this.openTab("values");
    this.look({ gesture });
  }

  chooseQuestion(question: string): void {
    this.look({ question });
    // The choice may bring other tabs, or leave nothing to vary.
    if (!this.variable) this.look({ gesture: "move" });
    this.loadPanels();
  }

  /** Sets a given or a freedom, as far as the mechanism allows. */
  set(name: string, value: number): number {
    this.motion.forget();
    const reached = this.model.set(name, value);
    if (this.outline.givens.some((given) => given.name === name)) this.suggestions.clear();
    this.changed();
    return reached;
  }

  /** Gives an unknown load a value by hand, or hands it back to the engine. */
  setTrial(name: string, value: number | undefined): void {
    this.motion.putBack();
    if (value === undefined) {
      this.model.unset(name);
      this.trials.delete(name);
    } else this.trials.set(name, this.model.set(name, value));
    this.refresh();
  }

  /** Releases what the student has clicked, and shows its displaced shape and its solution. */
  private ask(text: string): void {
    for (const { name, released } of this.outline.questions) if (released) this.setTrial(name, undefined);
    const question = this.model.ask(text);
    if (question === undefined) return;
    this.suggestions.clear();
    this.changed();
    this.openTab("solution");
    this.look({ question, varied: undefined });
    if (this.release) this.look({ gesture: "vary" });
    this.solutionListener.stepped("all");
  }

  reset(): void {
    this.motion.forget();
    this.model.reset();
    if (seedOf(this.host.seed)) this.model.vary(seedOf(this.host.seed));
    this.trials.clear();
    this.suggestions.clear();
    this.changed();
    const { tab } = this.view;
    this.view = this.firstView();
    this.openTab(tab);
    // Drawn first, or the figure would refit itself to a release that is gone.
    this.draw();
    this.figure.resetView();
  }

  /** Reads the model afresh. */
  refresh(): void {
    this.revision++;
    this.outline = this.model.outline() ?? this.outline;
    this.report = this.model.solve(this.host.language);
    this.host.requestUpdate();
  }

  /** The user has changed the model. */
  changed(): void {
    this.refresh();
    this.host.emit("vw-change", { report: this.report });
    clearTimeout(this.pause);
    this.pause = setTimeout(() => {
      const answers = Object.entries(this.report.answers).map(([name, answer]) => `${spoken(name)} ${stated(answer)}`);
      const faults = this.report.diagnostics.map(({ message }) => message.replaceAll("`", ""));
      this.host.announce([...answers, ...faults].join(this.strings.separator));
    }, PAUSE);
  }

  close(): void {
    this.motion.stop();
    this.pace.forget();
    clearTimeout(this.pause);
    this.figure.close();
    this.host.discard(this.model);
  }

  /** Most renderings change only the panels. A drag moves the model ahead of its revision, and says so. */
  draw(moved = false): void {
    const state = figureState(this);
    const drawn = JSON.stringify({ ...state, model: this.revision, diagnosis: !state.diagnosis });
    if (moved || drawn !== this.drawn) this.figure.show(state);
    this.drawn = drawn;
    if (this.releasable === this.figure.releasable) return;
    this.releasable = this.figure.releasable;
    this.host.requestUpdate();
  }
}

export function isFlat(model: Model, { space, freedoms }: Outline): boolean {
  const positions = model.positions();
  const extent = (axis: number) => {
    const along = positions.filter((_, i) => i % 2 === axis);
    return Math.max(...along) - Math.min(...along);
  };
  return !space && !freedoms.length && extent(0) > 3.5 * extent(1);
}
