/** The figure's words, in both languages. Names arrive as plain text. */
import type { Language } from "./state.js";

const en = {
  coordinate: (name: string) => `Coordinate ${name}`,
  variation: (name: string) => `Virtual displacement δ${name}`,
  opening: (name: string) => `Virtual displacement at the release of ${name}`,
  unitLoad: "Position of the unit load",
  azimuth: "Turn the view",
  elevation: "Tilt the view",
  release: (what: string) => `Release: ${what}`,
  sectionAt: (point: string) => `section at ${point}`,
  /** A section is on a `side` of its point: so many quarter turns from the right. */
  releaseOption(force: string, place: string, side: number, support: boolean): string {
    const [kind, where] = [
      support ? "reaction" : "hinge force",
      `${["right of", "above", "left of", "below"][side]} ${place}`,
    ];
    const texts: Record<string, string> = {
      x: `Horizontal ${kind} at ${place}`,
      y: `Vertical ${kind} at ${place}`,
      normal: `Reaction at ${place}`,
      couple: `Reaction couple at ${place}`,
      tension: `Force in the ${place}`,
      moment: `Bending moment ${where}`,
      shear: `Shear force ${where}`,
      axial: `Axial force ${where}`,
    };
    return texts[force] ?? `Reaction at ${place} along ${force.slice(-1)}`;
  },
  /** Each takes the letters of its points. */
  parts: {
    rod: "rod %",
    beam: "beam %",
    plate: "plate %",
    wheel: "wheel %",
    particle: "particle %",
    pin: "pin support at %",
    roller: "roller support at %",
    slider: "slider at %",
    clamp: "fixed end at %",
    guide: "guide at %",
    sleeve: "sleeve at %",
    weld: "rigid joint at %",
    cord: "cord %",
    roll: "rolling contact of wheel %",
    mesh: "meshing of wheels %",
    general: "constraint on %",
    curve: "curve that % stays on",
    surface: "surface that % stays on",
    spring: "spring %",
    coil: "torsion spring on %",
  } as Record<string, string>,
  /** From +x, counter-clockwise by eighths of a turn. */
  directions: [
    "to the right",
    "up and to the right",
    "upwards",
    "up and to the left",
    "to the left",
    "down and to the left",
    "downwards",
    "down and to the right",
  ],
  oblique: "in space",
  force: (label: string, place: string, direction: string) => `force ${label} at ${place}, ${direction}`,
  weight: (label: string, body: string) => `weight ${label} at the middle of ${body}`,
  couple: (label: string, body: string, ccw: boolean) =>
    `${ccw ? "counter-clockwise" : "clockwise"} couple ${label} on ${body}`,
  spread: (label: string, stretch: string, direction: string) =>
    `distributed load ${label} on ${stretch}, ${direction}`,
  mass: (label: string, place: string) => `mass ${label} at ${place}`,
  system: (space: boolean, freedoms: number) =>
    `A ${freedoms ? "system" : "structure"} in ${space ? "space" : "a plane"}, with ${freedoms || "no"} degree${freedoms === 1 ? "" : "s"} of freedom.`,
  headings: ["Bodies", "Constraints", "Loads"],
  list: (heading: string, items: string[]) => `${heading}: ${items.join("; ")}.`,
  more: (count: number) => `and ${count} more`,
  released: (part: string, name: string) => `The ${part} is released, and ${name} acts there.`,
  sentences: (all: string[]) => all.join(" "),
};

const zh: typeof en = {
  coordinate: (name) => `广义坐标 ${name}`,
  variation: (name) => `虚位移 δ${name}`,
  opening: (name) => `与 ${name} 对应的虚位移`,
  unitLoad: "单位荷载的位置",
  azimuth: "水平转动视图",
  elevation: "俯仰视图",
  release: (what) => `解除约束：${what}`,
  sectionAt: (point) => `截面 ${point}`,
  releaseOption(force, place, side, support) {
    const [kind, where] = [support ? `${place} 处` : `铰 ${place} 处`, `${place} 点${"右上左下"[side]}侧截面`];
    const texts: Record<string, string> = {
      x: `${kind}的水平约束力`,
      y: `${kind}的铅垂约束力`,
      normal: `${kind}的约束力`,
      couple: `${kind}的约束力偶`,
      tension: `${place} 的内力`,
      moment: `${where}的弯矩`,
      shear: `${where}的剪力`,
      axial: `${where}的轴力`,
    };
    return texts[force] ?? `${kind}沿 ${force.slice(-1)} 轴的约束力`;
  },
  parts: {
    rod: "杆 %",
    beam: "梁 %",
    plate: "板 %",
    wheel: "轮 %",
    particle: "质点 %",
    pin: "固定铰支座 %",
    roller: "滚动支座 %",
    slider: "滑块 %",
    clamp: "固定端 %",
    guide: "滑道 %",
    sleeve: "滑套 %",
    weld: "刚结点 %",
    cord: "绳 %",
    roll: "轮 % 的纯滚动",
    mesh: "轮 % 的啮合",
    general: "对 % 的约束",
    curve: "% 所在的曲线",
    surface: "% 所在的曲面",
    spring: "弹簧 %",
    coil: "% 上的扭簧",
  },
  directions: ["水平向右", "指向右上方", "铅垂向上", "指向左上方", "水平向左", "指向左下方", "铅垂向下", "指向右下方"],
  oblique: "方向如图",
  force: (label, place, direction) => `力 ${label} 作用于 ${place} 点，${direction}`,
  weight: (label, body) => `重力 ${label} 作用于 ${body} 的中点`,
  couple: (label, body, ccw) => `力偶 ${label} 作用于${body}，${ccw ? "逆" : "顺"}时针转向`,
  spread: (label, stretch, direction) => `分布荷载 ${label} 作用于 ${stretch} 段，${direction}`,
  mass: (label, place) => `${place} 点的质量为 ${label}`,
  system: (space, freedoms) => `${space ? "空间" : "平面"}${freedoms ? "系统" : "结构"}，自由度为 ${freedoms}。`,
  headings: ["构件", "约束", "荷载"],
  list: (heading, items) => `${heading}：${items.join("；")}。`,
  more: (count) => `另有 ${count} 项`,
  released: (part, name) => `已解除${part} 处的约束，代之以 ${name}。`,
  sentences: (all) => all.join(""),
};

export const STRINGS: Record<Language, typeof en> = { en, zh };
