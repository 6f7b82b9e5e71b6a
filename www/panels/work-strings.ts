import type { Language } from "../text/language.js";

const en = {
  heading: (unit: string) => `Virtual work of each load${unit && `, in ${unit}`}`,
  balanced: "The sum is zero in every virtual displacement: the system is in equilibrium.",
  balancedHere: "The sum is zero in this displacement, but not in every one: there is no equilibrium.",
  released: "The sum is zero: this is the force that the released constraint exerted.",
  dynamic: "With the inertial forces counted, the sum is zero: the general equation of dynamics.",
  rough: "Friction is left out of the sum. The system stays at rest as long as friction can make up the difference.",
  positive: "The loads do positive work in this displacement: there is no equilibrium.",
  negative: "The loads do positive work in the opposite displacement: there is no equilibrium.",
  noDisplacement: "Give the system a virtual displacement to see the work of its loads.",
  noLoads: "This model has no loads, so no work is done.",
  moving: "Let go from rest, the system can only start in a way in which its loads do positive work.",
  loads: new Map([
    ["spring", "spring"],
    ["coil", "coil"],
    ["mass", "inertia of"],
    ["inertia", "rotary inertia"],
  ]),
  trial: "Set the unknown by hand",
  useAnswer: "Use the answer",
  letGo: "Let go",
  putBack: "Put back",
  displacement: "Virtual displacement",
  mix: "Mix the virtual displacements",
  exaggeration: "Exaggeration",
  exaggerationNote: "Exaggeration, in the drawing only",
};

const zh: typeof en = {
  heading: (unit) => `各力的虚功${unit && `（${unit}）`}`,
  balanced: "在任何虚位移中虚功之和都为零，系统平衡。",
  balancedHere: "虚功之和只在这组虚位移中为零，并非对任何虚位移都为零，系统不平衡。",
  released: "虚功之和为零，此力即为所解除约束的约束力。",
  dynamic: "计入惯性力后虚功之和为零，这就是动力学普遍方程。",
  rough: "总和中未计摩擦力。只要摩擦力能补足差额，系统就保持静止。",
  positive: "主动力在这组虚位移中作正功，系统不平衡。",
  negative: "主动力在反向的虚位移中作正功，系统不平衡。",
  noDisplacement: "给系统一组虚位移，即可看到各力的虚功。",
  noLoads: "此模型不受主动力作用，没有虚功。",
  moving: "由静止释放后，系统只能沿主动力作正功的方向开始运动。",
  loads: new Map([
    ["spring", "弹簧"],
    ["coil", "扭簧"],
    ["mass", "惯性力"],
    ["inertia", "惯性力偶"],
  ]),
  trial: "自己试取未知量",
  useAnswer: "取平衡值",
  letGo: "松手",
  putBack: "放回原位",
  displacement: "虚位移",
  mix: "组合各独立虚位移",
  exaggeration: "放大倍数",
  exaggerationNote: "放大倍数（只影响图形）",
};

export const WORK_STRINGS: Record<Language, typeof en> = { en, zh };
