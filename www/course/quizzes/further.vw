title en "Snap-through"
title zh "扁拱的跳跃失稳"
statement en "A shallow arch of two links of length $l$ is tied by a spring of stiffness $k$ and natural length $l0$."
statement en "Find its positions of equilibrium under the load $P$, and their stability."
statement zh "两根长为 $l$ 的轻杆组成扁拱，拱脚间连有刚度系数为 $k$、原长为 $l0$ 的弹簧。"
statement zh "求荷载 $P$ 作用下的各平衡位置及其稳定性。"

let l = 1 m
let l0 = 1.6 m in 1.5 m .. 1.9 m
let k = 1 kN/m
let P = 120 N in 0 N .. 300 N
coord theta = 30 deg in -55 deg .. 55 deg

point A = (0, 0)
point B = polar(l, theta)
point C = (2 l cos(theta), 0)

rod A B
rod B C
pin A
slider C horizontal

spring A C stiffness k rest l0
force P at B down

find theta

question en "What does the generalized force of an angle measure?" zh "对应于转角的广义力具有什么量纲？"
right en "A moment" zh "力矩"
because en "Its product with the angle's variation is a work." zh "它与虚转角的乘积是功。"
wrong en "A force" zh "力"
because en "That goes with a coordinate that is a length." zh "广义坐标为长度时，广义力才具有力的量纲。"

question en "What is the influence line of a reaction?" zh "支座约束力的影响线是什么图形？"
right en "The displaced shape when that support is released and lifted by one unit" zh "解除该约束并给以单位虚位移时的虚位移图"
wrong en "The bent shape of the beam under its loads" zh "梁在荷载作用下的挠曲线"
because en "The pieces stay rigid, and the real loads play no part." zh "各段梁保持刚性，影响线与实际荷载无关。"

question en "Which forces do work in the general equation of dynamics?" zh "动力学普遍方程中含有哪些力的虚功？"
right en "The active forces" zh "主动力"
right en "The inertial forces" zh "惯性力"
wrong en "The reactions of ideal constraints" zh "理想约束的约束力"
because en "They do no virtual work, in motion as at rest." zh "无论系统是否运动，它们的虚功之和都为零。"
