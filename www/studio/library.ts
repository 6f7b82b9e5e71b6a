// Where a problem comes from: the teacher's drafts, a file, the gallery, or the page's address.
import { html, nothing } from "lit";
import { readLink } from "../export/link.js";
import { inLanguage } from "../text/language.js";
import { STRINGS as WIDGET_STRINGS } from "../text/strings.js";
import { Dialog } from "./dialog.js";
import { type Draft, discard, drafts, newDraft } from "./drafts.js";
import { type GalleryEntry, galleryIndex, galleryModel, SITE } from "./site.js";

/** The model that the address asks for, by `?problem=NAME` or as a link's fragment. A reload then keeps the edits. */
export async function requested(): Promise<string | undefined> {
  const [name, { hash }] = [new URLSearchParams(location.search).get("problem"), location];
  const linked = hash.includes("model=");
  if (!name && !linked) return undefined;
  history.replaceState(null, "", location.pathname);
  return name ? galleryModel(name) : (await readLink(hash)).source;
}

export class Library extends Dialog {
  private gallery: GalleryEntry[] = [];
  private fault = "";
  /** The draft whose deletion awaits a second press. */
  private doomed: string | undefined;

  protected get heading(): string {
    return this.studio.strings.openHeading;
  }

  override async show(): Promise<void> {
    Object.assign(this, { fault: "", doomed: undefined });
    await super.show();
    await this.attempt(this.studio.strings.notFetched, async () => {
      this.gallery = await galleryIndex();
    });
  }

  private async attempt(fault: string, task: () => Promise<unknown>): Promise<void> {
    await task().catch(() => {
      this.fault = fault;
    });
    this.studio.requestUpdate();
  }

  private start(source: string): Promise<void> {
    this.close();
    return this.studio.open(drafts().find((draft) => draft.source === source) ?? newDraft(source));
  }

  private async openFiles({ target }: Event): Promise<void> {
    const { notUtf8 } = WIDGET_STRINGS[this.studio.language];
    const sources: string[] = [];
    this.fault = "";
    for (const file of [...((target as HTMLInputElement).files ?? [])])
      await this.attempt(notUtf8(file.name), async () =>
        sources.push(new TextDecoder("utf-8", { fatal: true }).decode(await file.arrayBuffer())),
      );
    if (!this.fault) for (const source of sources) await this.start(source);
  }

  private remove(draft: Draft): void {
    if (this.doomed === draft.id) {
      discard(draft);
      if (draft.id === this.studio.draft.id) void this.studio.open(newDraft(""));
    }
    this.doomed = draft.id;
    this.studio.requestUpdate();
  }

  protected content() {
    const { studio } = this;
    const { strings, language } = studio;
    const own = drafts();
    const draft = (each: Draft) => html`<li>
      <button class="name" @click=${() => this.start(each.source)}>${studio.titleOf(each)}
        <small>${new Date(each.time).toLocaleString(strings.tag, { dateStyle: "medium", timeStyle: "short" })}</small>
      </button>
      <button class="delete" @click=${() => this.remove(each)}>${this.doomed === each.id ? strings.really : strings.delete}</button>
    </li>`;
    const problem = ({ name, title }: GalleryEntry) =>
      html`<button @click=${() => this.attempt(strings.notFetched, async () => this.start(await galleryModel(name)))}>
        <img src="${SITE}gallery/${name}.svg" alt="" loading="lazy">${inLanguage(title, language)}</button>`;
    return html`
      <label class="file">${strings.fromFile}<input class="unseen" type="file" accept=".vw,.txt" multiple @change=${(event: Event) => this.openFiles(event)}></label>
      ${this.fault ? html`<p class="notice" role="alert">${this.fault}</p>` : nothing}
      ${own.length ? html`<h3>${strings.drafts}</h3><ul class="drafts">${own.map(draft)}</ul>` : nothing}
      <h3>${strings.gallery}</h3>
      <div class="thumbnails">${this.gallery.map(problem)}</div>`;
  }
}
