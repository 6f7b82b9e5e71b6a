title en "Links tied by a spring"
title zh "弹簧连杆机构"
statement en "Two light links of length $l$ are tied at their feet by a spring of stiffness $k$ and natural length $l0$."
statement en "What force $P$ at $B$ holds them at the angle $theta$?"
statement zh "两根长为 $l$ 的轻杆在 $B$ 点铰接，下端连一刚度系数为 $k$、原长为 $l0$ 的弹簧。"
statement zh "求杆与水平线成 $theta$ 角而平衡时，$B$ 点的铅直力 $P$。"
topic springs, mechanisms
difficulty 2

let l = 0.5 m
let l0 = 0.5 m
let k = 800 N/m
coord theta = 45 deg in 10 deg .. 75 deg

point A = (0, 0)
point B = polar(l, theta)
point C = (2 l cos(theta), 0)

rod A B
rod B C
pin A
slider C horizontal

spring A C stiffness k rest l0
force P at B down

find P
