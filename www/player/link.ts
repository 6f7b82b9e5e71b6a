// view.html: shows the model that its address holds.
import "./page.js";
import type { VirtualWork } from "../element/virtual-work.js";
import { entriesOf, LinkFault, readLink } from "../export/link.js";
import { inLanguage, languageOf } from "../text/language.js";
import { STRINGS } from "./strings.js";

const lang = () => languageOf(new URLSearchParams(location.hash.slice(1)).get("lang") ?? navigator.language);

async function content(): Promise<HTMLElement> {
  try {
    const { source, settings } = await readLink(location.hash);
    const widget = document.createElement("virtual-work");
    for (const [name, value] of entriesOf(settings)) widget.setAttribute(name, value);
    widget.append(Object.assign(document.createElement("script"), { type: "text/virtual-work", text: source }));
    return widget;
  } catch (error) {
    if (!(error instanceof LinkFault)) throw error;
    return Object.assign(document.createElement("p"), { role: "alert", textContent: STRINGS[lang()][error.reason] });
  }
}

async function show(): Promise<void> {
  document.documentElement.lang = lang();
  document.querySelector("main")?.replaceChildren(await content());
}

addEventListener("hashchange", show);
addEventListener("vw-ready", ({ target }) => {
  document.title = inLanguage((target as VirtualWork).model?.outline()?.title ?? {}, lang()) ?? document.title;
});
void show();
