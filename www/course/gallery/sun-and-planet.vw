title en "Sun and planet"
title zh "外啮合行星齿轮"
statement en "The arm $OA$ carries a planet of radius $r$ round a fixed sun of radius $R$. A couple $M2$ resists the planet's turning."
statement en "Find the couple $M1$ on the arm. The gears lie in a horizontal plane."
statement zh "行星齿轮机构位于水平面内。曲柄 $OA$ 带动半径为 $r$ 的行星轮沿半径为 $R$ 的固定齿轮滚动，行星轮上作用阻力偶矩 $M2$。"
statement zh "求平衡时曲柄上的力偶矩 $M1$。"
topic gears
difficulty 2

let R = 0.2 m
let r = 0.12 m
let M2 = 6 N*m
coord phi = 30 deg

point O = (0, 0)
point A = polar(R + r, phi)

wheel O radius R
wheel A radius r
rod O A
clamp wheel O
mesh O A

couple M1 on O A ccw
couple M2 on wheel A cw

find M1
