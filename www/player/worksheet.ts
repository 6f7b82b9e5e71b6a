// A worksheet or its key. The widgets draw the figures and the solutions; this sets the words round them.
import { html, nothing, render } from "lit";
import type { VirtualWork } from "../element/virtual-work.js";
import type { Model, Outline } from "../engine/index.js";
import { prose } from "../panels/prose.js";
import { symbol } from "../panels/symbol.js";
import { WORDS } from "../quiz/strings/index.js";
import { inLanguage, languageOf } from "../text/language.js";
import { quantity, stated } from "../text/quantity.js";
import { STRINGS } from "./strings.js";
import { addStyles } from "./styles.js";
import styles from "./worksheet.css";

const lang = languageOf(document.documentElement.lang);
const strings = STRINGS[lang];
const main = document.querySelector("main") as HTMLElement;
const isKey = main.classList.contains("key");

function renderAtTop(content: unknown, parent: Element): void {
  render(content, parent.insertBefore(document.createElement("header"), parent.firstChild));
}

function problem(model: Model, outline: Outline, number: number | undefined) {
  const { questions } = outline;
  const known = questions[0] ? model.vocabulary(questions[0].name).known : outline.givens.map(({ name }) => name);
  const givens = [...outline.givens, ...outline.freedoms]
    .filter(({ name }) => known.includes(name))
    .map(({ name, value, unit }) => html`${symbol(name)} = <span class="value">${quantity(value, unit, 6)}</span>`);
  const [title, statement] = [outline.title, outline.statement].map((text) => inLanguage(text, lang));
  // The figure does not show a reaction or a section force, so words must.
  const asked = questions.map(({ name, kind, text }) => {
    const meaning = statement ? "" : WORDS[lang].meaning(kind, text.split(/\s+/));
    return html`${symbol(name)}${meaning ? html`${strings.stop}${prose(meaning)}` : nothing}`;
  });
  const list = (name: string, items: unknown[]) =>
    items.length
      ? html`<div class="list"><b>${name}</b><p>${items.map((item) => html`<span>${item}</span>`)}</p></div>`
      : nothing;
  return html`
    ${number ? html`<h2>${number}. ${title}</h2>` : nothing}
    ${statement ? html`<p>${prose(statement)}</p>` : nothing}
    ${list(strings.given, givens)}${list(strings.find, asked)}`;
}

/** A widget works one question, or those that are found together. Each of the others gets a widget of its own. */
function solveTheRest(widget: VirtualWork): void {
  const { model } = widget;
  const solved = new Set(model?.steps().questions);
  for (const { name } of model?.outline()?.questions ?? []) {
    if (solved.has(name)) continue;
    for (const each of model?.steps(lang, undefined, name).questions ?? []) solved.add(each);
    const copy = widget.cloneNode(true) as VirtualWork;
    copy.setAttribute("question", name);
    widget.parentElement?.append(copy);
  }
}

/** The first page of a key: every variant's answers, to mark from. */
function summary(sheets: readonly HTMLElement[]) {
  const cell = (article: Element, index: number, { length }: readonly Element[]) => {
    const answers = Object.entries(article.querySelector("virtual-work")?.model?.solve(lang).answers ?? {});
    const lines = answers.map(([name, answer]) => html`<span>${symbol(name)} ${stated(answer)}</span>`);
    return html`<div class="answers">${length > 1 ? html`<b>${index + 1}.</b>` : nothing}<p>${lines}</p></div>`;
  };
  const row = (sheet: HTMLElement) =>
    html`<tr><th>${strings.variant(sheet.dataset.variant ?? "")}</th><td>${[...sheet.querySelectorAll("article")].map(cell)}</td></tr>`;
  return html`<h1><span>${main.dataset.title}</span><small>${strings.key}</small></h1><table>${sheets.map(row)}</table>`;
}

addStyles(styles);
for (const widget of main.querySelectorAll("virtual-work")) widget.setAttribute("loading", "eager");
if (isKey) document.title += ` · ${strings.key}`;
const sheets = [...main.querySelectorAll("section")];
for (const sheet of sheets) {
  const variant = strings.variant(sheet.dataset.variant ?? "");
  renderAtTop(
    html`<h1><span>${main.dataset.title}</span><small>${isKey ? `${strings.key} · ${variant}` : variant}</small></h1>
      ${isKey ? nothing : html`<p class="blanks">${strings.blanks.map((name) => html`<span>${name}</span>`)}</p>`}`,
    sheet,
  );
  const articles = [...sheet.querySelectorAll("article")];
  for (const [i, article] of articles.entries())
    article.addEventListener(
      "vw-ready",
      ({ target }) => {
        const widget = target as VirtualWork;
        const outline = widget.model?.outline();
        if (widget.model && outline)
          renderAtTop(problem(widget.model, outline, articles.length > 1 ? i + 1 : undefined), article);
        if (isKey) solveTheRest(widget);
      },
      { once: true },
    );
}

// Printing waits for every figure.
const button = Object.assign(document.createElement("button"), {
  textContent: strings.print,
  disabled: true,
  onclick: () => print(),
});
let drawn = 0;
function count(): void {
  if (++drawn !== main.querySelectorAll("virtual-work").length) return;
  if (isKey) render(summary(sheets), main.insertBefore(document.createElement("section"), main.firstChild));
  button.disabled = false;
}
for (const type of ["vw-ready", "vw-error"]) addEventListener(type, count);
document.body.prepend(button);
