// The words of the model language, for highlighting, completion and tidy insertion. The engine alone judges a text.

/** The paragraphs of a tidy model, in order. */
export const GROUPS = ["heading", "given", "point", "body", "joint", "load", "question", "quiz"] as const;
export type Group = (typeof GROUPS)[number];

/** Each is a group, a form with its blanks in braces, and its meaning in English and in Chinese. */
const FORMS: [Group, string, string, string][] = [
  ["heading", 'title en "{Title}" zh "{标题}"', "The title", "标题"],
  ["heading", 'statement en "{Find $P$.}" zh "{求 $P$。}"', "The problem in words", "题干"],
  ["heading", "topic {beams}", "Its topics", "主题"],
  ["heading", "difficulty {2}", "From 1 to 3", "难度，1 至 3"],
  ["given", "let {a} = {2 m}", "A given", "已知量"],
  ["given", "coord {phi} = {30 deg}", "A generalized coordinate", "广义坐标"],
  ["point", "point {A} = ({0}, {0})", "A point", "点"],
  ["point", "label {A} {up}", "Where a point's letter goes", "点的字母的位置"],
  ["body", "rod {A} {B}", "A rigid link", "刚性杆"],
  ["body", "beam {A} {B}", "A beam or frame", "梁或刚架"],
  ["body", "plate {A} {B} {C}", "A rigid plate", "刚性板"],
  ["body", "wheel {O} radius {r}", "A wheel", "轮"],
  ["body", "weld {D}", "A rigid joint", "刚结点"],
  ["joint", "pin {A}", "A pin support", "固定铰支座"],
  ["joint", "roller {A}", "A roller support", "可动铰支座"],
  ["joint", "slider {A} {horizontal}", "A block on a track", "滑块"],
  ["joint", "clamp {A}", "A fixed end", "固定端"],
  ["joint", "guide {A} {B}", "Slides without turning", "定向支座"],
  ["joint", "sleeve {D} on {A} {B}", "Slides along a body", "套筒"],
  ["joint", "cord {A} cw {O} to {B}", "A cord round wheels", "绕过滑轮的绳"],
  ["joint", "roll {O} {horizontal}", "Rolls without slipping", "纯滚动"],
  ["joint", "mesh {O} {P}", "Two wheels in mesh", "两轮啮合"],
  ["joint", "constraint {A.y} = {0}", "Any other constraint", "其他约束方程"],
  ["load", "force {P} at {A} {down}", "A force", "集中力"],
  ["load", "couple {M} at {A} {ccw}", "A couple", "力偶"],
  ["load", "load {q} on {A} {B} {down}", "A distributed load", "分布荷载"],
  ["load", "weight {W} on {A} {B}", "A body's weight", "刚体的重力"],
  ["load", "spring {A} {B} stiffness {k} rest {l}", "A spring", "弹簧"],
  ["load", "coil {k} on {A} {B} rest {90 deg}", "A torsion spring", "扭转弹簧"],
  ["load", "mass {m} at {A}", "A point mass", "集中质量"],
  ["load", "inertia {J} on {A} {B}", "A moment of inertia", "转动惯量"],
  ["question", "find {P}", "An unknown load or a position", "求未知力或平衡位置"],
  ["question", "find {R} = reaction {A} {up}", "A reaction", "求约束力"],
  ["question", "find {N_1} = tension {A} {B}", "The force in a bar", "求杆的内力"],
  ["question", "find {M_C} = moment before {C}", "A bending moment", "求弯矩"],
  ["quiz", 'question en "{}" zh "{}"', "A concept question", "概念题"],
  ["quiz", 'right en "{}" zh "{}"', "A right option", "正确选项"],
  ["quiz", 'wrong en "{}" zh "{}"', "A wrong option", "错误选项"],
  ["quiz", 'because en "{}" zh "{}"', "Explains the option above", "对上一选项的解释"],
];

export const STATEMENTS = FORMS.map(([group, form, en, zh]) => ({
  keyword: form.slice(0, form.indexOf(" ")),
  group,
  form,
  meaning: { en, zh },
}));

export const groupOf = (keyword: string | undefined) => STATEMENTS.find((each) => each.keyword === keyword)?.group;

const words = (text: string) => text.split(/\s+/);

export const PHRASES = words(`at on to in near with against per length radius friction stiffness rest projected none
  up down left right horizontal vertical angle along cw ccw wheel before after en zh
  reaction tension hinge moment shear axial delta generalized acceleration`);
export const FUNCTIONS = words("sin cos tan cot sec csc asin acos atan sqrt exp ln polar unit perp len arg rate turn");
export const UNITS = words("m cm mm inch ft N kN kgf lb kip kg s deg rad kN/m N/m kN*m N*m m/s^2");

/** A name; and a quoted text, which may lack its end while it is being typed. */
export const NAME = /[\p{L}_][\p{L}\p{N}_]*/u;
export const QUOTED = /"(?:[^"\\]|\\.)*"?|“[^”]*”?/u;
