import type { en } from "./en.js";

const SENSES: Record<string, string> = {
  up: "向上",
  vertical: "向上",
  down: "向下",
  left: "向左",
  right: "向右",
  horizontal: "向右",
  ccw: "逆时针",
  cw: "顺时针",
};
const WAYS = ["沿水平方向", "沿铅垂方向", "沿所求力的方向", "沿垂直于所求力的方向"];
const PARTS: Record<string, string> = { spring: "弹簧", coil: "扭簧", mass: "质量", inertia: "转动惯量" };

/** A load by its size, or by the model's words for it. */
function loadName(load: string): string {
  const [keyword = "", ...points] = load.split(" ");
  return keyword in PARTS
    ? `${PARTS[keyword]} ${points.filter((word) => !/^[a-z]{2,}$/.test(word)).join("")} `
    : ` $${load}$ `;
}

export const zh: typeof en = {
  lang: "zh",
  space: "",
  quiz: "自测",
  given: "已知",
  counter: (index, total) => `第 ${index} 题，共 ${total} 题`,
  questions: "题目",
  steps: {
    system: "研究对象",
    forces: "主动力",
    displacements: "虚位移",
    equation: "虚功方程",
    solution: "求解",
    concept: "概念",
  },
  step: (index, name) => `第 ${index} 步 · ${name}`,
  statuses: { open: "未作答", wrong: "尚未答对", right: "正确", helped: "经提示或重试后答对", shown: "已看答案" },
  check: "检查",
  next: "下一题",
  finish: "查看成绩",
  hint: "提示",
  anotherHint: "再给一条提示",
  reveal: "看答案",
  verdicts: { correct: "正确。", wrong: "还不对。", unreadable: "" },
  tryAgain: "请再检查一下。",
  revealed: "已显示答案。",
  goal: (names) => `求 ${names.join("、")}。`,
  answer: "你的答案",
  readAs: "识别为",
  palette: "符号",
  direction: "方向",
  length: "长度",
  mark: "标记的位置",

  result: "成绩",
  score: (score) => `${score} 分（满分 100）`,
  faultless: "每道题都一次答对。",
  scoring: "用了提示或重试后答对的题得一半分。",
  another: "换一题",
  again: "重做",
  worked: "完整解答",
  export: "导出学习记录",
  clear: "清除本测验的记录",
  private: "学习记录只保存在本浏览器中。",

  choose: (rows) => (rows > 1 ? "请在每一行各选一项。" : "请先选择答案。"),
  tickAll: "可多选。",
  oneIsMissing: "已选的都对，但还有遗漏。",

  constraint: (name) => `判断此约束的类型：${name}。`,
  constraintEquation: (equation) => `其约束方程为 \`${equation}\`。`,
  classes: {
    geometric: { names: ["几何约束", "运动约束"], test: "几何约束还是运动约束：它直接限制的是位置，还是速度？" },
    steady: { names: ["定常约束", "非定常约束"], test: "定常还是非定常：约束方程中是否显含时间？" },
    holonomic: {
      names: ["完整约束", "非完整约束"],
      test: "完整还是非完整：约束方程能否写成（或积分成）不含速度的形式？",
    },
    bilateral: { names: ["双面约束", "单面约束"], test: "双面还是单面：它是两个方向都限制，还是只能写成不等式？" },
  },

  freedom: (released) => `${released ? "解除约束之前，" : ""}该系统有几个自由度？`,
  freedomIs: (dof, redundant) =>
    (dof ? `系统有 ${dof} 个独立的虚位移。` : "不解除约束，系统就不能运动。") +
    (redundant ? "其中有多余约束，不能只靠数约束的个数来判断。" : ""),
  tooFree: "多了。其中有些运动受约束限制，或彼此并不独立。",
  tooHeld: "少了。固定这么多个坐标之后，系统仍能运动。",

  release: (name) => `为求 ${name}，应如何解除约束？`,
  ways: {
    remove: (name) => `去掉${name}`,
    removeAll: "去掉全部支座",
    nothing: "不解除任何约束",
    slide: (at, axis) => `只允许支座 ${at} ${WAYS[axis]}移动`,
    turn: (at) => `允许支座 ${at} 转动，但不许移动`,
    cut: (name) => `截断${name}`,
    section: "把整个桁架截成两部分",
    part: (at, axis) => `只允许铰 ${at} 两侧${WAYS[axis]}相对移动`,
    unpin: (at) => `拆开铰 ${at}`,
    moment: (at) => `在 ${at} 处加一个铰`,
    shear: (at) => `在 ${at} 处切开，只允许两侧沿横向错动`,
    axial: (at) => `在 ${at} 处切开，只允许两侧沿轴向分离`,
    sever: (at) => `在 ${at} 处完全截断`,
  },
  released: {
    right: (name) => `这样只增加一个自由度，做功的未知力只有 ${name}。`,
    "too-much": (name) => `解除得太多了：除 ${name} 外，还有别的未知力做功。`,
    "wrong-release": (name) => `这样 ${name} 仍不做功，不会出现在虚功方程中。`,
  },

  forces: (released) => `${released ? "解除约束后，" : ""}哪些力在系统的虚位移中做功？`,
  releasedForce: (name) => `代替被解除约束的 ${name}`,
  reaction: (name, rough) => `${name}${/[!-~]$/.test(name) ? " " : ""}的${rough ? "法向" : ""}约束力`,
  friction: (name) => `${name} 处的摩擦力`,
  idleLoad: "这个荷载不做功：它的作用处不动，或位移与它垂直。",
  idealReaction: "这是理想约束，其约束力在任何虚位移中所做的功之和为零。",

  displacement: (count) => `图示是不是一组虚位移？拖动箭头，使${count > 1 ? "它们同时" : "它"}为约束所允许。`,
  anyScale: "比例任意，整体反向也可以。",
  compatible: "这组位移为约束所允许，它的任意倍数也是。",
  arrowFaults: {
    "no-motion": () => "各点都没有动。请把箭头拉出一定长度。",
    direction: (point) => `约束不允许 ${point} 点沿这个方向运动。`,
    proportion: (point) => `各箭头的方位都可以，但 ${point} 点箭头的长度或指向与其余的不协调：构件会被拉长或折弯。`,
  },
  centre: (name) => `${name} 的速度瞬心在哪里？`,
  dragTheMark: "拖动标记，或直接点选位置。",
  centreFound: "刚体上各点的虚位移都垂直于该点与瞬心的连线。",
  offPerpendicular: (point) => `瞬心应在过 ${point} 点且垂直于其虚位移的直线上。`,
  offCentre: "已在正确的直线上。这条线上哪一点不动？",

  holding: (name) => `只让 ${name} 变化，其余坐标不变。`,
  ratio: (above, below) => `求 ${above} 与 ${below} 之比。`,
  ratioNote: (length) => `只比较大小。可填表达式，也可填${length ? "带单位的" : ""}数值。`,
  equation: (dynamic) => (dynamic ? "计入惯性力，写出虚功方程。" : "写出虚功方程。"),
  equationNote: "$δr$、$δθ$ 表示图示虚位移的大小；$δx$、$δy$ 是代数量。",
  opening: (gap, name) => `${gap} 是解除约束处沿 ${name} 正向的虚位移。`,
  formula: (name) => `求 ${name} 的表达式。`,
  relationWillDo: (name) => `也可以写出能确定 ${name} 的方程。`,
  number: (name) => `求 ${name} 的值。`,
  position: (name) => `求离图示位置最近的平衡位置处的 ${name}。`,
  range: (name) => `${name} 在什么范围内时系统能平衡？`,
  withUnit: "请写明单位。",
  rangeNote: "写法如 10 N … 20 N，或 ≥ 10 N。",
  meaning(kind, [, first, second, ...rest]) {
    const sense = SENSES[[second, ...rest].find((word) => word && word in SENSES) ?? ""];
    const [positive, side] = [sense ? `，以${sense}为正。` : "。", first === "after" ? "后" : "前"];
    const texts: Record<string, string> = {
      reaction: `它是 $${first}$ 处的约束力${sense?.endsWith("针") ? "偶" : ""}${positive}`,
      hinge: `它是销钉 $${first}$ 对 $${rest[0]}${rest[1]}$ 的作用力${positive}`,
      tension: `它是 $${first}${second}$ 的内力，以拉力为正。`,
      moment: `它是 $${second}$ 点${side}侧截面的弯矩，以沿梁前进方向的右侧（水平梁的下侧）受拉为正。`,
      shear: `它是 $${second}$ 点${side}侧截面的剪力，以使梁段顺时针转动为正。`,
      axial: `它是 $${second}$ 点${side}侧截面的轴力，以拉力为正。`,
      delta: `它是 $${first === "wheel" ? second : first}$ 的虚位移与 $δ${rest.at(-1)}$ 之比${positive}`,
      generalized: `它是对应于 $${first}$ 的广义力。`,
      acceleration: `它是 $${first === "wheel" ? second : first}$ 的加速度${positive}`,
    };
    return texts[kind] ?? "";
  },

  stability: (places) => `${places.join("，")} 是一个平衡位置。它是否稳定？`,
  stabilities: { stable: "稳定", unstable: "不稳定", neutral: "随遇平衡" },
  stabilityIs: {
    stable: "受到任何微小扰动后，主动力都使系统回到原位。",
    unstable: "受到某种微小扰动后，主动力使系统偏离得更远。",
    neutral: "在邻近的位置上，系统同样平衡。",
  },
  stabilityTest: "设想系统稍有偏离：主动力是使它回来，还是使它偏离得更远？",

  nudges: {
    constraint: "写出约束方程，看其中含有哪些量。",
    freedom: "逐个固定坐标，直到系统不能再动为止。",
    release: "只放开这个力所限制的那一种运动。",
    forces: "力的作用点沿力的方向有位移，力才做功。",
    displacement: "从支座入手。同一刚体上两点的虚位移在其连线上的投影相等。",
    centre: "过刚体上的两点，分别作其虚位移的垂线。",
    ratio: "同一刚体上各点虚位移的大小，与该点到瞬心的距离成正比。",
    equation: "把各力与沿力方向的虚位移之积、各力偶矩与虚转角之积加起来。",
    formula: "把各虚位移都用同一个虚位移表示，再将它消去。",
    number: "统一单位后，把已知量代入表达式。",
    stability: "势能取极小值的平衡位置是稳定的。",
  },

  reasons: {
    empty: () => "请先输入答案。",
    incomplete: () => "式子还没写完，比如缺少右括号。",
    character: (text) => `此处不应出现“${text}”。`,
    "unknown-name": (text) => `“${text}”不是本题的符号。`,
    comma: (text) => `“${text}”中的逗号是小数点吗？请改用小数点，或去掉逗号。`,
    "too-long": () => "内容太长，无法识别。",
    "no-unit": () => "请补上单位。",
    unsolved: () => "请解出未知量，写出它的结果。",
    "not-a-formula": () => "这里请用题中的符号，不要代入数值。",
    "not-a-number": () => "请代入数值，给出计算结果。",
    "not-an-equation": () => "请用虚位移写出各项虚功，并令其和为 0。",
    "other-equilibrium": () => "这也是一个平衡位置。请给出离图示位置最近的那个。",
    "no-answer": () => "此问题无法用静力学求解。",
  },
  mistakes: {
    "only-here": () => "这只对当前的数值成立，换一组数值就不成立了。",
    dimension: () => "量纲不对。请逐项检查单位。",
    sign: () => "正负号错了。请核对所设的正方向，并注意不要重复计入负号。",
    "omitted-load": (load) => `这是漏掉${loadName(load)}时的结果，它也应计入。`,
    "load-sign": (load) => `${loadName(load).trimStart()}的虚功正负号错了。`,
    "sin-cos": (angle) => `正弦和余弦用反了。${angle ? `请看清 $${angle}$ 是从哪条线量起的。` : ""}`,
    "one-resultant": (load) => `$${load}$ 被合成了一个合力，但它下面各段的运动不同，应当逐段合成。`,
    "inverted-ratio": () => "虚位移之比的分子、分母颠倒了。",
    degrees: () => "角度与弧度混淆了。",
    unit: () => "有效数字对了，但数量级不对。请检查单位。",
    rounding: () => "很接近，但误差超过了 0.5%。计算过程中请多保留几位数字。",
    range: () => "有摩擦时，答案是一个范围。请给出它的两端。",
    "idle-equation": () => "这个方程确定不了未知量：方程中应含有它的虚功。",
  },
};
