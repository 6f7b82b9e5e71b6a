title en "Roberval balance"
title zh "罗伯威尔天平"
statement en "Two equal bars, pivoted at their middles, carry two upright hangers with level arms. The load $P$ hangs $a$ from its hanger, and $Q$ hangs $b$ from the other."
statement en "Find $Q$. Does it matter where the loads hang?"
statement zh "两根等长的横杆各绕中点转动，两端与带水平托臂的竖杆铰接。重物 $P$、$Q$ 到各自竖杆的距离分别为 $a$ 和 $b$。"
statement zh "求平衡时的 $Q$，并说明它与重物的位置是否有关。"
topic mechanisms
difficulty 2

let l = 0.3 m
let h = 0.25 m
let a = 0.12 m
let b = 0.3 m
let P = 20 N
coord phi = 10 deg in -25 deg .. 25 deg

point O = (0, 0)
point K = (0, -h)
point A = polar(-l, phi)
point B = polar(l, phi)
point C = A - (0, h)
point D = B - (0, h)
point E = C - (a, 0)
point G = D + (b, 0)

rod A O B
rod C K D
beam A C E
beam B D G
pin O
pin K

force P at E down
force Q at G down

find Q
