title en "Roof truss"
title zh "三角形屋架"
statement en "A roof truss of span $2 a$ and height $h$ carries a force $P$ at its ridge and a force $Q$ below it."
statement en "Find the force $N$ in the bar $AD$."
statement zh "三角形屋架的跨度为 $2 a$，高为 $h$，节点 $C$、$D$ 分别受铅直力 $P$ 和 $Q$。"
statement zh "求杆 $AD$ 的内力 $N$。"
topic trusses
difficulty 1

let a = 4 m
let h = 2.5 m
let P = 20 kN
let Q = 10 kN

point A = (0, 0)
point D = (a, 0)
point B = (2 a, 0)
point C = (a, h)

rod A D
rod D B
rod A C
rod C B
rod C D
pin A
roller B

force P at C down
force Q at D down

find N = tension A D
