title en "Cantilever truss"
title zh "悬臂桁架"
statement en "A truss of two panels, each of length $a$ and depth $h$, juts from a wall and carries a force $P$ at $C$ and at its tip $E$."
statement en "Find the force $N1$ in the chord $BD$ and the force $N2$ in the diagonal $BC$."
statement zh "悬臂桁架共两个节间，节间长为 $a$，高为 $h$，节点 $C$、$E$ 各受铅直力 $P$。"
statement zh "求上弦杆 $BD$ 的内力 $N1$ 和斜杆 $BC$ 的内力 $N2$。"
topic trusses
difficulty 2

let a = 2 m
let h = 1.5 m
let P = 12 kN

point A = (0, 0)
point B = (0, h)
point C = (a, 0)
point D = (a, h)
point E = (2 a, 0)

rod A C
rod C E
rod B D
rod B C
rod C D
rod D E
pin A
pin B

force P at C down
force P at E down

find N1 = tension B D
find N2 = tension B C
