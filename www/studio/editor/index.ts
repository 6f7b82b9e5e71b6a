// The model's text. It is the one source: the sketch and the fixes edit it, and its history undoes them all.
import { acceptCompletion, autocompletion } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, isolateHistory, redoDepth, undoDepth } from "@codemirror/commands";
import { setDiagnostics } from "@codemirror/lint";
import { Compartment, EditorState } from "@codemirror/state";
import { EditorView, highlightActiveLine, keymap, lineNumbers, placeholder } from "@codemirror/view";
import type { Diagnostic } from "../../engine/index.js";
import type { Language } from "../../text/language.js";
import { STRINGS } from "../strings.js";
import { completions } from "./completion.js";
import { type Fix, spanOf } from "./fixes.js";
import { syntax } from "./syntax.js";

export { redo, undo } from "@codemirror/commands";

export class Editor {
  readonly view = new EditorView();
  private readonly words = new Compartment();
  private lang: Language = "en";

  constructor(private readonly changed: (typed: boolean) => void) {}

  get source(): string {
    return this.view.state.doc.toString();
  }

  get canUndo(): boolean {
    return undoDepth(this.view.state) > 0;
  }

  get canRedo(): boolean {
    return redoDepth(this.view.state) > 0;
  }

  /** Starts on another model, with no history. */
  open(source: string): void {
    const extensions = [
      history(),
      lineNumbers(),
      highlightActiveLine(),
      EditorView.lineWrapping,
      syntax,
      autocompletion({ override: [completions(() => this.lang)], icons: false }),
      keymap.of([{ key: "Tab", run: acceptCompletion }, ...defaultKeymap, ...historyKeymap]),
      this.words.of(this.wording()),
      EditorView.updateListener.of(({ docChanged, transactions }) => {
        if (docChanged)
          this.changed(transactions.some((each) => each.isUserEvent("input") || each.isUserEvent("delete")));
      }),
    ];
    this.view.setState(EditorState.create({ doc: source.replace(/^\ufeff/, ""), extensions }));
  }

  speak(lang: Language): void {
    this.lang = lang;
    this.view.dispatch({ effects: this.words.reconfigure(this.wording()) });
  }

  private wording() {
    const { text, textHint } = STRINGS[this.lang];
    return [placeholder(textHint), EditorView.contentAttributes.of({ "aria-label": text, tabindex: "0" })];
  }

  /** One step of the history, touching only the stretch that differs. */
  replace(source: string): void {
    const old = this.source;
    const most = Math.min(old.length, source.length);
    let [from, tail] = [0, 0];
    while (from < most && old[from] === source[from]) from++;
    while (tail < most - from && old.at(-1 - tail) === source.at(-1 - tail)) tail++;
    if (old === source) return;
    const changes = { from, to: old.length - tail, insert: source.slice(from, source.length - tail) };
    this.view.dispatch({ changes, annotations: isolateHistory.of("full") });
  }

  mark(diagnostics: readonly Diagnostic[], fixes: readonly Fix[][]): void {
    const { source } = this;
    const marks = diagnostics.map((each, i) => ({
      ...spanOf(this.source, each),
      severity: each.severity,
      message: each.message.replaceAll("`", ""),
      actions: (fixes[i] ?? []).map((fix) => ({
        name: `${STRINGS[this.lang].fixes[fix.kind]} ${fix.text}`,
        apply: () => this.fix(source, fix),
      })),
    }));
    this.view.dispatch(setDiagnostics(this.view.state, marks));
  }

  /** A fix is of the text that was read, which may be a keystroke behind. */
  fix(read: string, { source }: Fix): void {
    if (read === this.source) this.replace(source);
  }

  select(diagnostic: Diagnostic): void {
    const { from, to } = spanOf(this.source, diagnostic);
    this.view.dispatch({ selection: { anchor: from, head: to }, scrollIntoView: true });
    this.view.focus();
  }
}
