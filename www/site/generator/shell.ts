// What surrounds every page: the head, the masthead, the title, and the way on to the next page.
import { STRINGS } from "../strings.js";
import { type Edition, LANGUAGES, type Page } from "./course.js";
import { inline, type Section } from "./markdown.js";
import { html, type Markup } from "./markup.js";

const addressOf = ({ id }: Page) => `${id}.html`;

/** The name in dist/site/ of a module of www/. */
export const bundleOf = (script: string) => script.replace(/\.ts$/, "").replaceAll("/", "-");

export function scriptsOf({ script, markdown }: Page): string[] {
  const needed = [
    "site/page.ts",
    markdown.includes("<virtual-work") && "site/widgets.ts",
    markdown.includes("<vw-") && "course/activities/index.ts",
    script,
  ];
  return needed.filter((each) => typeof each === "string");
}

function masthead({ lang, menu }: Edition, page: Page) {
  const words = STRINGS[lang];
  const other = lang === "en" ? "zh" : "en";
  const link = (id: string, text: string) =>
    html`<a href="${id}.html"${id === page.id && html` aria-current="page"`}>${text}</a>`;
  return html`<header class="masthead">
  <a class="skip" href="#main">${words.skip}</a>
  <a class="brand" href="index.html"><img src="../icon.svg" alt="" width="26" height="26"><span>Virtual Work</span></a>
  <nav aria-label="${words.site}"><a href="index.html#contents">${words.contents}</a>${menu.map(({ id, short }) => link(id, short))}</nav>
  <a class="language" href="../${other}/${addressOf(page)}" hreflang="${STRINGS[other].tag}" lang="${STRINGS[other].tag}">${STRINGS[other].language}</a>
</header>`;
}

function opening({ lang, lessons }: Edition, page: Page, sections: Section[]) {
  const words = STRINGS[lang];
  const number = lessons.indexOf(page) + 1;
  const outline = html`<nav class="outline" aria-label="${words.inThisLesson}"><ul>${sections.map(
    ({ id, title }) => html`<li><a href="#${id}">${title}</a></li>`,
  )}</ul></nav>`;
  return html`<div class="opening">${number > 0 && html`<p class="kicker">${words.lesson(number, lessons.length)}</p>`}
  <h1>${page.title}</h1>${!!page.lead && html`<p class="lead">${inline(page.lead)}</p>`}${number > 0 && outline}</div>`;
}

function onward({ lang, pages, lessons, resources }: Edition, page: Page) {
  const words = STRINGS[lang];
  const order = [...pages.filter(({ id }) => id === "index"), ...lessons, ...resources];
  const at = order.indexOf(page);
  const link = (rel: "prev" | "next", to: Page | undefined) =>
    to && html`<a rel="${rel}" href="${addressOf(to)}"><small>${words[rel]}</small>${to.title}</a>`;
  const links = [link("prev", order[at - 1]), link("next", order[at + 1])];
  return at >= 0 && html`<nav class="onward" aria-label="${words.onward}">${links}</nav>`;
}

const HEAD = html`<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">`;

export function renderPage(edition: Edition, page: Page, body: Markup, sections: Section[]): Markup {
  const words = STRINGS[edition.lang];
  return html`<!doctype html>
<html lang="${words.tag}">
<head>
${HEAD}
<title>${page.title} · Virtual Work</title>
<meta name="description" content="${page.lead.replace(/[$*]/g, "")}">
<link rel="icon" href="../icon.svg">
<link rel="stylesheet" href="../site/site.css">
${scriptsOf(page).map((script) => html`<script type="module" src="../site/${bundleOf(script)}.js"></script>`)}
</head>
<body>
${masthead(edition, page)}
<main id="main" class="page-${page.id} ${page.layout}">
${opening(edition, page, sections)}
${body}
${onward(edition, page)}
</main>
<footer><p>${words.licence}</p></footer>
</body>
</html>
`;
}

/** dist/index.html, which sends a visitor on to one of the languages. */
export const renderEntrance = () => html`<!doctype html>
<html lang="en">
<head>
${HEAD}
<title>Virtual Work · 虚位移原理</title>
<link rel="icon" href="icon.svg">
<link rel="stylesheet" href="site/site.css">
<script type="module" src="site/${bundleOf("site/entrance.ts")}.js"></script>
</head>
<body>
<main class="entrance"><h1>Virtual Work</h1>
${LANGUAGES.map((lang) => html`<p><a href="${lang}/index.html" lang="${STRINGS[lang].tag}">${STRINGS[lang].entrance}</a></p>`)}
</main>
</body>
</html>
`;
