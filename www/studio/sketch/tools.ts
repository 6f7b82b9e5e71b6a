// The palette's tools: how each is held, what can be chosen for it, and its picture on a square of 32.
import type { ACTIONS, Choices } from "./actions.js";

export type ToolName = keyof typeof ACTIONS | "ask" | "erase" | "words";

export interface Tool {
  /** Whether it goes from one place to another. */
  stroke?: boolean;
  /** The words of the model language that it can end in, the usual one first. */
  directions?: readonly string[];
  /** The size that a load starts with. */
  size?: string;
  role?: "force" | "reaction";
  icon: string;
}

const TRACKS = ["horizontal", "vertical"];
const SIDES = ["down", "up", "left", "right"];
const ring = (x: number, y: number, r: number) =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;
const ground = (y: number) => `M5 ${y}H27${[9, 15, 21, 27].map((x) => `M${x} ${y}l-3 3`).join("")}`;
const arrow = (x: number, from: number, to: number) => `M${x} ${from}V${to}m-2.5 -5l2.5 5 2.5 -5`;

export const TOOLS: Record<ToolName, Tool> = {
  beam: { stroke: true, icon: "M3 13.5H29V18.5H3Z" },
  rod: { stroke: true, icon: `M9 23 23 9${ring(7, 25, 2.7)}${ring(25, 7, 2.7)}` },
  hinge: { icon: `M12 14H2V18H12M20 14H30V18H20${ring(16, 16, 4)}` },
  point: { icon: `M16 7v4M16 21v4M7 16h4M21 16h4${ring(16, 16, 1)}${ring(16, 16, 2)}` },
  pin: { icon: `M14.5 11 9 23M17.5 11 23 23${ring(16, 8.5, 2.7)}${ground(23)}` },
  roller: {
    directions: TRACKS,
    icon: `M14.5 9 9 19H23L17.5 9${ring(16, 6.5, 2.7)}${ring(12, 22, 2)}${ring(20, 22, 2)}${ground(25)}`,
  },
  clamp: { icon: "M9 5V27M9 13.5H29V18.5H9M9 6l-4 4M9 12l-4 4M9 18l-4 4M9 24l-4 4" },
  slider: { directions: TRACKS, icon: `M8 10H24V21H8Z${ring(16, 15.5, 2)}${ground(23)}` },
  force: {
    role: "force",
    size: "10 kN",
    directions: [...SIDES, "angle 225 deg", "angle 315 deg"],
    icon: "M16 4V27m-4 -8l4 8 4 -8",
  },
  couple: {
    role: "force",
    size: "12 kN*m",
    directions: ["ccw", "cw"],
    icon: "M22 24A10 10 0 1 0 6.5 19M2.5 14l4 5.5 4.5 -5",
  },
  load: {
    role: "force",
    stroke: true,
    size: "4 kN/m",
    directions: SIDES,
    icon: `M6 8H26${[6, 16, 26].map((x) => arrow(x, 8, 24)).join("")}`,
  },
  spring: { role: "force", stroke: true, size: "5 kN/m", icon: "M2 16H7l2 -6 3.5 12 3.5 -12 3.5 12 3.5 -12 2 6H30" },
  ask: { role: "reaction", icon: `M10.5 11a5.5 5.5 0 1 1 8.5 4.6C17 17 16 18 16 20.5${ring(16, 26, 0.8)}` },
  words: { icon: "M8 10V7H24V10M16 7V25M12.5 25H19.5" },
  move: { stroke: true, icon: "M16 4V28M4 16H28M13 7l3 -3 3 3M13 25l3 3 3 -3M7 13l-3 3 3 3M25 13l3 3 -3 3" },
  erase: { icon: "M27 26H11L5 20 19 6 27 14 15 26M11 14l8 8" },
};

export const SHELVES: readonly (readonly ToolName[])[] = [
  ["beam", "rod", "hinge", "point"],
  ["pin", "roller", "clamp", "slider"],
  ["force", "couple", "load", "spring"],
  ["ask", "words", "move", "erase"],
];

export const firstChoices = ({ size = "", directions }: Tool): Choices => ({
  size,
  unknown: false,
  direction: directions?.[0] ?? "",
  triangular: false,
});
