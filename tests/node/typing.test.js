// A model as people really save or type it reads the same as a clean one.
import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "virtual-work/engine";
import { cases } from "../support/cases.js";

/** Changes everything but quoted text and remarks. */
const outsideText = (pattern, change) => (source) =>
  source.replace(/("(?:\\.|[^"\n])*"|#.*)|[^"#]+/g, (part, kept) => kept ?? part.replace(pattern, change));
const wide = (letter) => String.fromCharCode(letter.charCodeAt(0) + 0xfee0);

const HABITS = {
  "a byte-order mark": (source) => `\ufeff${source}`,
  CRLF: (source) => source.replaceAll("\n", "\r\n"),
  tabs: outsideText(/ |^/gm, "\t"),
  "no-break spaces": outsideText(/ /g, "\u00a0"),
  "full-width spaces": outsideText(/ /g, "\u3000"),
  "full-width punctuation": outsideText(/[(),.=+\-*/^<>]/g, wide),
  "full-width digits": outsideText(/\d/g, wide),
  "curly quotes": (source) => source.replace(/"([^"“”\n]*)"/g, "“$1”"),
  "capitalised statements": (source) => source.replace(/^[a-z]/gm, (letter) => letter.toUpperCase()),
  "keywords in capitals": outsideText(
    /^[a-z]+|\b(at|on|up|down|left|right|reaction|tension|near|horizontal)\b/gm,
    (word) => word.toUpperCase(),
  ),
};

async function reading(source) {
  const model = await load(source);
  const { answers, dof, diagnostics } = model.solve();
  const title = model.outline()?.title;
  model.free();
  return { answers, dof, title, faults: diagnostics.map(({ code, line }) => [code, line]) };
}

for (const [habit, change] of Object.entries(HABITS))
  test(`every case reads the same with ${habit}`, async () => {
    assert.ok(cases.some(({ source }) => change(source) !== source));
    for (const { name, source } of cases) assert.deepEqual(await reading(change(source)), await reading(source), name);
  });
