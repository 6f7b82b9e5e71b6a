// The widget's own words. Those about a model come from the engine.
import type { Language } from "./language.js";

const en = {
  tag: "en",
  product: "Virtual work",
  separator: "; ",
  loading: "Loading…",

  cannotDraw: "This model cannot be drawn",
  noModel: 'There is no model. Give an example or src attribute, or put a <script type="text/virtual-work"> inside.',
  noExample: (name: string) => `No example named “${name}” could be loaded. Check its spelling.`,
  noFile: (address: string) => `The file “${address}” could not be fetched. Check its address.`,
  notUtf8: (address: string) => `The file “${address}” is not UTF-8 text. Save it again with the UTF-8 encoding.`,
  noEngine:
    "The engine could not run. It needs virtual-work.wasm beside the script, and a page that allows WebAssembly.",
  breakdown: "The widget has met an internal fault. Please report it, with the model.",
  noPanel: "This panel could not be fetched. Check the connection and reload the page.",
  line: (line: number) => `Line ${line}`,
  more: (count: number) => `and ${count} more`,

  reset: "Reset",
  save: "Save the figure",
  saveAs: (format: string) => `Save as ${format}`,
  fullScreen: "Full screen",
  leaveFullScreen: "Leave full screen",

  gesture: "What a drag does",
  dragLoad: "Drag the unit load along the structure.",
  gestures: {
    move: { name: "Move", hint: "Drag a point to move the system." },
    rigid: { name: "Structure", hint: "Release a constraint to let it move." },
    vary: { name: "Virtual displacement", hint: "Drag a point: only the faint copy moves." },
    release: { name: "Release", hint: "Choose a support, a bar or a section." },
  },

  freedoms: (dof: number, redundant: number) =>
    (dof ? `${dof} degree${dof > 1 ? "s" : ""} of freedom` : redundant ? "Rigid" : "Statically determinate") +
    (redundant ? ` · ${redundant} redundant constraint${redundant > 1 ? "s" : ""}` : ""),
  noAnswer: "has no answer here",
  equilibria: "Equilibrium positions",
  goTo: "Go to an equilibrium",
  stability: { stable: "stable", unstable: "unstable", neutral: "neutral" },

  tabs: { values: "Values", work: "Work", solution: "Solution", plots: "Plots" },
  position: "Position",
  givens: "Given",
};

export type Strings = typeof en;

const zh: Strings = {
  tag: "zh-Hans",
  product: "虚位移原理",
  separator: "；",
  loading: "正在加载……",

  cannotDraw: "无法画出此模型",
  noModel: '没有模型。请设置 example 或 src 属性，或在元素内放入 <script type="text/virtual-work">。',
  noExample: (name) => `无法载入名为“${name}”的例题，请检查拼写。`,
  noFile: (address) => `无法获取文件“${address}”，请检查地址。`,
  notUtf8: (address) => `文件“${address}”不是 UTF-8 文本，请以 UTF-8 编码重新保存。`,
  noEngine: "计算引擎无法运行。请确认 virtual-work.wasm 与脚本在同一目录，且页面允许使用 WebAssembly。",
  breakdown: "组件发生内部错误，请附上模型向我们反馈。",
  noPanel: "无法载入此面板，请检查网络后刷新页面。",
  line: (line) => `第 ${line} 行`,
  more: (count) => `另有 ${count} 条`,

  reset: "复位",
  save: "保存图形",
  saveAs: (format) => `保存为 ${format}`,
  fullScreen: "全屏",
  leaveFullScreen: "退出全屏",

  gesture: "拖动的作用",
  dragLoad: "沿结构拖动单位荷载。",
  gestures: {
    move: { name: "移动", hint: "拖动一点，使系统运动到新的位置。" },
    rigid: { name: "原结构", hint: "解除一个约束后，结构才能运动。" },
    vary: { name: "虚位移", hint: "拖动一点给出虚位移，系统本身不动。" },
    release: { name: "解除约束", hint: "点选支座、杆件或截面，求相应的力。" },
  },

  freedoms: (dof, redundant) =>
    dof
      ? `${dof} 个自由度${redundant ? `，${redundant} 个多余约束` : ""}`
      : redundant
        ? `${redundant} 次超静定结构`
        : "静定结构",
  noAnswer: "此时无确定解",
  equilibria: "平衡位置",
  goTo: "转到平衡位置",
  stability: { stable: "稳定", unstable: "不稳定", neutral: "随遇" },

  tabs: { values: "参数", work: "虚功", solution: "解答", plots: "曲线" },
  position: "位置",
  givens: "已知量",
};

export const STRINGS: Record<Language, Strings> = { en, zh };
