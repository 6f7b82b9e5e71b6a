// The page of a SCORM package: it hands each quiz its saved state, and reports the mean of their best scores.
import "./page.js";
import { PER_STUDENT } from "../export/assignment.js";
import { languageOf } from "../text/language.js";
import { readAttempt, stateLimit, writeAttempt } from "./attempt.js";
import { Platform } from "./platform.js";
import { STRINGS } from "./strings.js";

/** In milliseconds. */
const PAUSE = 800;

const strings = STRINGS[languageOf(document.documentElement.lang)];
const widgets = [...document.querySelectorAll("virtual-work")];
const notice = Object.assign(document.createElement("p"), { role: "status" });
document.querySelector("main")?.prepend(notice);

function run(platform: Platform): void {
  const standings = readAttempt(platform.get("suspend_data"), widgets.length);
  const completed = ["completed", "passed"].includes(platform.get("core.lesson_status"));
  platform.save(completed ? {} : { "core.lesson_status": "incomplete" });

  let pending: ReturnType<typeof setTimeout> | undefined;
  const report = () => {
    clearTimeout(pending);
    pending = undefined;
    const score = standings.reduce((sum, { best }) => sum + best, 0) / standings.length;
    const saved = platform.save({
      suspend_data: writeAttempt(standings),
      "core.score.min": "0",
      "core.score.max": "100",
      "core.score.raw": `${Number(score.toFixed(2))}`,
      ...(!completed && standings.every(({ finished }) => finished) && { "core.lesson_status": "completed" }),
    });
    notice.textContent = saved ? "" : strings.notSaved;
  };

  for (const [i, standing] of standings.entries()) {
    const widget = widgets[i];
    if (widget?.getAttribute("seed") === PER_STUDENT)
      widget.setAttribute("seed", `student ${platform.get("core.student_id")}`);
    widget?.setAttribute("quiz-state-limit", `${stateLimit(widgets.length)}`);
    widget?.setAttribute("quiz-state", standing.state);
    widget?.addEventListener("vw-progress", ({ detail: { score, done, total, state } }) => {
      Object.assign(standing, {
        state,
        best: Math.max(standing.best, score),
        finished: standing.finished || done === total,
      });
      clearTimeout(pending);
      pending = setTimeout(report, PAUSE);
    });
  }
  // An answer is reported at once; mere typing, when the hand rests or the page goes.
  const flush = () => pending !== undefined && report();
  for (const type of ["vw-answer", "vw-complete", "visibilitychange"]) addEventListener(type, flush);
  const leave = () => {
    flush();
    platform.finish();
  };
  addEventListener("pagehide", leave, { once: true });
}

const platform = Platform.connect();
if (platform) run(platform);
else notice.textContent = strings.noPlatform;
