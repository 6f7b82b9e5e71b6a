title en "Scissor lift"
title zh "剪式升降台"
statement en "A lift has two stages of crossed light bars, each of length $l$, and carries a load $W$ shared between $E$ and $G$."
statement en "What horizontal force $F$ at the sliding foot $B$ holds it at the angle $theta$?"
statement zh "两级剪式升降台由长为 $l$ 的轻杆在中点交叉铰接而成，荷载 $W$ 由 $E$、$G$ 两点平均承担。"
statement zh "求杆与水平线成 $theta$ 角时，滑块 $B$ 上所需的水平推力 $F$。"
topic mechanisms
difficulty 2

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
