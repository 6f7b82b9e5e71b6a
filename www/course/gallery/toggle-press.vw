title en "Toggle press"
title zh "曲柄式压榨机"
statement en "Two light links of length $l$ each make an angle $theta$ with the vertical. A horizontal force $F$ pushes the knee $B$."
statement en "Find the force $Q$ that the ram $C$ can overcome. What happens as the knee straightens?"
statement zh "压榨机两杆长均为 $l$，与铅垂线的夹角均为 $theta$，自重不计。在铰链 $B$ 上作用水平力 $F$。"
statement zh "求压块 $C$ 所能克服的阻力 $Q$，并讨论两杆趋于共线时的情形。"
topic mechanisms
difficulty 1

let l = 0.4 m
let F = 600 N
coord theta = 20 deg in 3 deg .. 55 deg

point A = (0, 0)
point B = (-l sin(theta), -l cos(theta))
point C = (0, -2 l cos(theta))

rod A B
rod B C
pin A
slider C vertical

force F at B right
force Q at C up

find Q
