//! Step 3. A pair of wordings is for one thing and for several, unless it says otherwise.

use crate::messages::Wording;

pub const HOLD: Wording = ["Hold {0}, and vary only {1}.", "保持 {0} 不变，只让 {1} 变化。"];
pub const FIRST_SLIDE: Wording = ["First let the system move as its constraints allow.", "先让系统发生约束所允许的虚位移。"];
pub const LIFT: Wording = ["To bring in the normal force, release {0} from its track and move it straight off.", "为使法向约束力做功，解除 {0} 处的接触，让它沿法向离开。"];
pub const NOW_RELEASE: Wording = ["Now use the freedom that the release has added.", "再利用解除约束后增加的自由度。"];

pub const GIVE_TURN: Wording = ["Give {0} a virtual rotation {1}, {2}.", "令 {0} {2}转过虚转角 {1}。"];
pub const GIVE_SHIFT: Wording = ["Give {0} a virtual displacement {1}, {2}.", "给 {0} 点以虚位移 {1}，{2}。"];
pub const GIVE_VARIATION: Wording = ["Give the system the variation {0}.", "给系统以变分 {0}。"];
pub const FROM_COORDINATES: Wording = ["That moves {0} along its path by", "{0} 点沿其轨迹的切线移动："];
pub const RIGID_PARTS: [Wording; 2] = [["The members of {0} brace one another, so it moves as one rigid body.", "{0} 部分几何不变，可看作一个刚体。"],
    ["The members within {0} brace one another, so each of these parts moves as one rigid body.", "{0} 各部分均几何不变，可分别看作一个刚体。"]];
pub const AT_REST: [Wording; 2] = [["{0} does not move.", "{0} 不动。"], ["{0} do not move.", "{0} 均不动。"]];

pub const PIVOT: Wording = ["{0} turns {2} about {1}.", "{0} 绕 {1} {2}转动。"];
pub const PIVOT_ON_TRACK: Wording = ["Nothing carries {1} along its track, so {0} turns {2} about {1}.", "{1} 沿支承面没有位移，故 {0} 绕 {1} {2}转动。"];
pub const CONTACT: Wording = ["{0} rolls, so its point of contact {1} is its instantaneous centre, about which it turns {2}.", "{0} 只滚不滑，接触点 {1} 为其速度瞬心，轮绕 {1} {2}转动。"];
pub const NORMALS: Wording = ["{3}, and {4}. The perpendiculars to these two directions meet at {1}, the instantaneous centre of {0}, about which it turns {2}.",
    "{3}，{4}。过这两点分别作其虚位移的垂线，交点 {1} 即 {0} 的速度瞬心，{0} 绕 {1} {2}转动。"];
pub const TRANSLATION: Wording = ["{0} does not turn: it translates, and all its points move alike.", "{0} 不转动而作平移，其上各点的虚位移相同。"];
pub const AGAIN: Wording = ["So, on {0}:", "于是对 {0} 有："];
pub const SAME_ANGLE: Wording = ["By the figure, the slope of {0} changes just as the coordinate does:", "由图可知，{0} 的转角与广义坐标的改变量大小相等："];
pub const BETWEEN: Wording = ["The displacements of {1} and {2} differ by the rotation of {0}:", "{1}、{2} 两点虚位移之差由 {0} 的转动引起："];
pub const BASE: Wording = ["{0} moves with {1}, and turns about it:", "以 {1} 为基点，{0} 随基点平移并绕基点转动："];
pub const HINGE: Wording = ["{0} lies on both {1} and {2}, so its projection on each is known:", "{0} 同时在 {1} 和 {2} 上，分别应用投影定理："];
pub const SPRING: Wording = ["The spring {0} lengthens by the difference of its ends' displacements along it:", "弹簧 {0} 的虚伸长等于两端虚位移在其轴线上的投影之差："];
pub const TOGETHER: Wording = ["The constraints that are left must be met together, as in the analytical method. They give", "余下的约束须联立求解（见解析法），得"];
pub const SLIDES: Wording = ["Projecting along that line gives the slide, {0}.", "向滑动方向投影，得相对虚位移 {0}。"];
pub const ALSO_PROJECTIONS: Wording = ["The projections on {0} give the same ratio, since a rigid link keeps its length:", "也可由两点的虚位移在 {0} 上的投影相等，得到同样的比值："];

pub const PROJECTION: Wording = ["{0} is rigid, so the displacements of {1} and {2} have equal projections on the line that joins them:", "{0} 为刚体，{1}、{2} 两点的虚位移在其连线上的投影相等："];
pub const SLEEVE: Wording = ["The sleeve {0} is carried by {3}, the displacement of the point of {1} under it, and slides by {4}. Together they make {2}. Project across the line of sliding:",
    "以滑套 {0} 为动点，动系固连于 {1}：虚位移 {2} 由牵连虚位移 {3} 和相对虚位移 {4} 合成。向垂直于滑动的方向投影，得"];
pub const SLEEVE_STAYS: Wording = ["Across {1}, the sleeve {0} moves as the point e of the rod under it does:", "在垂直于 {1} 的方向上，滑套 {0} 与杆上的重合点 e 位移相同："];
pub const CORD: Wording = ["The cord keeps its length:", "绳的总长不变："];
pub const CORD_RUN: Wording = ["The cord neither stretches nor slips, so the two ends of a straight run move alike along it:", "绳不可伸长且不打滑，同一直线段两端沿绳的位移相等："];
pub const MESH: Wording = ["{0} and {1} move alike where they touch:", "{0} 与 {1} 在啮合点的虚位移相同："];
pub const ROLL: Wording = ["At the point where {0} touches the ground:", "由 {0} 接触点处的约束条件："];
pub const SUPPORT: Wording = ["The support at {0} requires", "由 {0} 处的约束："];
pub const CONSTRAINT: Wording = ["The constraint equation, varied, gives", "由约束方程的变分，得"];
pub const FACES: Wording = ["{0} and {1} can part only in the direction released. At right angles to it they move alike:", "{0} 与 {1} 只能沿解除约束的方向分开，在与之垂直的方向上位移相同："];
pub const PARALLEL: Wording = ["The cut lets neither side turn against the other, so they turn alike:", "切口两侧不能相对转动，故转角相同："];

pub const COORDINATES: Wording = ["On the fixed axes, write the coordinates that are needed in terms of {0}, and vary them:", "在固定坐标系中，把所需的坐标写成 {0} 的函数，再取变分："];
pub const TURNS_BY: Wording = ["{0} turns counter-clockwise by {1}.", "{0} 的虚转角就是 {1}（逆时针为正）。"];
pub const TURNS_AS: Wording = ["Counted counter-clockwise, {0} turns by {1}.", "以逆时针为正，{0} 的虚转角为 {1}。"];
pub const ANGLE_OF: Wording = ["Let {1} be the angle of {0} from the x axis, and vary it:", "设 {0} 与 x 轴的夹角为 {1}，取变分："];
pub const ONLY_NEEDED: Wording = ["No displacement is needed but {0}.", "只需用到虚位移 {0}。"];
pub const VARY_CONSTRAINTS: Wording = ["Vary the constraint equations, with x to the right, y up, and rotations counter-clockwise.", "对约束方程取变分（x 向右、y 向上、转角逆时针为正）。"];
pub const VARY_IN_SPACE: Wording = ["Vary the constraint equations.", "对约束方程取变分。"];
pub const SUPPORTS: Wording = ["The supports give", "由支座条件："];
/// In a plane, and in space.
pub const RIGIDITY: [Wording; 2] = [["Each part moves as a rigid body (equations that are not needed are left out):", "各部分均作刚体运动（用不到的方程从略）："],
    ["The rods keep their lengths:", "各杆长度不变："]];
pub const SOLVED: Wording = ["Solved in terms of {0}, these give", "用 {0} 表示，解得"];

/// Of a support, and of a cord or rod.
pub const OPENING: [Wording; 2] = [["Write {0} for how far the released constraint gives way, in the direction of {1}.", "以 {0} 表示解除约束处沿 {1} 方向的虚位移。"],
    ["Write {0} for how far the cut ends move towards each other.", "以 {0} 表示两个断头相互靠近的虚位移。"]];
pub const NEAR: Wording = ["The constraints place some of the points, and no formula does. So the ratios are given in numbers, and hold in this position only.",
    "有些点的位置由约束确定而没有公式，故比值以数值给出，只适用于当前位置。"];
pub const IN_NUMBERS: Wording = ["No formula short enough to read was found for some ratios. They are given in numbers, and hold in this position only.",
    "部分比值未能得到简明的公式，故以数值给出，只适用于当前位置。"];
pub const UNITS: Wording = ["In the formulas, lengths that appear as plain numbers are in {0}, and forces in {1}.", "式中以数字表示的长度以 {0} 计，力以 {1} 计。"];
pub const TOO_LARGE: Wording = ["The working is written out for models of up to {0} points and {1} degrees of freedom. For this one, here is the result alone.",
    "只对不超过 {0} 个点、{1} 个自由度的模型写出解题过程，此处仅给出结果。"];
pub const GIVE_TURN_ABOUT: Wording = ["Give {0} a virtual rotation {1} about {3}, {2}.", "令 {0} 绕 {3} {2}转过虚转角 {1}。"];
pub const PATH: Wording = ["Varying the coordinates of {0} gives", "对 {0} 点的坐标取变分，得"];
pub const STILL_HELD: [Wording; 2] = [["{0} is still held, and does not move.", "{0} 仍被约束住，保持不动。"], ["{0} are still held, and do not move.", "{0} 仍被约束住，保持不动。"]];
pub const HOLD_ONLY: Wording = ["Hold {0}.", "保持 {0} 不变。"];
pub const CUT_CORD: Wording = ["The cut ends can move only by the length that the rest of the cord gives up:", "绳不可伸长，两断头的相对位移等于其余部分让出的长度："];
pub const STRAIGHT_CORD: Wording = ["The cord {0} keeps its length:", "绳 {0} 的长度不变："];
pub const FIXED: Wording = ["The pins at {0} do not move.", "铰支点 {0} 不动。"];
pub const CORD_FROM: Wording = ["The cord from {0} to {1} keeps its length:", "从 {0} 到 {1} 的绳总长不变："];
pub const MOVES: Wording = ["{0} moves {1}", "{0} 点的虚位移{1}"];
pub const MOVES_WITH: Wording = ["{0} moves with {1}", "{0} 点随 {1} 平移"];
pub const MOVES_ROUND: Wording = ["{0} moves at right angles to {1}", "{0} 点的虚位移垂直于 {1}"];
pub const MOVES_THROUGH: Wording = ["the point that is in the sleeve {0} slides through it", "与滑套 {0} 重合的点沿滑套方向移动"];
pub const MOVES_ON_TRACK: Wording = ["{0} moves along its track", "{0} 点的虚位移沿其轨道"];
pub const MOVES_AS_ALLOWED: Wording = ["{0} moves along the tangent that its constraint allows", "{0} 点的虚位移沿约束所允许的切线方向"];
pub const NO_SLIP: Wording = ["{0} does not slide meanwhile:", "其间 {0} 不发生滑动："];
pub const MOVES_STRAIGHT_ON_TRACK: Wording = ["{0} moves {1} along its track", "{0} 点的虚位移沿其轨道{1}"];
pub const ANY_WILL_DO: Wording = ["The system can now move in more ways than one, and any of them may be used. Choose a simple one.", "此时系统的虚位移不止一种，可任取其一，这里取较简单的一种。"];
pub const SPARE_UNKNOWNS: Wording = ["The system can now move in more ways than one, and any of them may be used. Choose one that takes no work from {0}.", "此时系统的虚位移不止一种，可任取其一，这里取使 {0} 不做功的一种。"];
pub const CHOSEN: Wording = ["In the displacement chosen,", "在所取的虚位移中，"];
