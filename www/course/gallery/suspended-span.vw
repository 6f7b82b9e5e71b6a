title en "Bridge with a suspended span"
title zh "带挂梁的多跨静定梁"
statement en "The span $CD$ hangs between two overhanging beams and carries a force $P$ at its middle. A uniform load $q$ covers $AC$."
statement en "Find the reaction $R_B$ and the bending moment $M_B$ over that support."
statement zh "挂梁 $CD$ 支承在两侧的外伸梁上，跨中受集中力 $P$；$AC$ 段受集度为 $q$ 的均布荷载。"
statement zh "求支座 $B$ 的约束力 $R_B$ 和该处截面的弯矩 $M_B$。"
topic beams
difficulty 3

let l = 8 m
let a = 2 m
let b = 3 m
let q = 4 kN/m
let P = 40 kN

point A = (0, 0)
point B = (l, 0)
point C = (l + a, 0)
point K = C + (b, 0)
point D = K + (b, 0)
point E = D + (a, 0)
point G = E + (l, 0)

beam A B C
beam C K D
beam D E G
pin A
roller B
roller E
roller G

load q on A C down
force P at K down

find R_B = reaction B up
find M_B = moment before B
