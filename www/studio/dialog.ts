import { html, nothing, type TemplateResult } from "lit";
import { createRef, ref } from "lit/directives/ref.js";
import type { Studio } from "./studio.js";

/** A modal dialog of the studio, which has content only while it is open. */
export abstract class Dialog {
  private readonly element = createRef<HTMLDialogElement>();
  private shown = false;

  constructor(protected readonly studio: Studio) {}

  protected abstract get heading(): string;
  protected abstract content(): TemplateResult;

  async show(): Promise<void> {
    this.shown = true;
    this.studio.requestUpdate();
    await this.studio.updateComplete;
    this.element.value?.showModal();
  }

  protected readonly close = () => {
    this.element.value?.close();
    this.shown = false;
    this.studio.requestUpdate();
  };

  render() {
    if (!this.shown) return nothing;
    return html`<dialog ${ref(this.element)} aria-label=${this.heading} @close=${this.close}>
      <header>
        <h2>${this.heading}</h2>
        <button aria-label=${this.studio.strings.close} @click=${this.close}>✕</button>
      </header>
      ${this.content()}
    </dialog>`;
  }
}
