// A quiz in one element: what the student can do, and who is told of it.
import type { Model } from "../engine/index.js";
import { spoken } from "../panels/symbol.js";
import { inLanguage, type Language } from "../text/language.js";
import { splitProse } from "../text/prose.js";
import { seedOf } from "../text/seed.js";
import { Hints } from "./hints.js";
import { type Problem, readProblem } from "./problem.js";
import { clearProgress, readProgress, saveProgress } from "./progress.js";
import { questionsOf } from "./questions/index.js";
import type { Input } from "./questions/question.js";
import { type Item, Run } from "./run.js";
import { decode, encode, isFinished, LIMIT, type State } from "./state.js";
import { WORDS } from "./strings/index.js";
import { QuizFigure } from "./view/figure.js";
import { renderQuiz } from "./view/index.js";

/** The state that a page has handed in. It is kept up to date, and the browser's storage is left alone. */
export interface HandedState {
  state: string;
}

/** What a quiz needs of the element that shows it. */
export interface QuizHost extends HTMLElement {
  readonly language: Language;
  readonly example: string | null;
  readonly src: string | null;
  readonly seed: string | null;
  readonly questions: string | null;
  readonly quizId: string | null;
  readonly quizStateLimit: string | null;
  readonly handed: HandedState | undefined;
  requestUpdate(): void;
  announce(text: string): void;
  emit(type: string, detail?: object): void;
  /** Frees models that the next rendering will not show. */
  discard(...models: Model[]): void;
}

export type SourceFor = (seed: number) => string;

/** Without a `quiz-id`: the page, the model, and its place among the page's quizzes on that model. */
function idOf(host: QuizHost): string {
  const nameOf = (own: QuizHost) => own.id || own.example || own.src || "quiz";
  const all = (host.getRootNode() as ParentNode).querySelectorAll<QuizHost>('virtual-work[mode="quiz"]');
  const place = [...all].filter((own) => !own.quizId && nameOf(own) === nameOf(host)).indexOf(host);
  return host.quizId ?? `${location.pathname}#${nameOf(host)}${place > 0 ? `-${place + 1}` : ""}`;
}

/** From 1, and short enough to read out to a class. */
const anySeed = () => 1 + Math.floor(Math.random() * 999_999);

export class Quiz {
  // Set by `begin`, before anyone else sees the quiz.
  problem!: Problem;
  run!: Run;
  hints!: Hints;
  /** Whether another seed would give another problem. */
  varies = false;
  readonly figure = new QuizFigure(this);
  private readonly id: string;
  private readonly base: number;
  private readonly handed: HandedState | undefined;
  /** Whether the question on show is new, and should take the focus. */
  private arrived = false;

  private constructor(
    readonly host: QuizHost,
    private readonly sourceFor: SourceFor,
  ) {
    [this.id, this.base, this.handed] = [idOf(host), seedOf(host.seed), host.handed];
  }

  static open(host: QuizHost, sourceFor: SourceFor): Quiz | undefined {
    const quiz = new Quiz(host, sourceFor);
    const found = decode((quiz.handed ?? readProgress()[quiz.id])?.state ?? "");
    const saved = found?.base === quiz.base ? found : undefined;
    const seed = saved?.seed ?? (quiz.base || (host.example?.startsWith("random-") ? anySeed() : 0));
    if (!quiz.begin(seed, saved)) return undefined;
    // A structure drawn at random must be the same after a reload, answered or not.
    if (seed !== (saved?.seed ?? quiz.base)) quiz.save();
    return quiz;
  }

  get model(): Model {
    return this.problem.model;
  }

  get words() {
    return WORDS[this.host.language];
  }

  get title(): string {
    return inLanguage(this.problem.outline.title, this.host.language) ?? this.words.quiz;
  }

  get state(): string {
    const { at, answers } = this.run;
    return encode({ base: this.base, seed: this.problem.seed, at, answers }, Number(this.host.quizStateLimit) || LIMIT);
  }

  /** Whether the progress is in the browser's storage, and not with the page. */
  get stored(): boolean {
    return !this.handed;
  }

  private begin(seed: number, saved?: State): boolean {
    const source = this.sourceFor(seed);
    const problem = readProblem(source, seed);
    if (!problem) return false;
    this.problem = problem;
    this.run = new Run(questionsOf(problem, source, this.host.questions ?? ""), saved);
    this.hints = new Hints(problem);
    this.varies = problem.outline.givens.length + problem.outline.freedoms.length > 0;
    return true;
  }

  private save(): void {
    const progress = { ...this.run.progress, state: this.state };
    if (this.handed) this.handed.state = progress.state;
    else saveProgress(this.id, progress);
    this.host.emit("vw-progress", progress);
    this.host.requestUpdate();
  }

  private say(text: string): void {
    const parts = splitProse(text).map(({ words, notation, stop }) => words + spoken(notation ?? "") + (stop ?? ""));
    this.host.announce(parts.join("").replaceAll("`", ""));
  }

  /** After an answer, or a look at it. */
  private settle(item: Item, detail?: object): void {
    // The field or the button that had the focus is about to go.
    if (isFinished(item)) this.host.shadowRoot?.querySelector<HTMLElement>('[part="check"]')?.focus();
    this.save();
    const progress = { ...this.run.progress, state: this.state };
    if (detail) this.host.emit("vw-answer", { ...detail, ...progress });
    if (isFinished(item) && progress.done === progress.total)
      this.host.emit("vw-complete", { ...progress, seed: this.problem.seed });
  }

  enter(item: Item, input: Input): void {
    this.run.enter(item, input);
    this.save();
  }

  /** Checks the answer; or goes on, once the question is finished. */
  proceed(item: Item): void {
    if (isFinished(item)) {
      this.goTo(this.run.at + 1);
      return;
    }
    const { verdict, mistake, feedback } = this.run.check(item);
    const { words } = this;
    this.say([words.verdicts[verdict], feedback?.(words)].filter(Boolean).join(words.space));
    const { kind, about } = item.question;
    this.settle(item, { question: about, kind, answer: item.input, verdict, mistake, attempts: item.attempts });
  }

  hint(item: Item): void {
    const hint = this.hints.of(item.question, this.words)[item.hints];
    if (!hint || isFinished(item)) return;
    item.hints++;
    this.say(hint.flatMap(({ spans }) => spans.map(({ text }) => text)).join(" "));
    this.save();
  }

  reveal(item: Item): void {
    this.run.reveal(item);
    this.say(this.words.revealed);
    this.settle(item);
  }

  goTo(index: number): void {
    this.run.goTo(index);
    this.arrived = true;
    this.host.announce("");
    this.save();
  }

  /** With a `seed` for the class, everyone's next problem is the same too. */
  another(): void {
    const next = this.base ? (this.problem.seed % 999_999_999) + 1 : anySeed();
    const { models } = this.problem;
    if (!this.begin(next)) return;
    this.goTo(0);
    this.host.discard(...models);
  }

  again(): void {
    this.run = new Run(this.run.items.map(({ question }) => question));
    this.goTo(0);
  }

  clear(): void {
    this.again();
    clearProgress(this.id);
  }

  close(): void {
    this.figure.close();
    this.host.discard(...this.problem.models);
  }

  render() {
    return renderQuiz(this);
  }

  draw(): void {
    this.figure.draw();
    if (this.arrived) this.host.shadowRoot?.querySelector<HTMLElement>(".prompt")?.focus();
    this.arrived = false;
  }
}
