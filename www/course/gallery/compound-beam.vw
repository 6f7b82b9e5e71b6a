title en "Compound beam with a fixed end"
title zh "带固定端的组合梁"
statement en "The cantilever $AC$ carries the span $CD$ on a hinge. The loads are a force $P$, a uniform load $q$ and a couple $M$."
statement en "Find the couple $M_A$ at the fixed end and the reaction $R_D$."
statement zh "组合梁由悬臂梁 $AC$ 和梁 $CD$ 铰接而成，受集中力 $P$、均布荷载 $q$ 和力偶 $M$ 作用。"
statement zh "求固定端的约束力偶矩 $M_A$ 和支座 $D$ 的约束力 $R_D$。"
topic beams
difficulty 2

let a = 2 m
let P = 10 kN
let q = 3 kN/m
let M = 8 kN*m

point A = (0, 0)
point B = (a, 0)
point C = (2 a, 0)
point K = (3 a, 0)
point D = (4 a, 0)
point E = (5 a, 0)

beam A B C
beam C K D E
clamp A
roller D

force P at B down
load q on C K down
couple M at E cw

find M_A = reaction A ccw
find R_D = reaction D up
