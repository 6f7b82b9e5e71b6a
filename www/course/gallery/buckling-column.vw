title en "Buckling of a rigid column"
title zh "刚性压杆的屈曲"
statement en "A light column of length $l$ stands on a torsion spring of stiffness $k$, which is slack when the column is upright."
statement en "Find every position of equilibrium under the load $P$, and say which are stable."
statement zh "长为 $l$ 的刚性轻杆下端装有刚度系数为 $k$ 的扭簧，杆铅直时扭簧无变形，上端受铅直力 $P$。"
statement zh "求杆的全部平衡位置，并判断其稳定性。"
topic stability, springs
difficulty 2

let l = 1 m
let k = 100 N*m
let P = 115 N in 0 N .. 130 N
coord theta = 35 deg in -75 deg .. 75 deg

point O = (0, 0)
point A = (l sin(theta), l cos(theta))

rod O A
pin O

coil k on O A rest 90 deg
force P at A down

find theta
