// Fixes to offer. The engine's English message says what to try, and the engine then says whether that helps.
import type { Diagnostic } from "../../engine/index.js";
import { turn } from "../../engine/turn.js";
import { diagnose } from "../reading.js";
import { Script } from "../script.js";

export interface Fix {
  kind: "write" | "remove" | "add" | "move";
  /** What is written, removed, added or moved. */
  text: string;
  /** The whole model, fixed. */
  source: string;
}

/** Offsets in the text. The engine counts code points. */
export function spanOf(source: string, { line, column, length }: Diagnostic): { from: number; to: number } {
  const lines = source.split("\n");
  const start = lines.slice(0, line - 1).reduce((sum, each) => sum + each.length + 1, 0);
  const characters = [...(lines[line - 1] ?? "")];
  const offset = (count: number) => Math.min(source.length, start + characters.slice(0, count).join("").length);
  return { from: offset(column - 1), to: offset(column - 1 + length) };
}

/** A number other than 0 that ends a component, or the whole text. */
const BARE_NUMBER = /(?<![\w.^])[\d.]*[1-9][\d.]*(?=\s*(?:[,)]|$))/g;

function candidates(source: string, diagnostic: Diagnostic): Fix[] {
  const { from, to } = spanOf(source, diagnostic);
  const [before, marked, after] = [source.slice(0, from), source.slice(from, to), source.slice(to)];
  const write = (text: string): Fix => ({ kind: "write", text: text.trim(), source: before + text + after });
  const edit = (kind: Fix["kind"], text: string, change: (script: Script) => unknown): Fix => {
    const script = new Script(source);
    change(script);
    return { kind, text, source: `${script}` };
  };
  const move = (number: string) =>
    edit("move", source.split("\n")[Number(number) - 1]?.trim() ?? "", ({ lines }) =>
      lines.splice(diagnostic.line - 1, 0, ...lines.splice(Number(number) - 1, 1)),
    );
  const add = (text: string) => edit("add", text, (script) => script.add(text));
  const likeness = (word: string) => [...word].filter((letter) => marked.includes(letter)).length / word.length;
  const choose = (choices: string) =>
    choices
      .split(/`[^`]*`/)
      .sort((a, b) => likeness(b) - likeness(a))
      .map((word) => write(marked.trim() ? word : ` ${word}`));
  const remedies: [RegExp, (found: string) => Fix[]][] = [
    [/Did you mean `(.+)`/, (word) => [write(word)]],
    [/Give it one, such as `(.+)`/, (unit) => [write(`${marked} ${unit}`)]],
    [/this is in `1`, where `(.+?)`/, (unit) => [write(marked.replace(BARE_NUMBER, `$& ${unit}`))]],
    [/degrees or radians/, () => [write(`${marked} deg`), write(`${marked} rad`)]],
    [/cannot have a comma/, () => [write(marked.replace(",", ".")), write(marked.replace(",", ""))]],
    [/does not end/, () => [write(`${marked}"`)]],
    [/Expected `(.+?)` here/, choose],
    [/No statement starts/, () => [write(`# ${marked}`)]],
    [/add `(find .+)`/, (line) => [add(line)]],
    [/Move line (\d+)/, (number) => [move(number)]],
    [/Remove it|does not belong/, () => [{ kind: "remove", text: marked, source: before.replace(/ +$/, " ") + after }]],
  ];
  return remedies.flatMap(([pattern, fixes]) => {
    const found = pattern.exec(diagnostic.message);
    return found ? fixes(found[1] ?? "") : [];
  });
}

/** Later mistakes mostly follow from the first few, and each candidate costs a solution. */
const MOST_TRIED = 4;
const MOST_OFFERED = 4;

/** For each of the first diagnostics, the edits that make it go without bringing another to its line. */
export async function fixesFor(source: string): Promise<Fix[][]> {
  const diagnostics = await diagnose(source, "en");
  const unread = (all: Diagnostic[]) =>
    all.filter(({ code }) => ["syntax", "unknown-name", "dimension"].includes(code));
  const helpful = async (diagnostic: Diagnostic) => {
    const onLine = (all: Diagnostic[]) => unread(all).some(({ line }) => line === diagnostic.line);
    const fixes: Fix[] = [];
    for (const fix of candidates(source, diagnostic)) {
      await turn();
      const left = await diagnose(fix.source, "en");
      if (unread(left).length < unread(diagnostics).length || !onLine(left)) fixes.push(fix);
    }
    // Making a remark of the line always works, and is the last resort.
    return fixes.filter(({ text }, i) => !i || !text.startsWith("#")).slice(0, MOST_OFFERED);
  };
  return Promise.all(diagnostics.slice(0, MOST_TRIED).map(helpful));
}
