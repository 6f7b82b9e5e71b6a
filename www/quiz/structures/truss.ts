// A simple truss between two chords, with its diagonals either in a zigzag or between verticals.
import type { Dice } from "../dice.js";

const LETTERS = "ABCDEFGHK";

const times = (count: number, symbol: string) => (count === 0 ? "0" : count === 1 ? symbol : `${count} ${symbol}`);

export function truss(dice: Dice): string[] {
  const zigzag = dice.chance(40);
  const panels = zigzag ? dice.between(2, 3) : dice.between(3, 4);
  const lower = [...LETTERS.slice(0, panels + 1)];
  const upper = [...LETTERS.slice(panels + 1, 2 * panels + (zigzag ? 1 : 0))];
  const chord = (joints: string[]) => joints.slice(1).map((joint, i) => [joints[i], joint]);
  const webs = zigzag
    ? upper.flatMap((joint, i) => [0, 1].map((side) => [lower[i + side], joint]))
    : [
        [lower[0], upper[0]],
        [lower.at(-1), upper.at(-1)],
        ...upper.map((joint, i) => [lower[i + 1], joint]),
        ...upper.slice(1).map((joint, i) => (dice.chance(50) ? [lower[i + 1], joint] : [lower[i + 2], upper[i]])),
      ];
  const bars = [...chord(lower), ...chord(upper), ...webs];
  const overhang = panels > 2 && dice.chance(25);
  const roller = lower.at(overhang ? -2 : -1);
  const [first, second] = dice.shuffled(lower.slice(1).filter((joint) => joint !== roller));
  const sideways = dice.chance(45) ? `${upper[0]} right` : `${second ?? dice.pick(upper)} down`;
  const asked = dice.pick(bars);
  const [bar, symbol] = [asked.join(""), `N_${asked.join("")}`];
  return [
    'title en "Plane truss" zh "平面桁架"',
    `statement en "Find the force $${symbol}$ in the bar $${bar}$. Tension is positive."`,
    `statement zh "求杆 $${bar}$ 的内力 $${symbol}$（以拉力为正）。"`,
    `let a = ${zigzag ? dice.pick([1.5, 2]) : dice.pick([3, 4])} m`,
    `let h = ${zigzag ? dice.pick([2.5, 3]) : dice.pick([3, 4])} m`,
    `let P1 = ${5 * dice.between(2, 8)} kN`,
    `let P2 = ${5 * dice.between(2, 8)} kN`,
    ...lower.map((joint, i) => `point ${joint} = (${times(zigzag ? 2 * i : i, "a")}, 0)`),
    ...upper.map((joint, i) => `point ${joint} = (${times(zigzag ? 2 * i + 1 : i + 1, "a")}, h)`),
    ...bars.map((ends) => `rod ${ends.join(" ")}`),
    "pin A",
    `roller ${roller}`,
    `force P1 at ${first} down`,
    `force P2 at ${sideways}`,
    `find ${symbol} = tension ${asked.join(" ")}`,
  ];
}
