/**
 * Every kind of line, from the back of the drawing to the front. An ink is also a CSS class.
 * Its numbers are half its width, and how much it matters if a label covers it.
 */
export const INKS = {
  surface: [0, 0],
  net: [0.5, 0.1],
  disc: [1, 1.5],
  groove: [0.5, 0.6],
  hatch: [0.5, 0.5],
  rail: [0.5, 0.8],
  ground: [1, 1.5],
  wire: [1.2, 1.5],
  plane: [0.5, 0.3],
  thin: [0.4, 0.5],
  dashed: [0.4, 0.45],
  "thin-head": [1, 1],
  wash: [0, 0],
  "ghost-fill": [0.5, 0.3],
  ghost: [1, 0.6],
  construction: [0.4, 0.3],
  support: [1, 2],
  block: [1, 2],
  cord: [1, 1.5],
  member: [4, 3],
  sleeve: [1, 2],
  spring: [1, 1.5],
  gap: [0, 0],

  comb: [0.6, 1],
  shaft: [1.5, 3],
  head: [1, 3],
  hinge: [1, 3],
  dot: [1, 3],
} as const;

export type Ink = keyof typeof INKS;

/** What a line stands for, which gives it its colour. Also a CSS class. */
export type Role = "structure" | "measure" | "force" | "reaction" | "virtual" | "fault";

export const DEPTH = Object.fromEntries(Object.keys(INKS).map((ink, i) => [ink, i])) as Record<Ink, number>;
