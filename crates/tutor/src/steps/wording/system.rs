//! Step 1. A pair of wordings is for one thing and for several.

use crate::messages::Wording;

pub const WHOLE: Wording = ["Take the whole system, with its constraints in place:", "取整个系统为研究对象。它所受的约束为："];
pub const ROD: Wording = ["Rod {0} keeps its length: {1}.", "杆 {0} 的长度不变：{1}。"];
pub const RODS: Wording = ["The rods {0} keep their lengths.", "杆 {0} 的长度均不变。"];
pub const RIGID: [Wording; 2] = [["{0} is a rigid body.", "{0} 为刚体。"], ["{0} are rigid bodies.", "{0} 均为刚体。"]];
pub const HINGES: [Wording; 2] = [["A smooth hinge joins them at {0}.", "{0} 处为光滑铰链。"], ["Smooth hinges join them at {0}.", "{0} 处均为光滑铰链。"]];
pub const PIN: Wording = ["{0} is pinned: {1}.", "{0} 为固定铰支座：{1}。"];
pub const CLAMP: Wording = ["{1} is clamped at {0}: {2}, and it cannot turn.", "{1} 在 {0} 处固定：{2}，且不能转动。"];
pub const ROLLER: Wording = ["{0} is on a roller: {1}.", "{0} 为滚动支座：{1}。"];
pub const SLIDER: Wording = ["{0} slides on a smooth track: {1}.", "{0} 沿光滑滑道运动：{1}。"];
pub const ROUGH_SLIDER: Wording = ["{0} slides on a rough track: {1}.", "{0} 沿粗糙滑道运动：{1}。"];
pub const GUIDE: Wording = ["{0} slides in a guide without turning: {1}.", "{0} 只能沿导槽平移：{1}。"];
pub const SLEEVE: Wording = ["The sleeve {0} stays on {1}: {2}.", "滑套 {0} 始终在 {1} 上：{2}。"];
pub const WELD: Wording = ["The joint at {0} is rigid.", "{0} 处为刚性连接。"];
pub const STRAIGHT_CORD: Wording = ["The cord {0} does not stretch: {1}.", "绳 {0} 不可伸长：{1}。"];
pub const CORD: Wording = ["A cord runs by {0}, and neither stretches nor slips.", "绳依次经过 {0}，不可伸长，且与轮之间无滑动。"];
pub const ROLL: Wording = ["{0} rolls without slipping: {1}.", "{0} 只滚不滑：{1}。"];
pub const MESH: Wording = ["{0} and {1} turn on each other without slipping.", "{0} 与 {1} 啮合，接触点无相对滑动。"];
pub const GENERAL: Wording = ["The constraint {0} holds.", "约束方程：{0}。"];

pub const CLASSED: Wording = [" This constraint is {0}.", "它是{0}。"];
/// Each distinction: the usual side, and the other.
pub const CLASSES: [[Wording; 2]; 4] = [
    [["geometric", "几何约束"], ["kinematic", "运动约束"]], [["steady", "定常约束"], ["unsteady", "非定常约束"]],
    [["holonomic", "完整约束"], ["nonholonomic", "非完整约束"]], [["bilateral", "双面约束"], ["unilateral", "单面约束"]],
];
pub const ALL_USUAL: Wording = ["Every constraint here is geometric, steady, holonomic and bilateral.", "系统的约束都是定常、双面的几何约束，因而是完整约束。"];
pub const OTHERS_USUAL: Wording = ["The others are geometric, steady, holonomic and bilateral.", "其余均为定常、双面的几何约束。"];
pub const TAUT: Wording = ["A unilateral constraint counts as bilateral as long as it stays taut or in contact.", "单面约束只要保持张紧或接触，就可按双面约束处理。"];
pub const FROZEN: Wording = ["A virtual displacement takes no time, so time is held fixed in it.", "虚位移不经历时间，求虚位移时把时间看作不变。"];

pub const BODIES: [Wording; 2] = [["{0} body", "{0} 个刚体"], ["{0} bodies", "{0} 个刚体"]];
pub const POINTS: [Wording; 2] = [["{0} movable point", "{0} 个可动的点"], ["{0} movable points", "{0} 个可动的点"]];
pub const COUNT: Wording = ["There are {1} coordinates for {0}. Less {2} for the independent constraint equations, the number of degrees of freedom is",
    "{0}共有 {1} 个坐标，独立的约束方程有 {2} 个，故自由度为"];
pub const REDUNDANT: [Wording; 2] = [["One further equation is redundant.", "另有 1 个约束方程是多余的。"], ["A further {0} equations are redundant.", "另有 {0} 个约束方程是多余的。"]];
pub const STRUCTURE: Wording = ["As it stands, the system has no virtual displacement.", "系统原本不能发生虚位移。"];
pub const NONHOLONOMIC: Wording = ["This counts the independent virtual displacements. A nonholonomic system needs more coordinates than that to fix its position.",
    "这是独立虚位移的数目；确定非完整系统的位置所需的广义坐标比它多。"];
pub const IDLE: Wording = ["No force does work when only {0} changes, so that motion can be left out.", "仅 {0} 改变时没有力做功，这样的运动不必考虑。"];
pub const COORDINATES: [Wording; 2] = [["Take {0} as the generalized coordinate.", "取 {0} 为广义坐标。"], ["Take {0} as the generalized coordinates.", "取 {0} 为广义坐标。"]];

pub const REMOVE_SUPPORT: Wording = ["To find {0}, remove the support at {1} and put the force {0} in its place.", "为求 {0}，解除 {1} 处的支座，代之以约束力 {0}。"];
pub const LOOSEN_SUPPORT: Wording = ["To find {0}, release the support at {1} in that one direction ({2}), keep the rest of it, and apply the force {0} instead.",
    "为求 {0}，只解除 {1} 处沿该力方向（{2}）的约束，其余约束保留，代之以约束力 {0}。"];
pub const UNCLAMP: Wording = ["To find {0}, let the support at {1} turn, as a hinge does, and apply the couple {0} instead.", "为求 {0}，解除 {1} 处限制转动的约束，代之以约束力偶 {0}。"];
pub const REMOVE_ROD: Wording = ["To find {0}, remove the two-force member {1} and put its pull {0} on the two joints.", "为求 {0}，去掉二力杆 {1}，代之以作用在两端节点上的一对拉力 {0}。"];
pub const CUT_CORD: Wording = ["To find {0}, cut the cord between {1}, and pull on the two ends with {0}.", "为求 {0}，将 {1} 之间的绳剪断，代之以一对拉力 {0}。"];
pub const UNHOOK: Wording = ["To find {0}, let {2} slide on the pin at {1} in the direction of that force, and apply the pair of forces {0} instead.",
    "为求 {0}，解除销钉 {1} 对 {2} 沿该力方向的约束，代之以一对约束力 {0}。"];
pub const BESIDE: Wording = ["beside {0}, on the side towards {1}", "{0} 处靠 {1} 一侧的截面"];
pub const INSERT_HINGE: Wording = ["To find {0}, put a hinge in the section {1}, and apply the bending moment {0} to both its sides.", "为求 {0}，把 {1}改为铰链，并在两侧加上一对弯矩 {0}。"];
pub const INSERT_SHEAR_SLIDE: Wording = ["To find {0}, cut the section {1}, so that its faces can only slide across the beam, and apply the shear force {0} to both.",
    "为求 {0}，把 {1}改为只能横向错动的连接，并在两侧加上一对剪力 {0}。"];
pub const INSERT_AXIAL_SLIDE: Wording = ["To find {0}, cut the section {1}, so that its faces can only move along the beam, and apply the axial force {0} to both.",
    "为求 {0}，把 {1}改为只能沿轴向移动的连接，并在两侧加上一对轴力 {0}。"];
pub const ONE_MORE: Wording = ["The release adds one degree of freedom.", "系统因此增加一个自由度。"];
pub const AT_EQUILIBRIUM: Wording = ["What follows is worked where the system is in equilibrium, at {0}.", "以下在平衡位置 {0} 处进行。"];
