title en "Trussed beam"
title zh "组合结构"
statement en "Two beams, hinged at $C$, are stiffened from below by five light bars of depth $h$. They carry a uniform load $q$ over the span $4 a$."
statement en "Find the force $N$ in the tie $FG$."
statement zh "两梁在 $C$ 处铰接，下方用五根轻杆加强，撑杆高为 $h$。全跨 $4 a$ 上受集度为 $q$ 的均布荷载。"
statement zh "求下弦杆 $FG$ 的内力 $N$。"
topic frames, trusses
difficulty 3

let a = 2 m
let h = 1.5 m
let q = 6 kN/m

point A = (0, 0)
point D = (a, 0)
point C = (2 a, 0)
point E = (3 a, 0)
point B = (4 a, 0)
point F = (a, -h)
point G = (3 a, -h)

beam A D C
beam C E B
rod A F
rod D F
rod F G
rod E G
rod G B
pin A
roller B

load q on A B down

find N = tension F G
