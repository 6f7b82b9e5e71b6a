// What taking hold of the figure does, and a line that says how.
import { html } from "lit";
import type { Gesture } from "../figure/index.js";
import { figureState } from "./figure-state.js";
import { segmented } from "./segmented.js";
import type { Session } from "./session.js";

export function renderGestures(session: Session) {
  const { strings, view } = session;
  const rigid = session.outline.freedoms.length === 0;
  const gestures: Gesture[] = ["move"];
  if (session.variable) gestures.push("vary");
  if (session.releasable) gestures.push("release");
  const wording = (gesture: Gesture) => strings.gestures[gesture === "move" && rigid ? "rigid" : gesture];
  // Dragging a released figure always opens its release.
  const { release, unitLoad } = figureState(session);
  const current = release ? "vary" : view.gesture;
  const choose = (gesture: Gesture) => session.chooseGesture(gesture);
  return html`<div class="gestures" part="gestures">
    ${segmented(strings.gesture, gestures, current, (gesture) => wording(gesture).name, choose)}
    <p class="hint">${unitLoad === undefined ? wording(current).hint : strings.dragLoad}</p>
  </div>`;
}
