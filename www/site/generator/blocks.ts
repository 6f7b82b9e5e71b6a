// What a page can ask for with `{{name}}`.
import { inLanguage, type Language } from "../../text/language.js";
import { STRINGS } from "../strings.js";
import type { Edition, Page, Problem } from "./course.js";
import { statementOf } from "./formulas.js";
import { inline } from "./markdown.js";
import { html } from "./markup.js";

const picture = (path: string) => html`<img src="../${path}.svg" alt="" width="420" height="300" loading="lazy">`;

export function contents({ lang, lessons, resources }: Edition) {
  const words = STRINGS[lang];
  const entry = ({ id, title, lead }: Page) =>
    html`<li><a href="${id}.html">${title}</a><p>${inline(lead)}</p><span class="progress" data-page="${id}"></span></li>`;
  return html`<ol class="contents">${lessons.map(entry)}</ol>
<ul class="contents resources">${resources.map(entry)}</ul>
<p class="record" hidden><span>${words.kept}</span>
<button data-action="export">${words.exportProgress}</button><button data-action="clear">${words.clearProgress}</button></p>`;
}

/** The worked examples: links to their sections, which a script turns into a switch for one live widget. */
export function showcase(examples: Problem[], lang: Language) {
  const card = ({ name, outline }: Problem) =>
    html`<a href="examples.html#${name}" data-example="${name}">${picture(`examples/${name}`)}<span>${inLanguage(outline.title, lang)}</span></a>`;
  return html`<div class="showcase">${examples.map(card)}</div>
<virtual-work example="${examples[0]?.name}"></virtual-work>`;
}

export function gallery(problems: Problem[], lang: Language, studio: boolean) {
  const words = STRINGS[lang];
  const topics = [...new Set([...Object.keys(words.topics), ...problems.flatMap(({ outline }) => outline.topics)])];
  const topicName = (topic: string) => words.topics[topic] ?? topic;
  const rank = ({ outline }: Problem) => 10 * topics.indexOf(outline.topics[0] ?? "") + (outline.difficulty ?? 0);

  const filter = (name: string, legend: string, choices: [value: string, text: string][]) =>
    html`<fieldset><legend>${legend}</legend>${[["", words.all], ...choices].map(
      ([value, text]) =>
        html`<label><input type="radio" name="${name}" value="${value}"${!value && " checked"}><span>${text}</span></label>`,
    )}</fieldset>`;
  const card = ({ name, outline: { title, statement, topics, difficulty } }: Problem) => {
    const level = difficulty && html`<span class="level level-${difficulty}">${words.levels[difficulty - 1]}</span>`;
    return html`<li data-name="${name}" data-topic="${topics.join(" ")}" data-level="${difficulty}">
${picture(`gallery/${name}`)}
<h2 class="name"><a href="#${name}">${inLanguage(title, lang) ?? name}</a></h2>
<p>${statementOf(inLanguage(statement, lang) ?? "")}</p>
<p class="tags"><span>${topics.map(topicName).join(" · ")}</span>${level}</p></li>`;
  };

  return html`<form class="filters">
${filter(
  "topic",
  words.topic,
  topics.map((topic) => [topic, topicName(topic)]),
)}
${filter(
  "level",
  words.difficulty,
  words.levels.map((text, i) => [`${i + 1}`, text]),
)}
<p class="count" role="status">${words.problems(problems.length)}</p></form>
<ul class="cards">${problems.toSorted((a, b) => rank(a) - rank(b)).map(card)}</ul>
<dialog class="problem" aria-label="${words.problem}">
<div class="actions">
<button data-action="quiz" aria-pressed="false">${words.quizMe}</button>
<button data-action="copy">${words.copy}</button>
${studio && html`<a class="button" data-action="studio">${words.edit}</a>`}
<span role="status"></span>
<button data-action="close" autofocus>${words.close}</button></div>
<div class="holder"></div>
<details><summary>${words.embedCode}</summary><pre><code></code></pre></details>
</dialog>`;
}
