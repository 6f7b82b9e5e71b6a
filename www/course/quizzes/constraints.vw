title en "Rolling wheel"
title zh "纯滚动的圆轮"

let r = 0.3 m
let F = 40 N
coord x = 1 m in 0 m .. 3 m

point A = (x, r)

wheel A radius r
roll A horizontal

force F at A left
couple M on wheel A cw

find k = delta wheel A cw per x
find M

question en "Which of these are always true?" zh "下列说法中，哪些一定成立？"
right en "A geometric constraint is holonomic." zh "几何约束是完整约束。"
right en "A nonholonomic constraint is kinematic." zh "非完整约束是运动约束。"
wrong en "A kinematic constraint is nonholonomic." zh "运动约束是非完整约束。"
because en "The rolling wheel's is kinematic, yet it integrates." zh "圆轮的纯滚动条件是运动约束，但它可以积分。"

question en "A bead slides on a wire that a motor turns at a set rate. What kind of constraint is the wire?" zh "小环套在直杆上，直杆由电机带动按给定规律转动。直杆对小环的约束属于哪一类？"
right en "Unsteady and holonomic" zh "非定常的完整约束"
because en "Its equation holds the time, but no velocity." zh "约束方程显含时间，但不含速度。"
wrong en "Steady and holonomic" zh "定常的完整约束"
because en "The wire is somewhere else at each instant." zh "直杆的位置随时间而变。"
wrong en "Unsteady and nonholonomic" zh "非定常的非完整约束"
because en "The wire limits where the bead is, not how fast it goes." zh "直杆限制的是小环的位置，而不是速度。"

question en "A ball lies on a table, and can be lifted off it. What kind of constraint is the table?" zh "小球放在桌面上，可以被拿起。桌面是哪一类约束？"
right en "Unilateral" zh "单面约束"
because en "The table can push but not pull, so the constraint is an inequality." zh "桌面只能推、不能拉，约束须用不等式表示。"
wrong en "Bilateral" zh "双面约束"
because en "A bilateral constraint would also stop the ball from rising." zh "双面约束还应阻止小球向上离开。"
