title en "Differential hoist"
title zh "差动滑轮"
statement en "Two sheaves of radii $R$ and $r$ turn as one about $O$. The chain runs off the small one, round the pulley $C$, and over the large one."
statement en "Find the pull $F$ that holds the load $W$."
statement zh "半径为 $R$ 和 $r$ 的两轮固连，可绕 $O$ 轴转动。链条自小轮引出，绕过动滑轮 $C$ 后再绕上大轮。"
statement zh "求吊住重物 $W$ 所需的拉力 $F$。"
topic pulleys
difficulty 2

let R = 0.2 m in 0.17 m .. 0.3 m
let r = 0.14 m in 0.08 m .. 0.16 m
let W = 2 kN

point O = (0, 0)
point C = ((r - R)/2, -0.7 m)
point B = (R, -0.45 m)

wheel O radius R
wheel C radius (R + r)/2
pin O
slider C vertical
slider B vertical
cord B ccw O ccw C ccw O radius r

force W at C down
force F at B down

find F
