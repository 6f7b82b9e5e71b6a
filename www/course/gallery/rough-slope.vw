title en "Block on a rough slope"
title zh "粗糙斜面上的物块"
statement en "A block of weight $W$ lies on a slope of angle $alpha$, with a coefficient of friction $mu$."
statement en "Between what limits must the force $P$ along the slope lie to hold it?"
statement zh "重为 $W$ 的物块放在倾角为 $alpha$ 的斜面上，静摩擦因数为 $mu$。"
statement zh "求使物块保持静止的、沿斜面向上的力 $P$ 的范围。"
topic friction
difficulty 1

let W = 100 N
let alpha = 30 deg in 10 deg .. 60 deg
let mu = 0.25
coord s = 0.5 m in 0 m .. 1 m

point A = polar(s, alpha)

slider A angle alpha friction mu

force W at A down
force P at A angle alpha

find P
