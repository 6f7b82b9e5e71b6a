//! Steps 4 and 5. A pair of wordings is for one thing and for several.

use crate::messages::Wording;

pub const NO_WORK: [Wording; 2] = [["{0} does no work in this displacement.", "{0} 在此虚位移上不做功。"], ["{0} do no work in this displacement.", "{0} 在此虚位移上不做功。"]];
pub const BY_MOMENTS: Wording = ["The work of a force on a turning body is its moment about the centre, times the rotation.", "作用在转动刚体上的力，其虚功等于力对转动中心之矩与虚转角的乘积。"];
pub const PRINCIPLE: Wording = ["In equilibrium the active forces do no net virtual work:", "由虚位移原理，主动力的虚功之和为零："];
pub const DYNAMICS: Wording = ["By the general equation of dynamics, the active and inertial forces together do no virtual work:", "由动力学普遍方程，主动力与惯性力的虚功之和为零："];
pub const WORK: Wording = ["The virtual work of the active forces is", "主动力的虚功之和为"];
pub const SUBSTITUTED: Wording = ["With the relations just found, this becomes", "代入虚位移之间的关系，得"];

pub const ARBITRARY: Wording = ["{0} is arbitrary, so its coefficient must vanish:", "因 {0} 是任意的，其系数必为零："];
pub const INDEPENDENT: Wording = ["The variations are arbitrary and independent, so each coefficient must vanish:", "各变分彼此独立且是任意的，其系数必分别为零："];
pub const IDENTITY: Wording = ["An equation whose terms cancel holds of itself.", "各项相互抵消的方程自然成立。"];
pub const THAT_IS: Wording = ["That is,", "即"];
pub const HENCE: Wording = ["Hence", "解得"];
pub const WITH_EARLIER: Wording = ["The system without the release gives {0}. Hence", "由未解除约束的系统已求得 {0}，于是"];
pub const SPRING_FORCE: Wording = ["A spring's force follows from its length, so nothing need be released.", "弹簧力由其长度决定，无须解除约束。"];
pub const REVERSED: Wording = ["The minus sign says that it acts against the sense assumed.", "负号表示实际方向与假设的相反。"];
pub const COMPRESSED: Wording = ["The minus sign says that the member is in compression.", "负号表示该构件受压。"];
pub const GIVENS: Wording = ["The numbers are for {0}.", "计算时取 {0}。"];
pub const GENERALIZED: Wording = ["A generalized force is the coefficient of its coordinate's variation in the virtual work:", "虚功中各广义坐标变分的系数，即为对应的广义力："];
pub const RATIOS: Wording = ["Take each displacement in the direction asked for, and divide by the variation:", "把各虚位移投影到所求的方向上，再除以广义坐标的变分："];

pub const ROOTS: Wording = ["In the range of the coordinate this has {0} roots:", "在坐标的取值范围内，此方程有 {0} 个根："];
pub const NEAREST: Wording = ["Of the solutions, the one nearest to the figure is", "其中与图示位置最接近的解为"];
pub const NUMERICALLY: Wording = ["No closed form was found, so this is solved numerically:", "未能得到解析解，用数值方法解得"];
pub const DEAD_CENTRES: Wording = ["At a dead centre the coordinates can go no further, so their variations are not arbitrary. The links can still move, and there is equilibrium if the active forces then do no work. Tested numerically, that is so at:",
    "在死点位置，坐标已到极限，其变分不再是任意的。此时各杆仍可运动，只要主动力不做虚功，系统就平衡。经数值检验，下列死点是平衡位置："];
pub const POTENTIAL: Wording = ["For stability, write the potential energy of the active forces, up to a constant:", "为判断稳定性，写出主动力的势能（可相差一个常数）："];
/// For one coordinate, and for two.
pub const MINIMUM: [Wording; 2] = [["Its derivative vanishes in equilibrium, which is stable where the energy is a strict minimum. The second derivative is",
    "平衡位置处势能的一阶导数为零；势能取严格极小值时，平衡是稳定的。二阶导数为"],
    ["Equilibrium is stable where the energy is a strict minimum: where the first of these second derivatives is positive, and so is the determinant Δ of their matrix.",
    "势能取严格极小值时，平衡是稳定的，即下列二阶导数中的第一个为正，且它们组成的行列式 Δ 也为正。"]];
pub const DISTURBED: Wording = ["A position is stable if the forces bring the system back from every small disturbance. Tested numerically:", "若受任何微小扰动后，主动力都使系统返回原位，则平衡是稳定的。数值检验的结果为："];
pub const TESTED: Wording = ["At {0}: {1}, so the equilibrium is {2}.", "{0} 时，{1}，为{2}平衡。"];
pub const JUDGED: Wording = ["At {0} the equilibrium is {1}.", "{0} 时为{1}平衡。"];
/// In the order of `Stability`.
pub const VERDICTS: [Wording; 3] = [["stable", "稳定"], ["unstable", "不稳定"], ["neutral", "随遇"]];

pub const LIMITS: Wording = ["Friction is at most the coefficient of friction times the normal force, and opposes the slip. Put each limit into the equations.",
    "摩擦力不超过摩擦因数与法向约束力之积，方向与滑动趋势相反。把各临界状态分别代入上述方程。"];
pub const LIMIT: Wording = ["If {0}:", "若 {0}，则"];
pub const ABOUT_TO_SLIP: Wording = ["{0} is about to slip {1} ({2})", "{0} 的滑动趋势{1}（{2}）"];
pub const SLIPS: Wording = ["{0} slides {1} ({2})", "{0} 的滑动方向{1}（{2}）"];
pub const SLIDING: Wording = ["Friction is at its limit, as {0}. Hence", "{0}，摩擦力达到最大值。解得"];
pub const STICKS: Wording = ["The friction needed to hold the system is within its limit, so nothing slides:", "维持静止所需的摩擦力未超过最大值，故不发生滑动："];
pub const RANGE: Wording = ["So there is equilibrium for", "故平衡的条件为"];
pub const SELF_LOCKING: Wording = ["Where there is no bound, friction locks the system however large the force.", "没有界限的一侧发生自锁：无论力多大，系统都不会滑动。"];
pub const ANY_VALUE: Wording = ["Friction locks the system, so there is equilibrium for any value of {0}.", "系统自锁，{0} 取任何值都能平衡。"];
pub const FORCE_AT: Wording = ["{0} at {1}", "{1} 点的 {0}"];
pub const CANNOT: Wording = ["But this cannot be met.", "但这一条件无法满足。"];
pub const CONTACT_FORCE: Wording = ["The reaction asked for is made up of the forces at the contact: {0}.", "所求的约束力由接触处的力合成：{0}。"];
