title en "Links tied by a spring"
title zh "弹簧连杆机构"
statement en "Two light links of length $l$ are tied at their feet by a spring of stiffness $k$ and natural length $l0$."
statement en "What force $P$ at $B$ holds them at the angle $theta$?"
statement zh "两根长为 $l$ 的轻杆在 $B$ 点铰接，下端连一刚度系数为 $k$、原长为 $l0$ 的弹簧。"
statement zh "求杆与水平线成 $theta$ 角而平衡时，$B$ 点的铅直力 $P$。"

let l = 0.5 m
let l0 = 0.5 m
let k = 800 N/m
coord theta = 45 deg in 10 deg .. 75 deg

point A = (0, 0)
point B = polar(l, theta)
point C = (2 l cos(theta), 0)

rod A B
rod B C
pin A
slider C horizontal

spring A C stiffness k rest l0
force P at B down

find P

question en "Which of these are ideal constraints?" zh "下列哪些是理想约束？"
right en "A smooth hinge between two moving links" zh "连接两个运动构件的光滑铰链"
because en "Each of its two forces does work, but their sum does none." zh "一对约束力各自作功，但总和为零。"
right en "A rough floor, on which a wheel rolls without slipping" zh "圆轮在其上作纯滚动的粗糙地面"
because en "The friction acts at a point that does not move." zh "摩擦力作用在速度瞬心上。"
wrong en "A rough floor, on which a block slides" zh "物块在其上滑动的粗糙地面"
because en "Sliding friction does work. Count it as an active force." zh "滑动摩擦力作功，应按主动力处理。"
wrong en "A spring between two links" zh "连接两个构件的弹簧"
because en "Its length changes, so its two forces do net work." zh "弹簧的长度可变，两端弹簧力的虚功之和不为零。"

question en "A particle rests on a smooth surface. What must be true of the resultant of the active forces?" zh "质点在光滑曲面上平衡，主动力的合力应满足什么条件？"
right en "It has no component in the tangent plane." zh "在切平面内没有分量。"
wrong en "It is zero." zh "必须等于零。"
because en "The surface takes up any component along its normal." zh "法向分量可以由约束力平衡。"
wrong en "It lies in the tangent plane." zh "位于切平面内。"
because en "Then nothing would resist it, and the particle would move." zh "那样就没有力与它平衡，质点将要运动。"
