title en "Four-bar linkage"
title zh "铰链四杆机构"
statement en "In the position shown the crank $OA$, of length $r$, is vertical and the coupler $AB$ is horizontal. The rocker $DB$, of length $b$, makes an angle $theta$ with the horizontal."
statement en "Find the couple $M2$ that balances $M1$."
statement zh "图示位置，曲柄 $OA$ 铅直，长为 $r$；连杆 $AB$ 水平；摇杆 $DB$ 长为 $b$，与水平线成 $theta$ 角。"
statement zh "不计各杆自重，求与力偶矩 $M1$ 相平衡的力偶矩 $M2$。"
topic mechanisms
difficulty 2

let r = 0.2 m
let b = 0.4 m
let l = 0.6 m
let theta = 60 deg in 30 deg .. 90 deg
let M1 = 10 N*m

point O = (0, 0)
point A = (0, r)
point B = (l, r)
point D = B - polar(b, theta)

rod O A
rod A B
rod D B
pin O
pin D

couple M1 on O A cw
couple M2 on D B ccw

find M2
