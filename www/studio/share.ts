// Handing a problem out: the studio's side of www/export.
import { html, nothing } from "lit";
import { type Assignment, FILES, MODES, MOST, PER_STUDENT, SNIPPETS, siteAddress } from "../export/index.js";
import { download } from "../panels/download.js";
import { segmented } from "../panels/segmented.js";
import type { Language } from "../text/language.js";
import { Dialog } from "./dialog.js";
import { type Draft, drafts } from "./drafts.js";
import { read } from "./reading.js";
import { fetchFile, SITE } from "./site.js";

const FORMS = ["link", "iframe", "element", "html", "scorm", "worksheet"] as const;
type Form = (typeof FORMS)[number];
const isFile = (form: Form): form is keyof typeof FILES => form in FILES;
const LANGUAGES = { en: "English", zh: "中文" };

const typed = ({ target }: Event) => target as HTMLInputElement;

export class Share extends Dialog {
  private choices = {
    form: "link" as Form,
    lang: "en" as Language,
    address: SITE,
    variants: 4,
    perStudent: true,
    title: "",
  };
  /** The other drafts that make up a set, in the order that they were ticked. */
  private others: Draft[] = [];
  private made: { text?: string | undefined; qr?: string | undefined } = {};
  private warnings: string[] = [];
  private status = "";
  /** Compressing takes a moment, and only the latest choice counts. */
  private readonly turns = { asked: 0, made: 0 };

  protected get heading(): string {
    return this.studio.strings.share;
  }

  override async show(): Promise<void> {
    this.others = [];
    await this.choose({ lang: this.studio.language, title: "" });
    await super.show();
  }

  private get problems(): [Draft, ...Draft[]] {
    return [this.studio.draft, ...(isFile(this.choices.form) ? this.others : [])];
  }

  private get assignment(): Assignment {
    const { form, lang, variants, perStudent, title } = this.choices;
    const [first, ...others] = this.problems;
    const seed = form === "scorm" && perStudent ? PER_STUDENT : undefined;
    return {
      title: (others.length && title) || (first.title[lang] ?? this.studio.titleOf(first)),
      sources: [first.source, ...others.map(({ source }) => source)],
      settings: { mode: this.studio.mode, lang, seed },
      variants,
    };
  }

  private async choose(change: Partial<Share["choices"]>): Promise<void> {
    Object.assign(this.choices, change);
    const { assignment, studio } = this;
    const turn = ++this.turns.asked;
    studio.requestUpdate();
    const { form } = this.choices;
    const address = siteAddress(this.choices.address);
    const site = { address: address ?? SITE, read: fetchFile };
    const warnings: string[] = [];
    for (const draft of this.problems) {
      const { report, subject } = await read(draft.source, "en");
      const title = studio.titleOf(draft);
      if (report.diagnostics.some(({ severity }) => severity === "error"))
        warnings.push(studio.strings.unsolved(title));
      else if (!subject?.outline.questions.length) warnings.push(studio.strings.unasked(title));
    }
    if (!isFile(form) && !address) warnings.push(studio.strings.noSite);
    else if (!isFile(form) && /\/\/(localhost|127\.0\.0\.1|\[::1\])[:/]/.test(site.address))
      warnings.push(studio.strings.local);
    const text = isFile(form) || !address ? undefined : await SNIPPETS[form](assignment, site);
    const qr = form === "link" && text ? await SNIPPETS.qr(assignment, site) : undefined;
    if (turn !== this.turns.asked) return;
    this.turns.made = turn;
    Object.assign(this, { made: { text, qr }, warnings, status: "" });
    studio.requestUpdate();
  }

  private async tell(task: () => Promise<unknown>, done: string, failed: string): Promise<void> {
    this.status = await task().then(
      () => done,
      () => failed,
    );
    this.studio.requestUpdate();
  }

  private saveFile(form: keyof typeof FILES, index: number): Promise<void> {
    const { assignment } = this;
    const save = async () => {
      const file = (await FILES[form](assignment, { address: SITE, read: fetchFile }))[index];
      if (file) download(new Blob([file.content]), assignment.title + file.ending);
    };
    return this.tell(save, this.studio.strings.saved, this.studio.strings.notFetched);
  }

  private renderSnippet() {
    const { strings } = this.studio;
    const { text, qr } = this.made;
    const { form, address } = this.choices;
    const copy = () =>
      this.tell(async () => navigator.clipboard.writeText(text ?? ""), strings.copied, strings.notCopied);
    const saveQr = () => download(new Blob([qr ?? ""]), `${this.assignment.title}-qr.svg`);
    return html`
      <label class="field"><span>${strings.site}</span>
        <input type="url" .value=${address} @change=${(event: Event) => this.choose({ address: typed(event).value })}></label>
      <div class="made">
        <textarea readonly aria-label=${strings.forms[form].name} .value=${text ?? ""} @focus=${(event: Event) => typed(event).select()}></textarea>
        ${qr ? html`<img alt=${strings.qr} src="data:image/svg+xml,${encodeURIComponent(qr)}">` : nothing}
      </div>
      ${form === "link" && text && !qr ? html`<p class="hint">${strings.noQr}</p>` : nothing}
      <div class="actions">
        <button class="primary" ?disabled=${!text} @click=${copy}>${strings.copy}</button>
        ${form === "link" && text ? html`<a href=${text} target="_blank">${strings.tryLink}</a>` : nothing}
        ${qr ? html`<button @click=${saveQr}>${strings.saveQr}</button>` : nothing}
      </div>`;
  }

  private renderSet() {
    const { studio, others } = this;
    const offered = drafts().filter(({ id }) => id !== studio.draft.id);
    const tick = (draft: Draft) => {
      const ticked = others.some(({ id }) => id === draft.id);
      const toggle = () => {
        this.others = ticked ? others.filter(({ id }) => id !== draft.id) : [...others, draft];
        void this.choose({});
      };
      return html`<label><input type="checkbox" .checked=${ticked} @change=${toggle}
        ?disabled=${!ticked && others.length + 1 >= MOST.problems}>${studio.titleOf(draft)}</label>`;
    };
    if (!offered.length) return html`<p class="hint">${studio.strings.noOthers}</p>`;
    return html`<fieldset><legend>${studio.strings.others}</legend>${offered.map(tick)}</fieldset>
      ${
        others.length
          ? html`<label class="field"><span>${studio.strings.setTitle}</span><input placeholder=${this.assignment.title}
              .value=${this.choices.title} @change=${(event: Event) => this.choose({ title: typed(event).value })}></label>`
          : nothing
      }`;
  }

  private renderFile(form: keyof typeof FILES) {
    const { strings } = this.studio;
    const count = (event: Event) => {
      const variants = Math.min(MOST.variants, Math.max(1, Math.round(typed(event).valueAsNumber) || 1));
      typed(event).valueAsNumber = variants;
      void this.choose({ variants });
    };
    const extra = {
      html: nothing,
      scorm: html`<label><input type="checkbox" .checked=${this.choices.perStudent}
        @change=${(event: Event) => this.choose({ perStudent: typed(event).checked })}>${strings.perStudent}</label>`,
      worksheet: html`<label class="field"><span>${strings.variants}</span>
        <input type="number" min="1" max=${MOST.variants} value=${this.choices.variants} @change=${count}></label>`,
    };
    return html`${extra[form]}${this.renderSet()}
      <div class="actions">
        ${strings.downloads[form].map((name, i) => html`<button class=${i ? "" : "primary"} @click=${() => this.saveFile(form, i)}>${name}</button>`)}
      </div>`;
  }

  protected content() {
    const { studio } = this;
    const { strings } = studio;
    const { form, lang } = this.choices;
    const chooseMode = (mode: (typeof MODES)[number]) => {
      studio.mode = mode;
      void this.choose({});
    };
    const row = (name: string, control: unknown) => html`<div class="field"><span>${name}</span>${control}</div>`;
    return html`<div class="share">
      <div class="forms" role="group" aria-label=${strings.form}>
        ${FORMS.map((each) => html`<button aria-pressed=${each === form} @click=${() => this.choose({ form: each })}>${strings.forms[each].name}</button>`)}
      </div>
      <div class="form" aria-busy=${this.turns.made < this.turns.asked}>
        <p>${strings.forms[form].use}</p>
        ${
          form === "scorm" || form === "worksheet"
            ? nothing
            : row(
                strings.mode,
                segmented(strings.mode, MODES, studio.mode, (mode) => strings.modes[mode], chooseMode),
              )
        }
        ${row(
          strings.language,
          segmented<Language>(
            strings.language,
            ["en", "zh"],
            lang,
            (each) => LANGUAGES[each],
            (each) => this.choose({ lang: each }),
          ),
        )}
        ${isFile(form) ? this.renderFile(form) : this.renderSnippet()}
        <p class="hint" role="status">${this.status}</p>
        ${this.warnings.map((warning) => html`<p class="notice">${warning}</p>`)}
      </div>
    </div>`;
  }
}
