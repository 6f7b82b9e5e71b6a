title en "Scissor lift"
title zh "剪式升降台"
statement en "A lift has two stages of crossed light bars, each of length $l$, and carries a load $W$ shared between $E$ and $G$."
statement en "What horizontal force $F$ at the sliding foot $B$ holds it at the angle $theta$?"
statement zh "两级剪式升降台由长为 $l$ 的轻杆在中点交叉铰接而成，荷载 $W$ 由 $E$、$G$ 两点平均承担。"
statement zh "求杆与水平线成 $theta$ 角时，滑块 $B$ 上所需的水平推力 $F$。"

let l = 1.2 m
let W = 2 kN
coord theta = 35 deg in 10 deg .. 60 deg
let w = l cos(theta)
let h = l sin(theta)

point A = (0, 0)
point B = (w, 0)
point K = (w/2, h/2)
point C = (0, h)
point D = (w, h)
point J = (w/2, 3 h/2)
point E = (0, 2 h)
point G = (w, 2 h)

rod A K D
rod B K C
rod C J G
rod D J E
pin A
slider B horizontal

force W/2 at E down
force W/2 at G down
force F at B left

find F

question en "Three particles in a plane are joined by three rods into a triangle. How many degrees of freedom has it?" zh "平面内三个质点用三根刚杆连成三角形，它有几个自由度？"
right en "Three" zh "三个"
because en "$k = 6 - 3$: two translations and a turn, like any rigid body in a plane." zh "$k = 6 - 3$，即两个平移和一个转动，与平面刚体相同。"
wrong en "None" zh "零个"
because en "Its shape is fixed, but it can still move as a whole." zh "它的形状不变，但整体仍可运动。"
wrong en "Six" zh "六个"
because en "Each rod takes one freedom away." zh "每根杆都减少一个自由度。"

question en "A count gives $2 n - s = 0$, and yet the mechanism moves. Why?" zh "某机构按公式算得 $2 n - s = 0$，却仍能运动。原因是什么？"
right en "Its constraints are not independent." zh "各约束并非相互独立。"
because en "Only independent constraints take a freedom away." zh "只有独立的约束才减少自由度。"
wrong en "The forces on it are not balanced." zh "它所受的力不平衡。"
because en "Degrees of freedom are geometry. Forces play no part." zh "自由度是几何概念，与受力无关。"

question en "Which can serve alone as a generalized coordinate for a pendulum that swings below its pivot?" zh "单摆在悬点下方摆动。下列哪些量可以单独作为它的广义坐标？"
right en "The angle of the rod" zh "摆杆的转角"
right en "The horizontal coordinate of the bob" zh "摆锤的水平坐标"
wrong en "The length of the rod" zh "摆杆的长度"
because en "It never changes, so it says nothing of the position." zh "摆长是常量，不能确定位置。"
