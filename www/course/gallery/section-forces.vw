title en "Moment and shear at a section"
title zh "简支梁的截面内力"
statement en "A simply supported beam carries a force $P$ at $D$."
statement en "Find the bending moment $M_C$ by putting a hinge at $C$, and the shear force $V_C$ by letting the section slide."
statement zh "简支梁在 $D$ 点受集中力 $P$ 作用。"
statement zh "将截面 $C$ 改为铰链，求弯矩 $M_C$；再使该截面两侧可以相对错动，求剪力 $V_C$。"
topic beams
difficulty 2

let a = 3 m
let b = 3 m
let c = 2 m
let P = 16 kN

point A = (0, 0)
point C = (a, 0)
point D = (a + b, 0)
point B = (a + b + c, 0)

beam A C D B
pin A
roller B

force P at D down

find M_C = moment after C
find V_C = shear after C
