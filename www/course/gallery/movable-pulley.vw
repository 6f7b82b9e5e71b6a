title en "Movable pulley"
title zh "动滑轮"
statement en "A load $W$ hangs from a light movable pulley. The cord passes over a fixed pulley to $B$."
statement en "What pull $F$ holds the load?"
statement zh "重为 $W$ 的物体挂在动滑轮上，绳绕过定滑轮后引至 $B$ 端。"
statement zh "不计滑轮自重和摩擦，求平衡所需的拉力 $F$。"
topic pulleys
difficulty 1

let r = 0.1 m
let W = 400 N

point A = (0, 0.8 m)
point O = (r, 0)
point C = (3 r, 0.7 m)
point B = (4 r, 0.2 m)

wheel O radius r
wheel C radius r
pin A
pin C
slider O vertical
slider B vertical
cord A ccw O cw C to B

force W at O down
force F at B down

find F
