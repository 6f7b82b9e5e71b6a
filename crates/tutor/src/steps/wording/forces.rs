//! Step 2.

use crate::messages::Wording;

pub const NONE: Wording = ["No active force acts on the system.", "系统不受主动力作用。"];
pub const IDEAL: Wording = ["The constraints are ideal, so their reactions do no virtual work.", "约束都是理想约束，约束力不做虚功。"];
pub const ROUGH: Wording = ["A rough contact is not ideal, so its friction counts as an active force. The other reactions do no virtual work.",
    "粗糙接触不是理想约束，应把摩擦力看作主动力；其余约束力不做虚功。"];
pub const BODY_BY_BODY: Wording = ["A distributed load is replaced by its resultant on each rigid part separately, never across a hinge or a cut.",
    "分布载荷须在每个刚体上分别合成，不能跨过铰或切口。"];
pub const FROM_REST: Wording = ["At the instant of release nothing has a velocity, so the accelerations are related just as the virtual displacements are. Write them in terms of {0}, and add the inertial forces.",
    "系统由静止释放，此瞬时速度为零，各加速度之间的关系与虚位移之间的关系相同。用 {0} 表示它们，并加上惯性力。"];
pub const THEY_ARE: Wording = ["The forces that count are:", "需要考虑的力有："];

pub const FORCE: Wording = ["{0} at {1}, {2}.", "力 {0}，作用于 {1} 点，{2}。"];
pub const WEIGHT: Wording = ["The weight {0} of {1}, at its middle {2}.", "{1} 的重力 {0}，作用于其中点 {2}。"];
pub const COUPLE: Wording = ["The couple {0} on {1}, {2}.", "力偶 {0}，作用于 {1}，{2}。"];
pub const RESULTANT: Wording = ["The resultant {0} of the {4} load on {1}, at {2}, {3}:", "{1} 上{4}载荷的合力 {0}，作用于 {2} 点，{3}："];
pub const SHAPES: [Wording; 3] = [["uniform", "均布"], ["triangular", "三角形分布"], ["distributed", "分布"]];
pub const SPRING: [Wording; 2] = [["The pull {1} of the spring {0} on its two ends. With {2} for its length,", "弹簧 {0} 对两端的拉力 {1}。设弹簧长度为 {2}，则"],
    ["The push {1} of the spring {0} on its two ends. With {2} for its length,", "弹簧 {0} 对两端的压力 {1}。设弹簧长度为 {2}，则"]];
pub const COIL: Wording = ["The torsion spring's couple {0} on {1}, {2}:", "扭簧的力偶 {0}，作用于 {1}，{2}："];
pub const COIL_BETWEEN: Wording = ["The torsion spring's couple {0}, {2} on {1} and the other way on {3}:", "扭簧的一对力偶 {0}，在 {1} 上为{2}，在 {3} 上与之相反："];

pub const REACTION: Wording = ["The reaction {0} at {1}, taken {2}.", "{1} 处的约束力 {0}，假设{2}。"];
pub const REACTION_COUPLE: Wording = ["The reaction couple {0} at {1}, taken {2}.", "{1} 处的约束力偶 {0}，假设为{2}。"];
pub const ROD_TENSION: Wording = ["The pair {0}, taken as a tension: it pulls {1} and {2} towards each other.", "一对力 {0}，假设为拉力，把 {1}、{2} 两点拉向对方。"];
pub const CORD_TENSION: Wording = ["The tension {0}, which pulls the cut ends together.", "一对拉力 {0}，作用于绳的两个断头。"];
pub const HINGE_FORCE: Wording = ["The pair {0}: {2} on the body's end {1}, and the other way on the pin {3}.", "一对力 {0}：作用于刚体上 {1} 点的{2}，作用于销钉 {3} 的与之相反。"];
pub const MOMENT_PAIR: Wording = ["The pair of couples {0}: counter-clockwise on {1}, and clockwise on {2}.", "一对弯矩 {0}：在 {1} 上为逆时针，在 {2} 上为顺时针。"];
pub const FORCE_PAIR: Wording = ["The pair of {0} forces {1}: {3} on the face {2}, and {5} on the face {4}.", "一对{0} {1}：在截面 {2} 上{3}，在截面 {4} 上{5}。"];
pub const SHEAR: Wording = ["shear", "剪力"];
pub const AXIAL: Wording = ["axial", "轴力"];
pub const SUPPORT: Wording = ["the joint", "节点"];

pub const NORMAL: Wording = ["The normal force {0} on {1}, taken {2}. Friction depends on it, so it must be found too.", "{1} 所受的法向约束力 {0}，假设{2}。摩擦力与它有关，故也须求出。"];
pub const FRICTION: Wording = ["The friction {0} on {1}, taken {2}.", "{1} 所受的摩擦力 {0}，假设{2}。"];
pub const INERTIAL_FORCE: Wording = ["The inertial force {0} at {1}, {2}, against its acceleration:", "{1} 处的惯性力 {0}，与加速度反向，{2}："];
pub const INERTIAL_COUPLE: Wording = ["The inertial couple {0} on {1}, {2}, against its angular acceleration:", "{1} 的惯性力偶 {0}，与角加速度反向，{2}："];

pub const CARDINAL: [Wording; 4] = [["to the right", "水平向右"], ["to the left", "水平向左"], ["upward", "竖直向上"], ["downward", "竖直向下"]];
pub const QUADRANTS: [Wording; 4] = [["up and to the right", "右上"], ["up and to the left", "左上"], ["down and to the right", "右下"], ["down and to the left", "左下"]];
pub const OBLIQUE: Wording = ["{0} at {1} to the horizontal", "指向{0}方（与水平线成 {1}）"];
pub const ALONG_AXIS: Wording = ["along {0}", "沿 {0} 方向"];
pub const AS_DRAWN: Wording = ["in the direction drawn", "方向如图"];
pub const SENSES: [Wording; 2] = [["counter-clockwise", "逆时针"], ["clockwise", "顺时针"]];
pub const RATE_OF: Wording = ["{0} (the acceleration of {1})", "{0}（{1} 的二阶导数）"];
pub const IMPOSED: Wording = ["The moving constraint adds an acceleration of its own.", "此外还须计入运动的约束所带来的加速度。"];
