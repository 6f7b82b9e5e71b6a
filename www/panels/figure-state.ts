// What the figure shows: it follows the open tab, the gesture, and the step of the solution.
import type { FigureState, Layer } from "../figure/index.js";
import type { Session } from "./session.js";
import type { StepFigure } from "./solution.js";

const PROBLEM: Layer[] = ["loads", "coordinates", "dimensions"];
const VARIED: Layer[] = ["loads", "displacements", "ghost", "centres", "normals"];

function subject(session: Session): StepFigure {
  const { view, panels, release, tab } = session;
  if (session.figureOnly || view.gesture === "release") return { layers: PROBLEM };
  // With nothing to vary, the steps only explain a diagnosis, which needs the whole problem in view.
  if (!session.variable && session.tab === "solution") return { layers: PROBLEM };
  if (session.motion.away) return { layers: ["loads", "coordinates"] };
  const step = tab === "solution" ? panels.solution?.stepFigure(session.solution) : undefined;
  if (step && view.gesture === "vary") {
    const freedom = session.ownDq ? undefined : step.freedom;
    return { ...step, release, freedom, layers: [...step.layers, "displacements", "ghost"] };
  }
  if (step) return step;
  if (view.gesture === "vary" || (tab === "work" && !release)) return { layers: VARIED, release };
  return { layers: PROBLEM };
}

export function figureState(session: Session): FigureState {
  const { model, view, report } = session;
  const unitLoad =
    session.tab === "plots" && view.gesture !== "release" ? session.panels.plots?.unitLoad(session) : undefined;
  // An influence line is the displaced shape of its release, so the two are shown together.
  const shown: StepFigure = unitLoad === undefined ? subject(session) : { layers: ["ghost"], release: session.release };
  const { layers, release, freedom } = shown;
  const varied = layers.includes("displacements") || layers.includes("ghost");
  const own = release === session.release && freedom === undefined;
  return {
    model,
    lang: session.host.language,
    gesture: view.gesture,
    layers,
    release,
    unitLoad,
    terms: shown.terms,
    dq: varied ? (own ? session.dq : session.suggested(release, freedom)) : undefined,
    exaggeration: view.exaggeration,
    highlight: view.highlight.length ? view.highlight : shown.highlight,
    diagnosis: varied ? undefined : report.diagnostics.find(({ severity }) => severity === "error"),
  };
}
