title en "Pulley block"
title zh "滑轮组"
statement en "The load $W$ hangs from the pulley $O$, whose cord is tied to the axle of a second movable pulley $C$."
statement en "All the pulleys are light and smooth. Find the pull $F$."
statement zh "重为 $W$ 的物体挂在动滑轮 $O$ 上，绕过该轮的绳系在另一动滑轮 $C$ 的轴上。"
statement zh "不计各滑轮的自重和摩擦，求平衡所需的拉力 $F$。"
topic pulleys
difficulty 2

let r = 0.12 m
let W = 800 N

point A = (-r, 1.1 m)
point O = (0, 0)
point C = (r, 0.45 m)
point E = (0, 1.1 m)
point D = (3 r, 1 m)
point B = (4 r, 0.4 m)

wheel O radius r
wheel C radius r
wheel D radius r
pin A
pin E
pin D
slider O vertical
slider C vertical
slider B vertical
cord A ccw O to C
cord E ccw C cw D to B

force W at O down
force F at B down

find F
