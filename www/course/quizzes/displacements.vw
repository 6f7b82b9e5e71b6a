title en "Ellipsograph"
title zh "椭圆规机构"

let l = 0.5 m
let Q = 100 N
coord phi = 30 deg in 5 deg .. 85 deg

point A = (0, l sin(phi))
point B = (l cos(phi), 0)

rod A B
slider A vertical
slider B horizontal

force P at A down
force Q at B left

find P

question en "What is a virtual displacement?" zh "什么是虚位移？"
right en "Any infinitesimal displacement that the constraints allow at this instant" zh "某瞬时约束所容许的任何无限小位移"
wrong en "A small but finite move to a nearby position" zh "到邻近位置的微小但有限的位移"
because en "Over a finite move the geometry and the forces change." zh "在有限位移中，几何关系和力都会改变。"
wrong en "The displacement that the forces are about to cause" zh "主动力即将引起的位移"
because en "That is the real displacement. A virtual one needs no force." zh "那是实位移；虚位移与力无关。"

question en "A block lies on the floor of a rising lift. Which way do its virtual displacements point?" zh "物块放在正在上升的电梯地板上，且不离开地板。它的虚位移沿什么方向？"
right en "Along the floor" zh "沿地板"
because en "Freeze time, and the floor stands still." zh "把时间“冻结”，地板便是不动的。"
wrong en "Upwards, with the lift" zh "随电梯向上"
because en "That is its real displacement, which under a moving constraint is not a virtual one." zh "那是实位移。在非定常约束下，实位移不是虚位移之一。"

question en "You need $δx_B$ at $phi = 30°$, where $x_B = l cos(phi)$. How do you find it?" zh "已知 $x_B = l cos(phi)$，怎样求 $phi = 30°$ 时的 $δx_B$？"
right en "Vary first, then put in the angle." zh "先求变分，再代入角度。"
wrong en "Put in the angle, then vary." zh "先代入角度，再求变分。"
because en "The coordinate would be a constant, and its variation zero." zh "这样坐标成了常数，变分为零。"

question en "In the analytical method, where may the origin be?" zh "用解析法时，坐标原点可以取在何处？"
right en "At any fixed point" zh "任何固定点"
wrong en "At any joint of the mechanism" zh "机构的任何一个铰链"
because en "From a moving origin you get relative displacements, and so the wrong work." zh "原点若是动点，得到的是相对位移，虚功就算错了。"
