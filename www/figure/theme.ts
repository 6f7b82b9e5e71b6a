import { unsafeCSS } from "lit";

/**
 * One colour for each role, light and dark. Each has the contrast that text needs, and the force, the
 * reaction and the virtual displacement stay apart for the three kinds of colour blindness.
 */
const ROLES = {
  paper: ["#ffffff", "#16191e"],
  structure: ["#1f2933", "#e3e8ee"],
  body: ["#e4e9ef", "#39424e"],
  construction: ["#5c6773", "#a2adb9"],
  force: ["#b9480b", "#ff7a2e"],
  reaction: ["#a8128f", "#d473ab"],
  virtual: ["#0b5fd6", "#4ea6f9"],
  highlight: ["#ffd84d", "#8a7000"],
  fault: ["#c0142f", "#ff8791"],
};

/** A course sets `--vw-force` and so on; styles inside the widget read the resolved `--force`. */
const palette = (theme: 0 | 1) =>
  Object.entries(ROLES)
    .map(([role, colours]) => `--${role}:var(--vw-${role},${colours[theme]});`)
    .join("");

/** The theme is the system's, or that of a `data-theme` inside the shadow root. Older phones lack `light-dark()`. */
export const roleColours = unsafeCSS(
  `:host,[data-theme=light]{${palette(0)}}[data-theme=dark]{${palette(1)}}@media (prefers-color-scheme:dark){:host{${palette(1)}}}`,
);
