title en "Three-hinged portal"
title zh "三铰刚架"
statement en "A portal of span $2 l$ and height $h$ carries a uniform load $q$ on its roof and a side force $P$."
statement en "Find the horizontal and vertical reactions at $B$."
statement zh "三铰刚架的跨度为 $2 l$，高为 $h$，横梁上受集度为 $q$ 的均布荷载，$D$ 点受水平力 $P$。"
statement zh "求支座 $B$ 的水平约束力和铅直约束力。"
topic frames
difficulty 3

let l = 4 m
let h = 5 m
let q = 10 kN/m
let P = 12 kN

point A = (0, 0)
point D = (0, h)
point C = (l, h)
point E = (2 l, h)
point B = (2 l, 0)

beam A D C
beam C E B
pin A
pin B

load q on D E down
force P at D right

find H_B = reaction B left
find V_B = reaction B up
