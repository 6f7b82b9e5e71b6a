title en "Atwood's machine"
title zh "阿特伍德机"
statement en "Masses $m1$ and $m2$ hang over a pulley of radius $r$ and moment of inertia $J$, on a cord that does not slip."
statement en "Find the acceleration $a$ of the first mass."
statement zh "质量为 $m1$ 和 $m2$ 的两重物挂在跨过定滑轮的绳上，滑轮半径为 $r$，转动惯量为 $J$，绳与轮之间无滑动。"
statement zh "求重物 $A$ 下降的加速度 $a$。"
topic dynamics, pulleys
difficulty 2

let r = 0.15 m
let m1 = 3 kg
let m2 = 2 kg
let J = 0.02 kg*m^2
let g = 9.8 m/s^2

point O = (0, 0)
point A = (-r, -0.5 m)
point B = (r, -0.7 m)

wheel O radius r
pin O
slider A vertical
slider B vertical
cord A cw O to B

mass m1 at A
mass m2 at B
inertia J on wheel O
force m1 g at A down
force m2 g at B down

find a = acceleration A down
