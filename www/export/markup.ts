// Writing HTML. Whatever comes from a model or a user passes through here, and so stays text.
import { entriesOf, type Settings } from "./link.js";

/** For text and quoted attributes, in HTML and XML alike. XML cannot hold control characters at all. */
export const escaped = (text: string) =>
  text.replace(/[\p{Cc}\ufffe\uffff]/gu, " ").replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);

/**
 * `</` and `<!` can end or derail a script element. A model has them only in a quoted text, where a backslash
 * takes the next character as it is, or in a remark.
 */
const inert = (source: string) => source.replace(/<(?=[/!])/g, "<\\");

/** A widget with its model inside. */
export function widgetMarkup(source: string, settings: Settings): string {
  const attributes = entriesOf(settings).map(([name, value]) => ` ${name}="${escaped(value)}"`);
  return `<virtual-work${attributes.join("")}><script type="text/virtual-work">\n${inert(source.trim())}\n</script></virtual-work>`;
}

/** One of the bundles of dist/. The bundler has seen to `</script`; a `<!--` stands only in strings and patterns. */
export const inlineScript = (code: string) => `<script>${code.replaceAll("<!--", "\\x3c!--")}</script>`;

export const linkedScript = (address: string) => `<script src="${escaped(address)}"></script>`;

export const pageMarkup = (lang: string, title: string, body: string, scripts: readonly string[]) => `<!doctype html>
<html lang="${escaped(lang)}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>${escaped(title)}</title>
</head>
<body>
${body}
${scripts.join("\n")}
</body>
</html>
`;
