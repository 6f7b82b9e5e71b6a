//! What is said when a model cannot be set up, or statics has no answer.

use super::Wording;

pub const UNDEFINED: Wording = ["`{0}` has no finite value in the figure. Look for a division by zero, the root of a negative number, or a direction of zero length.",
    "`{0}` 在图示位置没有有限的值。请检查是否除以零、对负数开方，或方向矢量为零。"];
pub const NO_EXTENT: Wording = ["`{0}` has no length. Move its points apart, and make any radius or length positive.",
    "`{0}` 的尺寸为零。请把各点分开；半径和长度须为正。"];
pub const CANNOT_MEET: Wording = ["The links cannot meet: no position satisfies {0}. Check the lengths, or move the `near` guesses closer.",
    "机构无法装配：没有任何位置能满足 {0}。请检查杆长，或把 `near` 的估计位置放得近一些。"];
pub const CONTRADICTS: Wording = ["The figure contradicts {0}. Correct the points, or declare one with `near` so that the constraints place it.",
    "图示位置与 {0} 矛盾。请修正点的坐标，或用 `near` 声明该点，由约束来确定其位置。"];
pub const APART: Wording = ["The wheels of `{0}` do not touch. Their centres must be the sum, or the difference, of the radii apart.",
    "`{0}` 中的两轮不相切。轮心距应等于两半径之和或之差。"];
pub const NO_TANGENT: Wording = ["`{0}` has no straight run between two of its stops. Move its ends clear of the wheels, and the wheels apart.",
    "`{0}` 在相邻两处之间没有直线段。请把绳端移到轮外，并把各轮分开。"];
pub const UNCARRIED: Wording = ["Part of `{0}` lies on no body. The stretch must be straight, with both ends listed in a beam; use one `load` for each straight part.",
    "`{0}` 有一段不在任何刚体上。载荷段须为直线，且两端都写在梁中；折线请分段各写一条 `load`。"];
pub const NONLINEAR: Wording = ["`{0}` is not linear in its unknowns. Give one a first guess with `let`, and still ask for it with `find`.",
    "`{0}` 对未知量不是线性的。请用 `let` 给其中一个设初值，仍用 `find` 求它。"];
pub const NEGATIVE: Wording = ["`{0}` has a negative mass, inertia or friction. Make it zero or more.",
    "`{0}` 的质量、转动惯量或摩擦因数为负，请改为非负值。"];
pub const MISMATCH: Wording = ["Varying `{0}` breaks `{1}` (line {2}). Correct the formulas of its points, or declare a point with `near` so that it follows.",
    "改变 `{0}` 会破坏第 {2} 行的约束 `{1}`。请修正有关点的坐标式，或用 `near` 声明该点，使它随约束运动。"];
pub const DEPENDENT: Wording = ["`{0}` is not independent: it moves the points only as the coordinates before it do. Declare it with `let`, or leave it out.", "`{0}` 不是独立的广义坐标：它引起的位移，前面的广义坐标已能表示。请改用 `let` 声明，或删去它。"];
pub const TOO_MANY_FREEDOMS: Wording = ["The model has more than {0} degrees of freedom. Check for missing bodies and supports.",
    "模型的自由度超过 {0} 个。请检查是否漏写了刚体或支座。"];
pub const IDLE_COORD: Wording = ["`{0}` moves no point. Use it in the formula of a `point … =`, or declare it with `let`.",
    "`{0}` 不带动任何点。请把它写进某个 `point … =` 的坐标式，或改用 `let` 声明。"];

pub const MOVES: Wording = ["There is no equilibrium. The system is free to move ({0}), and the loads do work on that motion. Add a support, or a load to be found.",
    "系统不能平衡：它可以运动（{0}），而载荷在此虚位移上做功。请增加约束，或增加一个待求的载荷。"];
pub const MOVES_WITHOUT_MASS: Wording = ["There is no finite acceleration. The loads do work on a motion ({0}) that moves no mass. Add a `mass` or an `inertia` there.",
    "加速度没有有限的值：载荷在某一运动（{0}）上做功，而该运动不带动任何质量。请在该处加上 `mass` 或 `inertia`。"];
pub const MOVES_A_LITTLE: Wording = ["There is no equilibrium: the system is instantaneously movable. It cannot move far, but it has a virtual displacement ({0}) on which the loads do work, so its forces would be infinite. Move a joint or a support out of line.",
    "系统不能平衡：这是瞬变体系。它虽不能作有限运动，却有虚位移（{0}），且载荷在其上做功，约束力将为无穷大。请改变铰或支座的位置，避免共线、共点。"];
pub const DEAD_CENTRE: Wording = ["There is no equilibrium. {1} does no work on the motion that is possible here ({0}), as at a dead centre, so no value of it can hold the other loads. Change the position, or where it acts.",
    "系统不能平衡：在此位置，{1} 在虚位移（{0}）上不做功，如同处于死点，无论多大都不能平衡其余载荷。请改变位置或它的作用方式。"];
pub const INSTANTANEOUS: Wording = ["The system is instantaneously movable: it has a virtual displacement, though no finite motion. It cannot carry a load that does work on that.",
    "这是瞬变体系：它有虚位移，却不能作有限运动，因此不能承受在该虚位移上做功的载荷。"];
/// How a point or wheel moves: along an axis, obliquely, or round.
pub const HEADINGS: [Wording; 7] = [
    ["{0} to the right", "{0} 向右"], ["{0} to the left", "{0} 向左"], ["{0} up", "{0} 向上"], ["{0} down", "{0} 向下"],
    ["{0} at a slant", "{0} 斜向移动"], ["{0} sideways", "{0} 水平移动"], ["wheel {0} turning", "轮 {0} 转动"],
];
pub const SLIPS: Wording = ["There is no equilibrium: friction at {0} is too weak, and it slips. Raise the friction, or change the loads.",
    "系统不能平衡：{0} 处的摩擦力不足，将发生滑动。请增大摩擦因数或改变载荷。"];
pub const SLACK: Wording = ["For equilibrium, {0} would have to act the wrong way: a cord can only pull, and a contact only push. Put it on the other side, or use a rod.",
    "要保持平衡，{0} 须反向受力；但绳只能受拉，接触面只能受压。请把它改到另一侧，或换成杆。"];
pub const NO_POSITION: Wording = ["No value of {0} gives equilibrium. Check the loads, and any range.",
    "{0} 取任何值都不能平衡。请检查载荷和取值范围。"];
pub const UNDERDETERMINED: Wording = ["Equilibrium does not decide {0}: it holds for a whole family of values. Ask for less, or give more.",
    "平衡条件不能确定 {0}：有无穷多组值都能平衡。请减少待求量，或补充已知条件。"];
pub const SEARCH_TOO_WIDE: Wording = ["At most {0} coordinates and givens can be found together, and only one if there is friction.",
    "一次最多能求 {0} 个广义坐标和已知量；有摩擦时只能求一个。"];
pub const TOO_LABORIOUS: Wording = ["The model is too large for what it asks. Use fewer parts, or ask for less at once.",
    "模型过大，无法完成所要求的计算。请减少构件和载荷，或减少同时求解的量。"];
pub const TOO_ROUGH: Wording = ["At most {0} joints can have friction, and half as many if the system accelerates.",
    "有摩擦的约束最多 {0} 处；求加速度时减半。"];

pub const INDETERMINATE: Wording = ["`{0}` is statically indeterminate: {1} can be stressed against each other with no load at all, so no release isolates it. Remove a redundant constraint.",
    "`{0}` 是超静定的：{1} 在没有载荷时也能相互受力，解除其中一个约束得不到所需的虚位移。请去掉多余约束。"];
pub const STILL_FOUND: Wording = [" Statics still gives {0}.", "用静力学仍可求出 {0}。"];
pub const TOO_MANY_UNKNOWNS: Wording = ["Equilibrium does not decide `{0}`: a change in {1} can be taken up by the constraints or by another unknown, with no net work. Each unknown load needs a degree of freedom of its own.", "平衡条件不能确定 `{0}`：{1} 的改变可以由约束或另一未知量抵消，虚功之和仍为零。每个未知载荷都需要一个独立的自由度。"];
pub const NOT_ONE_VALUE: Wording = ["Equilibrium does not decide `{0}`: any value of an unknown load will do here.",
    "平衡条件不能确定 `{0}`：在此位置，未知载荷的值不唯一。"];
pub const LOOSE: Wording = ["`{0}` is not decided: with the coordinates held, part of the system can still move. Add a `coord` or a constraint for it.",
    "`{0}` 不能确定：固定各广义坐标后，系统仍有部分可以运动。请再加一个 `coord` 或约束。"];
pub const SINGULAR: Wording = ["`{0}` has no value here: its coordinate moves nothing, or is at the end of its travel, with joints in line. Choose another position or coordinate.",
    "`{0}` 在此位置没有值：广义坐标不带动任何点，或已到行程终点（各铰共线）。请换一个位置或广义坐标。"];
pub const NO_SUPPORT: Wording = ["`{0}` asks for a reaction where there is no support. Add one, or ask for a `hinge` force or a `tension`.",
    "`{0}` 所求之处没有支座。请添加支座，或改求铰链力 `hinge`、内力 `tension`。"];
pub const NOT_TWO_FORCE: Wording = ["`{0}` is not one force: the body is not a two-force member, since it is loaded or held elsewhere than at these two points. Ask for `axial`, `shear` or `hinge` instead.",
    "`{0}` 不是单一的轴力：该刚体在这两点之外还受力，不是二力杆。请改求 `axial`、`shear` 或 `hinge`。"];
pub const UNPLACED: Wording = ["`{0}` depends on which side of the section `{1}` acts. Place a couple at a point, as in `couple M at C ccw`; give a weight or load for each straight part, and a beam's inertia as point masses.", "`{0}` 与 `{1}` 作用在截面的哪一侧有关。力偶请指明作用点，如 `couple M at C ccw`；自重和分布载荷请按直线段分别给出，梁的惯性请写成集中质量。"];
