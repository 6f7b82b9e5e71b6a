// The gallery. Its filters live in the address's query and the open problem in its fragment, so both can be shared.
import { element } from "../export/snippets.js";
import { onEachLanguage, pageLanguage } from "./language.js";
import { STRINGS } from "./strings.js";
import "./widgets.js";

const find = <E extends HTMLElement>(selector: string) => document.querySelector(selector) as E;
const cards = () => [...document.querySelectorAll<HTMLElement>(".cards > li")];
const dialog = () => find<HTMLDialogElement>(".problem");

function filter(): void {
  const query = new URLSearchParams(location.search);
  const inputs = [...document.querySelectorAll<HTMLInputElement>(".filters input")];
  for (const input of inputs) if (input.value === (query.get(input.name) ?? "")) input.checked = true;
  const chosen = inputs.filter(({ checked, value }) => checked && value);
  for (const card of cards())
    card.hidden = !chosen.every(({ name, value }) => card.dataset[name]?.split(" ").includes(value));
  find(".count").textContent = STRINGS[pageLanguage()].problems(cards().filter(({ hidden }) => !hidden).length);
}

function embedCode(source: string): string {
  const site = { address: new URL("..", location.href).href };
  return element({ sources: [source], settings: { lang: pageLanguage() } }, site);
}

async function openProblem(): Promise<void> {
  const name = cards().find(({ dataset }) => `#${encodeURI(dataset.name ?? "")}` === location.hash)?.dataset.name;
  if (!name) return dialog().close();
  const widget = document.createElement("virtual-work");
  widget.src = `../gallery/${name}.vw`;
  widget.setAttribute("quiz-id", `gallery-${name}`);
  find(".holder").replaceChildren(widget);
  find('[data-action="quiz"]').ariaPressed = "false";
  find('[data-action="studio"]')?.setAttribute("href", `studio.html?problem=${name}`);
  for (const stale of [".problem code", ".problem [role=status]"]) find(stale).textContent = "";
  dialog().showModal();
  const source = await (await fetch(widget.src)).text();
  if (widget.isConnected) find(".problem code").textContent = embedCode(source);
}

async function copy(): Promise<void> {
  const [words, status] = [STRINGS[pageLanguage()], find(".problem [role=status]")];
  try {
    await navigator.clipboard.writeText(find(".problem code").textContent ?? "");
    status.textContent = words.copied;
  } catch {
    // A page served over plain HTTP has no clipboard.
    status.textContent = words.notCopied;
    find<HTMLDetailsElement>(".problem details").open = true;
    getSelection()?.selectAllChildren(find(".problem code"));
  }
}

document.addEventListener("click", ({ target }) => {
  const button = (target as Element).closest("button");
  const action = button?.dataset.action;
  if (action === "copy") void copy();
  else if (action === "close") dialog().close();
  else if (button && action === "quiz") {
    const quiz = button.ariaPressed !== "true";
    button.ariaPressed = String(quiz);
    find(".holder > *").setAttribute("mode", quiz ? "quiz" : "explore");
  }
});

document.addEventListener("change", ({ target }) => {
  const form = (target as Element).closest<HTMLFormElement>(".filters");
  if (!form) return;
  const chosen = [...new FormData(form)].flatMap(([name, value]) => (value ? [[name, `${value}`]] : []));
  history.replaceState(null, "", chosen.length ? `?${new URLSearchParams(chosen)}` : location.pathname);
  filter();
});

onEachLanguage(() => {
  dialog().addEventListener("close", () => {
    if (dialog().open) return;
    find(".holder").replaceChildren();
    history.replaceState(null, "", location.pathname + location.search);
  });
  filter();
  void openProblem();
});
addEventListener("hashchange", openProblem);
