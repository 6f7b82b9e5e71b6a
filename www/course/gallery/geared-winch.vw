title en "Geared winch"
title zh "齿轮绞车"
statement en "A pinion of radius $r1$ drives a gear of radius $r2$, which carries a drum of radius $r$. A load $W$ hangs from the drum."
statement en "Find the couple $M$ on the pinion that holds it."
statement zh "半径为 $r1$ 的小齿轮带动半径为 $r2$ 的大齿轮，大齿轮与半径为 $r$ 的鼓轮固连，鼓轮上悬挂重物 $W$。"
statement zh "求平衡时小齿轮上的力偶矩 $M$。"
topic gears, pulleys
difficulty 2

let r1 = 0.1 m
let r2 = 0.3 m in 0.2 m .. 0.45 m
let r = 0.12 m in 0.06 m .. 0.18 m
let W = 1500 N

point A = (-r1 - r2, 0)
point O = (0, 0)
point B = (r, -0.65 m)

wheel A radius r1
wheel O radius r2
pin A
pin O
mesh A O
slider B vertical
cord B ccw O radius r

force W at B down
couple M on wheel A cw

find M
