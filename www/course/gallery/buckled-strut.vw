title en "Strut with an elastic joint"
title zh "带弹性铰的压杆"
statement en "Two links of length $l$ are joined at $B$ by a torsion spring of stiffness $k$, which is slack when they are in line."
statement en "Find the force $P$ that holds them buckled at the angle $theta$. Its limit for small $theta$ is the critical load."
statement zh "两根长为 $l$ 的轻杆在 $B$ 处以刚度系数为 $k$ 的扭簧相连，两杆共线时扭簧无变形。"
statement zh "求使杆在偏角 $theta$ 处平衡的压力 $P$；令 $theta$ 趋于零，即得临界荷载。"
topic stability, springs
difficulty 3

let l = 0.5 m
let k = 40 N*m
coord theta = 25 deg in 2 deg .. 60 deg

point A = (0, 0)
point B = polar(l, theta)
point C = (2 l cos(theta), 0)

rod A B
rod B C
pin A
slider C horizontal

coil k on A B against B C rest 0 deg
force P at C left

find P
