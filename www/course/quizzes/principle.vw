title en "Car jack"
title zh "菱形千斤顶"
statement en "Four light links of length $l$ form a rhombus that carries a load $W$. The screw of the jack pulls $B$ and $D$ together with a force $F$."
statement en "Find $F$ when the links make an angle $theta$ with the horizontal."
statement zh "四根长为 $l$ 的轻杆铰接成菱形，顶端承受荷载 $W$。丝杠以大小为 $F$ 的力将 $B$、$D$ 两点相向拉紧。"
statement zh "求各杆与水平线成 $theta$ 角时的力 $F$。"

let l = 0.2 m
let W = 4 kN
coord theta = 35 deg in 12 deg .. 70 deg

point A = (0, 0)
point D = polar(l, theta)
point B = (-l cos(theta), l sin(theta))
point C = (0, 2 l sin(theta))

rod A B
rod A D
rod B C
rod D C
pin A
slider C vertical

force W at C down
force F at B right
force F at D left

find F

question en "A system has two degrees of freedom. The work is zero for one virtual displacement. Is it in equilibrium?" zh "某两自由度系统，主动力在某一组虚位移中的虚功之和为零。它一定平衡吗？"
right en "Not necessarily" zh "不一定"
because en "The work must vanish for two independent displacements." zh "须对两组独立的虚位移都为零才行。"
wrong en "Yes" zh "一定"
because en "The principle asks for every virtual displacement." zh "原理要求对任何虚位移都成立。"

question en "With $y$ upwards, a weight $W$ has $y = l sin(theta)$. What is its virtual work?" zh "取 $y$ 轴向上，重物 $W$ 的坐标为 $y = l sin(theta)$。重力的虚功是多少？"
right en "$-W l cos(theta) δθ$" zh "$-W l cos(theta) δθ$"
wrong en "$W l cos(theta) δθ$" zh "$W l cos(theta) δθ$"
because en "The force has the component $-W$, and $δy$ carries its own sign. Do not apply another." zh "力的投影是 $-W$，而 $δy$ 自带正负号，不应再添负号。"
