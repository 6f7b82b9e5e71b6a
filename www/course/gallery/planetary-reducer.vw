title en "Planetary reducer"
title zh "行星减速器"
statement en "A couple $M1$ drives the sun, of radius $R$. The planet, of radius $r$, rolls inside a fixed ring and carries the arm $OA$ round."
statement en "Find the couple $M2$ that the arm delivers."
statement zh "半径为 $R$ 的太阳轮上作用主动力偶矩 $M1$。半径为 $r$ 的行星轮与固定的内齿圈啮合，并带动系杆 $OA$ 转动。"
statement zh "求平衡时系杆上的阻力偶矩 $M2$。"
topic gears
difficulty 3

let R = 0.12 m
let r = 0.09 m
let M1 = 10 N*m
coord phi = 40 deg

point K = (0, 0)
point O = (0, 0)
point A = polar(R + r, phi)

wheel K radius R + 2 r
wheel O radius R
wheel A radius r
rod O A
clamp wheel K
pin O
mesh O A
mesh K A

couple M1 on wheel O ccw
couple M2 on O A cw

find M2
