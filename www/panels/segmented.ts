import { html, type TemplateResult } from "lit";

/** A row of buttons, of which one is down. */
export function segmented<Choice>(
  name: string,
  choices: readonly Choice[],
  chosen: Choice | undefined,
  label: (choice: Choice) => TemplateResult | string,
  choose: (choice: Choice) => void,
) {
  const button = (choice: Choice) =>
    html`<button aria-pressed=${choice === chosen} @click=${() => choose(choice)}>${label(choice)}</button>`;
  return html`<div class="segmented" role="group" aria-label=${name}>${choices.map(button)}</div>`;
}
