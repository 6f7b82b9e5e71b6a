title en "Balanced lamp"
title zh "随遇平衡的灯臂"
statement en "A lamp of weight $W$ sits on a light arm of length $l$. A spring of no natural length joins $B$, a distance $b$ along the arm, to $C$, a height $a$ above the pivot."
statement en "Find the stiffness $k$ that holds the lamp. Does it depend on $theta$?"
statement zh "重为 $W$ 的灯装在长为 $l$ 的轻臂端部。原长为零的弹簧一端系在臂上距 $O$ 轴为 $b$ 的 $B$ 点，另一端系在 $O$ 轴正上方高 $a$ 处的 $C$ 点。"
statement zh "求平衡所需的刚度系数 $k$，并说明它是否与 $theta$ 有关。"
topic springs, stability
difficulty 3

let l = 0.6 m
let a = 0.3 m
let b = 0.25 m
let W = 15 N
coord theta = 20 deg in -40 deg .. 60 deg

point O = (0, 0)
point C = (0, a)
point B = polar(b, theta)
point A = polar(l, theta)

rod O B A
pin O
pin C

spring C B stiffness k rest 0
force W at A down

find k
