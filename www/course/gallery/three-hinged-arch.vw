title en "Three-hinged arch"
title zh "三铰拱"
statement en "An arch of span $l$ and rise $f$ has hinges at $A$, $B$ and the crown $C$. A force $P$ acts a quarter of the way across."
statement en "Find the horizontal thrust $H$ at $B$."
statement zh "三铰拱的跨度为 $l$，矢高为 $f$，在四分之一跨处受铅直力 $P$ 作用。"
statement zh "不计拱的自重，求支座 $B$ 的水平推力 $H$。"
topic frames
difficulty 2

let l = 12 m
let f = 4 m
let P = 60 kN

point A = (0, 0)
point D = (l/4, 3 f/4)
point C = (l/2, f)
point E = (3 l/4, 3 f/4)
point B = (l, 0)

beam A D C
beam C E B
pin A
pin B

force P at D down

find H = reaction B left
