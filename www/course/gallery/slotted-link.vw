title en "Slotted link"
title zh "曲柄摇杆急回机构"
statement en "The crank $OA$, of length $r$, drives the arm $CB$ through a sleeve at $A$. The pivot $O$ is a height $d$ above $C$."
statement en "Find the couple $M2$ on the arm that balances $M1$ on the crank."
statement zh "曲柄 $OA$ 长为 $r$，通过滑套 $A$ 带动摇杆 $CB$ 摆动，两轴 $O$、$C$ 在同一铅垂线上，相距 $d$。曲柄上作用力偶矩 $M1$。"
statement zh "求平衡时摇杆上的力偶矩 $M2$。"
topic mechanisms
difficulty 3

let r = 0.18 m
let d = 0.4 m
let L = 0.7 m
let M1 = 20 N*m
coord phi = 20 deg

point C = (0, 0)
point O = (0, d)
point A = O + polar(r, phi)
point B = L unit(A)

rod O A
rod C B
pin O
pin C
sleeve A on C B

couple M1 on O A ccw
couple M2 on C B cw

find M2
