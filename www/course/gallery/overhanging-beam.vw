title en "Overhanging beam"
title zh "外伸梁"
statement en "A beam carries a uniform load $q$ over its span $l$, and a force $P$ at the end of an overhang $a$."
statement en "Find the reaction $R_B$ of the roller."
statement zh "外伸梁的跨度为 $l$，跨内受集度为 $q$ 的均布荷载；外伸段长为 $a$，端部受集中力 $P$。"
statement zh "求支座 $B$ 的约束力 $R_B$。"
topic beams
difficulty 1

let l = 6 m
let a = 2 m
let q = 4 kN/m
let P = 9 kN

point A = (0, 0)
point B = (l, 0)
point C = (l + a, 0)

beam A B C
pin A
roller B

load q on A B down
force P at C down

find R_B = reaction B up
