title en "Car jack"
title zh "菱形千斤顶"
statement en "Four light links of length $l$ form a rhombus that carries a load $W$. The screw of the jack pulls $B$ and $D$ together with a force $F$."
statement en "Find $F$ when the links make an angle $theta$ with the horizontal."
statement zh "四根长为 $l$ 的轻杆铰接成菱形，顶端承受荷载 $W$。丝杠以大小为 $F$ 的力将 $B$、$D$ 两点相向拉紧。"
statement zh "求各杆与水平线成 $theta$ 角时的力 $F$。"
topic mechanisms
difficulty 1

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
