title en "Rocker and push rod"
title zh "摇杆推杆机构"
statement en "The rocker $OC$, of length $a$, lifts the rod $AB$ through a sleeve at $A$. The rod's guide is a distance $l$ from $O$."
statement en "Find the force $F$, at right angles to the rocker at $C$, that holds the load $P$."
statement zh "摇杆 $OC$ 长为 $a$，通过滑套 $A$ 带动杆 $AB$ 在铅直导槽内移动，导槽到 $O$ 轴的距离为 $l$。杆 $AB$ 受铅直力 $P$ 作用。"
statement zh "求平衡时在 $C$ 点垂直于摇杆所需施加的力 $F$。"
topic mechanisms
difficulty 2

let a = 0.8 m
let l = 0.4 m
let P = 200 N
coord phi = 30 deg in 5 deg .. 52 deg

point O = (0, 0)
point C = polar(a, phi)
point A = (l, l tan(phi))
point B = A - (0, 0.6 m)

rod O C
rod B A
pin O
guide B A
sleeve A on O C

force P at B down
force F at C angle phi + 90 deg

find F
