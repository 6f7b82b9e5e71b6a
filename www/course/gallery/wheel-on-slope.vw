title en "Wheel held on a slope"
title zh "斜面上的圆轮"
statement en "A wheel of weight $W$ and radius $r$ can roll without slipping on a slope of angle $alpha$."
statement en "What couple $M$ keeps it from rolling down?"
statement zh "重为 $W$、半径为 $r$ 的圆轮可沿倾角为 $alpha$ 的斜面作纯滚动。"
statement zh "求使圆轮保持静止所需的力偶矩 $M$。"
topic gears
difficulty 1

let r = 0.3 m
let W = 200 N
let alpha = 20 deg in 5 deg .. 40 deg
coord s = 0.5 m in 0 m .. 1 m

point C = polar(s, alpha)

wheel C radius r
roll C angle alpha

force W at C down
couple M on wheel C cw

find M
