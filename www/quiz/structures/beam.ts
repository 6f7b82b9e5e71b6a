// A hinged beam. One span stands by itself, and each further one hangs from the last and has a roller.
import type { Dice } from "../dice.js";

type Station = "clamp" | "pin" | "roller" | "hinge" | "free";

/** Without I, J and M, which name other things. */
const LETTERS = "ABCDEFGHKLN";

function stationsOf(dice: Dice): Station[] {
  const spans = dice.between(2, 3);
  const inner = (percent: number): Station[] => (dice.chance(percent) ? ["free"] : []);
  const stations: Station[] = dice.chance(35) ? ["clamp", ...inner(50)] : ["pin", "free", "roller"];
  for (let span = 1; span < spans; span++) stations.push("hinge", ...inner(spans === 2 ? 85 : 45), "roller");
  stations.push(...inner(spans === 2 ? 40 : 0));
  return dice.chance(30) ? stations.reverse() : stations;
}

function questionAt(
  station: Station,
  name: string,
  dice: Dice,
): [symbol: string, asks: string, en: string, zh: string] {
  if (station === "free") return [`M_${name}`, `moment before ${name}`, "the bending moment", "截面的弯矩"];
  if (station === "clamp" && dice.chance(70))
    return [`M_${name}`, `reaction ${name} ccw`, "the reaction couple", "处的约束力偶"];
  return [`R_${name}`, `reaction ${name} up`, "the vertical reaction", "处的铅垂约束力"];
}

export function hingedBeam(dice: Dice): string[] {
  const stations = stationsOf(dice);
  const [last, name] = [stations.length - 1, (index: number) => LETTERS.charAt(index)];
  const where = (...kinds: Station[]) => [...stations.keys()].filter((i) => kinds.includes(stations[i] as Station));
  let x = 0;
  const points = stations.map((station, i) => {
    const beside = station === "hinge" || stations[i - 1] === "hinge";
    x += i ? dice.between(2, beside ? 3 : 4) : 0;
    return `point ${name(i)} = (${x} m, 0)`;
  });
  const cuts = [0, ...where("hinge"), last];
  const spans = cuts.slice(1).map((end, i) => [cuts[i] ?? 0, end] as const);

  const from = dice.between(0, last - 1);
  const to = Math.min(last, from + dice.between(1, 2));
  const clear = where("free", "hinge").filter((i) => i < from || i > to);
  const [forced, ...others] = dice.shuffled(clear.length ? clear : where("free", "hinge"));
  const asked = dice.pick([...where("clamp", "pin", "roller"), ...where("free").filter((i) => i > 0 && i < last)]);
  const twisted = [...others.filter((i) => stations[i] === "free"), 0, last].find(
    (i) => i !== asked && i !== forced && stations[i] !== "clamp" && (i < from || i > to),
  );
  const couple = twisted !== undefined && dice.chance(60);
  const [symbol, asks, en, zh] = questionAt(stations[asked] as Station, name(asked), dice);
  const sense = stations[asked] === "free" ? [", positive if it sags the beam", "（以下侧受拉为正）"] : ["", ""];
  return [
    'title en "Hinged beam" zh "多跨静定梁"',
    `statement en "Find ${en} $${symbol}$ at $${name(asked)}$${sense[0]}."`,
    `statement zh "求 $${name(asked)}$ ${zh} $${symbol}$${sense[1]}。"`,
    `let P = ${2 * dice.between(4, 15)} kN`,
    `let q = ${dice.between(2, 8)} kN/m`,
    ...(couple ? [`let M = ${4 * dice.between(3, 12)} kN*m`] : []),
    ...points,
    ...spans.map(([start, end]) => `beam ${[...LETTERS.slice(start, end + 1)].join(" ")}`),
    ...where("clamp", "pin", "roller").map((i) => `${stations[i]} ${name(i)}`),
    `force P at ${name(forced ?? 0)} down`,
    `load q on ${name(from)} ${name(to)} down`,
    ...(couple ? [`couple M at ${name(twisted)} ${dice.pick(["cw", "ccw"])}`] : []),
    `find ${symbol} = ${asks}`,
  ];
}
