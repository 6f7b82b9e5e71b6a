title en "Warren truss"
title zh "平行弦桁架"
statement en "A truss of three panels, each of length $a$ and depth $h$, carries a force $P$ at $C$ and at $D$."
statement en "Find the force $N1$ in the top chord $EF$ and the force $N2$ in the diagonal $EC$."
statement zh "桁架共三个节间，节间长为 $a$，高为 $h$，节点 $C$、$D$ 各受铅直力 $P$。"
statement zh "求上弦杆 $EF$ 的内力 $N1$ 和斜杆 $EC$ 的内力 $N2$。"
topic trusses
difficulty 2

let a = 3 m
let h = 2 m
let P = 20 kN

point A = (0, 0)
point C = (a, 0)
point D = (2 a, 0)
point B = (3 a, 0)
point E = (a/2, h)
point F = (3 a/2, h)
point G = (5 a/2, h)

rod A C
rod C D
rod D B
rod E F
rod F G
rod A E
rod E C
rod C F
rod F D
rod D G
rod G B
pin A
roller B

force P at C down
force P at D down

find N1 = tension E F
find N2 = tension E C
