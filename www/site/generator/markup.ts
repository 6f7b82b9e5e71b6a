import { escaped } from "../../export/markup.js";

/** Text that is already HTML. */
export class Markup {
  constructor(private readonly text: string) {}

  toString(): string {
    return this.text;
  }
}

type Part = Markup | string | number | undefined | false | readonly Part[];

function written(part: Part): string {
  if (Array.isArray(part)) return part.map(written).join("");
  if (part instanceof Markup) return part.toString();
  if (part === undefined || part === false) return "";
  return String(part).split("\n").map(escaped).join("\n");
}

/** A template whose values are escaped, unless they are markup themselves. */
export const html = (strings: TemplateStringsArray, ...parts: Part[]) =>
  new Markup(strings.map((text, i) => text + written(parts[i])).join(""));
