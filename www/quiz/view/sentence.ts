import { html } from "lit";
import { prose } from "../../panels/prose.js";

/** Text with `$…$` for mathematics, and backticks round words of the model language. */
export const sentence = (text: string) =>
  text.split("`").map((piece, index) => (index % 2 ? html`<code>${piece}</code>` : prose(piece)));
