title en "A load across a hinge"
title zh "跨过铰链的均布荷载"
statement en "A uniform load $q$ covers the whole of a beam that has a hinge at $C$."
statement en "Find the reaction $R_B$ and the couple $M_A$. Take care: the two pieces move differently."
statement zh "组合梁在 $C$ 处铰接，全长受集度为 $q$ 的均布荷载。"
statement zh "求支座 $B$ 的约束力 $R_B$ 和固定端的约束力偶矩 $M_A$。注意铰链两侧的虚位移规律不同。"
topic beams
difficulty 2

let a = 3 m
let b = 4 m
let q = 6 kN/m

point A = (0, 0)
point C = (a, 0)
point B = (a + b, 0)

beam A C
beam C B
clamp A
roller B

load q on A B down

find R_B = reaction B up
find M_A = reaction A ccw
