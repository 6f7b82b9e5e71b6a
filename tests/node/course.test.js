// The built course: nothing is missing in either language, and every link leads somewhere under any sub-path.
import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import { parseHTML } from "linkedom";

const root = new URL("../../", import.meta.url);
const pagesOf = (lang) => readdirSync(new URL(`dist/${lang}/`, root));
const documentAt = (url) => parseHTML(readFileSync(new URL(url.pathname, url), "utf8")).document;
const all = (document, selector) => [...document.querySelectorAll(selector)];
const HAN = /\p{sc=Han}/u;

test("both languages have the same pages", () => assert.deepEqual(pagesOf("zh"), pagesOf("en")));

for (const name of pagesOf("en")) {
  const addresses = ["en", "zh"].map((lang) => new URL(`dist/${lang}/${name}`, root));
  const [en, zh] = addresses.map(documentAt);

  test(`${name} has the same sections, paragraphs, formulas and elements in both languages`, () => {
    const skeleton = (document) =>
      all(document, "main *").flatMap((each) => {
        if (each.localName.includes("-")) return each.outerHTML;
        if (each.matches(".formula"))
          return all(each, "mi, mn")
            .map((token) => token.textContent.replace(/\.$/, ""))
            .join("");
        return each.matches("section, h1, h2, h3, p, li, tr, .box")
          ? `${each.localName}#${each.id}.${each.className}`
          : [];
      });
    assert.deepEqual(skeleton(zh), skeleton(en));
    assert.equal(all(en, "section").length, all(en, "main > section").length);
    const texts = "title, h1, h2, h3, p, td, th, button, legend, summary";
    for (const each of all(zh, texts)) assert.match(each.textContent, HAN);
    for (const each of all(en, texts)) assert.match(each.textContent, /[a-z]{2}/);
    for (const each of all(zh, "p, li, td")) assert.doesNotMatch(each.textContent, /\p{sc=Han}[,.;:?!()]/u);
  });

  test(`${name} has only relative links, and none is broken`, () => {
    for (const [i, document] of [en, zh].entries())
      for (const each of all(document, "[href], [src]")) {
        const link = each.getAttribute("href") ?? each.getAttribute("src");
        assert.doesNotMatch(link, /^(\/|\w+:)/);
        const url = new URL(link, addresses[i]);
        assert.ok(existsSync(fileURLToPath(url)), link);
        if (url.hash) assert.ok(documentAt(url).querySelector(`${url.hash}, [data-name="${url.hash.slice(1)}"]`), link);
      }
  });
}

for (const file of ["www/site/strings.ts", "www/course/activities/words.ts"])
  test(`${file} has every string in both languages`, async () => {
    const [{ text }] = buildSync({ entryPoints: [fileURLToPath(new URL(file, root))], write: false }).outputFiles;
    const [{ en, zh }] = Object.values(await import(`data:text/javascript,${encodeURIComponent(text)}`));
    const leaves = (value, path = "") =>
      typeof value === "object"
        ? Object.entries(value).flatMap(([key, inner]) => leaves(inner, `${path}.${key}`))
        : [[path, typeof value === "function" ? value(2, 3) : value]];
    const paths = (table) => leaves(table).map(([path]) => path);
    assert.deepEqual(paths(zh), paths(en));
    for (const [path, words] of leaves(zh)) if (path !== ".tag") assert.match(words, HAN, path);
    for (const [path, words] of leaves(en)) assert.match(words, /^[^\p{sc=Han}]+$/u, path);
  });

test("every thumbnail is a drawing, with its letters", () => {
  const images = ["gallery", "index"].flatMap((page) =>
    all(documentAt(new URL(`dist/en/${page}.html`, root)), "main img"),
  );
  assert.ok(images.length >= 34);
  for (const image of images) {
    const drawing = readFileSync(new URL(image.getAttribute("src"), new URL("dist/en/", root)), "utf8");
    assert.doesNotMatch(drawing, /NaN|Infinity|undefined/, image.getAttribute("src"));
    assert.ok(drawing.match(/<path [^>]*d="M/g).length > 5 && drawing.includes("<text"));
  }
});

test("every concept question is in both languages", () => {
  for (const file of readdirSync(new URL("dist/quizzes/", root))) {
    const lines = readFileSync(new URL(`dist/quizzes/${file}`, root), "utf8").match(
      /^(question|right|wrong|because) .*/gm,
    );
    for (const line of lines) assert.match(line, /^\w+ en "[^"]+" zh "[^"]+"$/);
  }
});

test("the widget's own bundle holds nothing of the course", () => {
  const chunks = readdirSync(new URL("dist/chunks/", root)).map((file) => `chunks/${file}`);
  for (const file of ["virtual-work.js", "virtual-work.standalone.js", ...chunks])
    assert.doesNotMatch(readFileSync(new URL(`dist/${file}`, root), "utf8"), /vw-skate|vw-translated/, file);
});
