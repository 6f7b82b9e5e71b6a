// Colours, by the same roles as the figure's.
import { HighlightStyle, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { tags } from "@lezer/highlight";
import { FUNCTIONS, groupOf, NAME, PHRASES, QUOTED, UNITS } from "../vocabulary.js";

const language = StreamLanguage.define<{ after: "start" | "number" | "other" }>({
  startState: () => ({ after: "start" }),
  languageData: { commentTokens: { line: "#" } },
  token(stream, state) {
    const after = stream.sol() ? "start" : state.after;
    state.after = after;
    if (stream.eatSpace()) return null;
    state.after = "other";
    if (stream.match(/#.*/)) return "comment";
    if (stream.match(QUOTED)) return "string";
    if (stream.match(/\d+(\.\d+)?(e[-+]?\d+)?°?/)) {
      state.after = "number";
      return "number";
    }
    if (!stream.match(NAME)) {
      stream.next();
      return null;
    }
    const word = stream.current();
    const group = after === "start" && groupOf(word);
    if (group) return group === "load" ? "controlKeyword" : group === "question" ? "moduleKeyword" : "keyword";
    if (after === "number" && UNITS.includes(word)) {
      stream.match(/([*/·][a-zA-Z]{1,3}\b(\^\d)?)+/);
      return "number";
    }
    return PHRASES.includes(word) || FUNCTIONS.includes(word) ? "modifier" : null;
  },
});

const colours = HighlightStyle.define([
  { tag: tags.keyword, class: "word-statement" },
  { tag: tags.controlKeyword, class: "word-statement word-load" },
  { tag: tags.moduleKeyword, class: "word-statement word-question" },
  { tag: tags.modifier, class: "word-phrase" },
  { tag: tags.number, class: "word-number" },
  { tag: tags.string, class: "word-text" },
  { tag: tags.comment, class: "word-remark" },
]);

export const syntax = [language, syntaxHighlighting(colours)];
