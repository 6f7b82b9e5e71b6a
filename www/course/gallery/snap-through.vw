title en "Snap-through"
title zh "扁拱的跳跃失稳"
statement en "A shallow arch of two links of length $l$ is tied by a spring of stiffness $k$ and natural length $l0$."
statement en "Find its positions of equilibrium under the load $P$, and their stability. Then raise $P$ until the arch snaps through."
statement zh "两根长为 $l$ 的轻杆组成扁拱，拱脚间连有刚度系数为 $k$、原长为 $l0$ 的弹簧。"
statement zh "求荷载 $P$ 作用下的各平衡位置及其稳定性；再增大 $P$，观察跳跃现象。"
topic stability, springs
difficulty 3

let l = 1 m
let l0 = 1.6 m in 1.5 m .. 1.9 m
let k = 1 kN/m
let P = 120 N in 0 N .. 300 N
coord theta = 30 deg in -55 deg .. 55 deg

point A = (0, 0)
point B = polar(l, theta)
point C = (2 l cos(theta), 0)

rod A B
rod B C
pin A
slider C horizontal

spring A C stiffness k rest l0
force P at B down

find theta
