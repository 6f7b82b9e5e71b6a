// The activities' words. What stands between dollar signs is set as mathematics.
import type { Language } from "../../text/language.js";

const en = {
  classes: {
    geometric: ["geometric", "kinematic"],
    steady: ["steady", "unsteady"],
    holonomic: ["holonomic", "nonholonomic"],
    bilateral: ["bilateral", "unilateral"],
  },
  drawIn: "Draw in the cord",
  stopClock: "Stop the clock",
  pause: "Stop",
  startAgain: "Start again",

  heldBy: "The bob is held by",
  rod: "Rod",
  cord: "Cord",
  onCircle: "The rod keeps the bob on the circle, whichever way you push.",
  taut: "The cord is taut. So far it acts just like the rod.",
  slack: "The cord is slack. Inside the circle, the bob is free.",

  toe: (axis: string) => `The toe's ${axis}`,
  toeFromStart: "The toe's distance from its start",
  heading: "The heading $theta$, at first 0°",
  leadRound: "Lead it round the loop",
  steer: "Drag $B$, or use the button. The blade $A$ leaves the orange track.",
  cameBackTurned: "The toe is back, but the skate has turned. Its heading depends on the way it came.",
  cameBackSame: "You have undone the turn. Try a loop that encloses some area.",

  constraints: "Constraints",
  rodNamed: (name: string) => `Rod ${name}`,
  trackOf: (name: string) => `Track of ${name}`,
  tilt: "Tilt the third crank",
  byCount: "By counting, $2 n - s$",
  independent: "Independent constraints",
  freedoms: "Degrees of freedom, $k$",
  countHolds: "The constraints are independent, so the count is right.",
  locked: "The constraints are independent, and leave no freedom. Nothing can move.",
  countFails: "The count fails: one constraint repeats what the others say.",
  jacobian: "The Jacobian",

  coordinate: "Generalized coordinate",
  coordinateNames: { phi: "Crank $phi$", x_B: "Slider $x_B$", psi: "Rod $psi$" },
  coordinateNotes: {
    phi: "Each angle gives one position, all the way round.",
    x_B: "This covers half a turn. For each $x_B$, the crank could also be below the line.",
    psi: "This covers half a turn. For each $psi$, the crank could also lean to the left.",
  },

  pendulums: ["Fixed length", "Cord drawn in"],
  swing: "Let them swing",
  angleBetween: "Angle between $dr$ and $δr$",

  method: "Method",
  geometric: "Geometric",
  analytical: "Analytical",

  idealCases: {
    surface: "Smooth surface",
    hinge: "Smooth hinge",
    rod: "Rigid rod",
    cord: "Cord",
    rolling: "Rolling",
    rough: "Rough track",
  },
  idealNotes: {
    surface: "The reaction is always at right angles to the displacement.",
    hinge: "Equal and opposite forces share one displacement. What one link gains, the other loses.",
    rod: "Both ends move equally along the rod, so the two works cancel.",
    cord: "One end moves with the tension, and the other as far against it.",
    rolling: "Both reactions act at the point of contact, which does not move.",
    rough: "Friction lies along the displacement. The sum is not zero: this constraint is not ideal.",
  },
  workOfReactions: "Virtual work of the reactions (N·m)",

  held: ["Hold $phi$, vary $psi$", "Hold $psi$, vary $phi$"],
  workOfLoads: "Virtual work (N·m)",

  force: "Force",
  turning: "Turning force",
  constant: "Constant force",
  bend: (number: number) => `Bend ${number} of the path`,
  alongPath: "Work along the path",
  alongVaried: "Work along the varied path",
  difference: "Their difference",
  integral: "The integral $δW$",
  pathNotes: {
    turning: "The difference equals the integral, and is in proportion to $epsilon$.",
    constant: "However you bend the path, a constant force does the same work.",
  },
};

export type Words = typeof en;

const zh: Words = {
  classes: {
    geometric: ["几何", "运动"],
    steady: ["定常", "非定常"],
    holonomic: ["完整", "非完整"],
    bilateral: ["双面", "单面"],
  },
  drawIn: "抽动绳子",
  stopClock: "让时间停住",
  pause: "停止",
  startAgain: "重来",

  heldBy: "连接摆锤的是",
  rod: "刚杆",
  cord: "绳",
  onCircle: "无论向内推还是向外拉，杆都使摆锤留在圆周上。",
  taut: "绳是张紧的，此时它的作用与杆相同。",
  slack: "绳已松弛。在圆内，摆锤是自由的。",

  toe: (axis) => `刀尖的 ${axis} 坐标`,
  toeFromStart: "刀尖到出发点的距离",
  heading: "朝向 $theta$（起初为 0°）",
  leadRound: "牵着它绕行一圈",
  steer: "拖动 $B$ 点，或点击按钮。橙色曲线是刀刃 $A$ 留下的轨迹。",
  cameBackTurned: "刀尖回到了原处，冰刀却转了向：它的朝向与走过的路径有关。",
  cameBackSame: "转向恰好抵消了。请走一条围出一定面积的回路试试。",

  constraints: "约束",
  rodNamed: (name) => `杆 ${name}`,
  trackOf: (name) => `${name} 的滑道`,
  tilt: "让第三根曲柄倾斜",
  byCount: "按公式 $2 n - s$",
  independent: "独立约束的个数",
  freedoms: "实际自由度 $k$",
  countHolds: "各约束相互独立，公式成立。",
  locked: "各约束相互独立，自由度为零，系统不能运动。",
  countFails: "公式失效：有一个约束与其余约束重复。",
  jacobian: "雅可比矩阵",

  coordinate: "广义坐标",
  coordinateNames: { phi: "曲柄 $phi$", x_B: "滑块 $x_B$", psi: "连杆 $psi$" },
  coordinateNotes: {
    phi: "在整个一周内，每个角度都只对应一个位置。",
    x_B: "只能描述半周：对同一个 $x_B$，曲柄也可能在水平线下方。",
    psi: "只能描述半周：对同一个 $psi$，曲柄也可能偏向左侧。",
  },

  pendulums: ["摆长不变", "摆长缩短"],
  swing: "开始摆动",
  angleBetween: "$dr$ 与 $δr$ 的夹角",

  method: "方法",
  geometric: "几何法",
  analytical: "解析法",

  idealCases: {
    surface: "光滑支承面",
    hinge: "光滑铰链",
    rod: "无重刚杆",
    cord: "柔索",
    rolling: "纯滚动",
    rough: "粗糙滑道",
  },
  idealNotes: {
    surface: "约束力始终与虚位移垂直。",
    hinge: "两力等值反向，作用点的虚位移相同，虚功一正一负。",
    rod: "两端虚位移在杆轴上的投影相等，两力的虚功相消。",
    cord: "一端顺着拉力移动，另一端逆着拉力移动同样的距离。",
    rolling: "两个约束力都作用在接触点上，而该点的虚位移为零。",
    rough: "摩擦力与虚位移共线，虚功之和不为零，故不是理想约束。",
  },
  workOfReactions: "约束力的虚功（N·m）",

  held: ["$phi$ 不变，$psi$ 变分", "$psi$ 不变，$phi$ 变分"],
  workOfLoads: "虚功（N·m）",

  force: "力",
  turning: "方向变化的力",
  constant: "常力",
  bend: (number) => `路径的第 ${number} 个控制点`,
  alongPath: "沿原路径的功",
  alongVaried: "沿变分路径的功",
  difference: "两者之差",
  integral: "积分值 $δW$",
  pathNotes: {
    turning: "两者之差等于积分值，且与 $epsilon$ 成正比。",
    constant: "无论路径怎样弯曲，常力所作的功都不变。",
  },
};

export const WORDS: Record<Language, Words> = { en, zh };
