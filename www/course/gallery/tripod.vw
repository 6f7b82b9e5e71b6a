title en "Tripod"
title zh "三脚架"
statement en "Three light legs stand on pins spaced evenly round a circle of radius $a$, and meet a height $h$ above its centre."
statement en "Find the force $N$ in the leg $AD$ under a load $W$."
statement zh "三根轻杆的下端用球铰均匀地支承在半径为 $a$ 的圆周上，上端汇交于圆心上方高 $h$ 处的 $D$ 点。"
statement zh "在 $D$ 点悬挂重物 $W$，求杆 $AD$ 的内力 $N$。"
topic trusses
difficulty 3

let a = 1 m
let h = 1.8 m
let W = 900 N

point D = (0, 0, h)
point A = (a, 0, 0)
point B = (-a/2, sqrt(3) a/2, 0)
point C = (-a/2, -sqrt(3) a/2, 0)

rod A D
rod B D
rod C D
pin A
pin B
pin C

force W at D down

find N = tension A D
