import type { Language } from "../../text/language.js";

const en = {
  which: "Plot",
  along: "Coordinate to vary",
  kinds: { curve: "Answer", potential: "Potential energy", influence: "Influence line" },
  hints: {
    curve: "Drag along the plot, or move the figure.",
    band: "With friction there is equilibrium for any value between the bounds.",
    potential: "Equilibrium is where the curve is level: stable in a valley, unstable on a crest.",
    influence: "The force under a unit load at each place. Its line has the displaced shape of the released structure.",
  },
  held: "The other coordinates are held, so a level point here need not be an equilibrium.",
  unknownsHeld: "The unknown load is held at the value that it has now.",
  minimum: "minimum",
  maximum: "maximum",
  onPlot: (name: string) => `${name}, on the plot`,
  unitLoad: "Place of the unit load",
  nothing: "There is nothing to plot here.",
};

const zh: typeof en = {
  which: "曲线",
  along: "变化的坐标",
  kinds: { curve: "所求量", potential: "势能", influence: "影响线" },
  hints: {
    curve: "在曲线上拖动，或直接拖动机构。",
    band: "有摩擦时，所求量在上下限之间取任何值都能平衡。",
    potential: "切线水平处为平衡位置：势能极小处稳定，极大处不稳定。",
    influence: "纵坐标是单位荷载作用于该处时所求力的值。解除约束后的虚位移图就是影响线的形状。",
  },
  held: "其余坐标保持不变，因此切线水平处未必是平衡位置。",
  unknownsHeld: "未知力保持当前的数值不变。",
  minimum: "极小",
  maximum: "极大",
  onPlot: (name) => `曲线上的 ${name}`,
  unitLoad: "单位荷载的位置",
  nothing: "此问题没有可画的曲线。",
};

export const PLOT_STRINGS: Record<Language, typeof en> = { en, zh };
