title en "Disc rolling down a slope"
title zh "沿斜面滚下的圆盘"
statement en "A uniform disc of mass $m$ and radius $r$ rolls without slipping down a slope of angle $alpha$."
statement en "Find the acceleration $a$ of its centre."
statement zh "质量为 $m$、半径为 $r$ 的均质圆盘沿倾角为 $alpha$ 的斜面作纯滚动。"
statement zh "求盘心的加速度 $a$。"
topic dynamics, gears
difficulty 2

let m = 4 kg
let r = 0.2 m
let g = 9.8 m/s^2
let alpha = 25 deg in 5 deg .. 45 deg
coord s = 0.2 m in 0 m .. 1.2 m

point C = polar(s, -alpha)

wheel C radius r
roll C angle -alpha

mass m at C
inertia m r^2/2 on wheel C
force m g at C down

find a = acceleration C angle -alpha
