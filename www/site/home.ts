// The first page: the switch between the worked examples, and each lesson's progress.
import { clearProgress, exportProgress, onProgress, readProgress } from "../quiz/progress.js";
import { onEachLanguage, pageLanguage } from "./language.js";
import { STRINGS } from "./strings.js";
import "./widgets.js";

const widget = () => document.querySelector(".showcase + virtual-work");

function markExample(): void {
  for (const link of document.querySelectorAll<HTMLElement>("[data-example]"))
    link.ariaCurrent = String(link.dataset.example === widget()?.getAttribute("example"));
}

/** A lesson's quiz has the lesson's name for its `quiz-id`. */
function showProgress(): void {
  const [words, quizzes] = [STRINGS[pageLanguage()], readProgress()];
  for (const mark of document.querySelectorAll<HTMLElement>(".progress")) {
    const { done = 0, total = 0, best = null } = quizzes[mark.dataset.page ?? ""] ?? {};
    mark.textContent = best !== null ? words.scored(Math.round(best)) : done ? words.begun(done, total) : "";
    mark.classList.toggle("finished", best !== null);
  }
  document.querySelector(".record")?.toggleAttribute("hidden", !Object.keys(quizzes).length);
}

document.addEventListener("click", (event) => {
  const { example, action } = (event.target as Element).closest<HTMLElement>("a, button")?.dataset ?? {};
  if (example && !event.ctrlKey && !event.metaKey) {
    event.preventDefault();
    for (const name of ["step", "method"]) widget()?.removeAttribute(name);
    widget()?.setAttribute("example", example);
    markExample();
  } else if (action === "export") {
    const href = `data:application/json,${encodeURIComponent(exportProgress())}`;
    Object.assign(document.createElement("a"), { href, download: "virtual-work-progress.json" }).click();
  } else if (action === "clear" && confirm(STRINGS[pageLanguage()].confirmClear)) clearProgress();
});

onEachLanguage(markExample);
onEachLanguage(showProgress);
onProgress(showProgress);
addEventListener("pageshow", showProgress);
