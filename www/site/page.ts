// The language switch. It swaps the text round the live elements, so that they and the reader's place stay as they are.
import { rememberLanguage, TRANSLATED } from "./language.js";

/** The two languages have the same of these, in the same order. */
const LANDMARKS = "main :is(h1, h2, h3, .formula, .box, li, tr, virtual-work)";

/** The widgets, the activities, and whatever a page marks `data-live`; not those inside another, or in a dialog. */
function liveElements(root: Document): Element[] {
  const live = [...root.querySelectorAll("main *")].filter(
    (each) => /^(virtual-work$|vw-)/.test(each.localName) || each.matches("[data-live]"),
  );
  return live.filter(
    (each) => !each.closest("dialog") && !live.some((other) => other !== each && other.contains(each)),
  );
}

async function translate(link: HTMLAnchorElement): Promise<void> {
  const response = await fetch(link.href);
  if (!response.ok) throw new Error(response.statusText);
  const other = new DOMParser().parseFromString(await response.text(), "text/html");

  const landmarks = () => [...new Set([...document.querySelectorAll(LANDMARKS), ...liveElements(document)])];
  const tops = landmarks().map((each) =>
    each.checkVisibility?.() === false ? Infinity : each.getBoundingClientRect().top,
  );
  const distances = tops.map((top) => Math.abs(top - innerHeight / 4));
  const place = scrollY > 0 ? distances.indexOf(Math.min(...distances)) : -1;
  const unfolded = [...document.querySelectorAll("details")].map(({ open }) => open);

  const live = liveElements(document);
  for (const [i, fresh] of liveElements(other).entries())
    fresh.replaceWith(Object.assign(other.createElement("template"), { id: `live-${i}` }));
  history.replaceState(null, "", link.pathname + location.search + location.hash);
  document.documentElement.lang = other.documentElement.lang;
  document.title = other.title;
  document.body.replaceChildren(...other.body.childNodes);
  for (const [i, element] of live.entries()) document.getElementById(`live-${i}`)?.replaceWith(element);
  for (const [i, details] of document.querySelectorAll("details").entries()) details.open = unfolded[i] ?? false;
  document.dispatchEvent(new Event(TRANSLATED));
  rememberLanguage();
  document.querySelector<HTMLElement>(".language")?.focus({ preventScroll: true });

  // By the next frame the widgets have their new words, and so their new heights.
  await new Promise(requestAnimationFrame);
  const top = landmarks()[place]?.getBoundingClientRect().top;
  if (top !== undefined) scrollBy({ top: top - (tops[place] ?? 0), behavior: "instant" });
}

document.addEventListener("click", (event) => {
  const link = (event.target as Element).closest<HTMLAnchorElement>("a.language");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  translate(link).catch(() => location.assign(link.href + location.search + location.hash));
});
