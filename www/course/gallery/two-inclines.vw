title en "Blocks on two slopes"
title zh "双斜面上的重物"
statement en "Two blocks lie on smooth slopes of angles $alpha$ and $beta$, joined by a cord over a pulley."
statement en "The first weighs $W1$. Find the weight $W2$ of the second."
statement zh "两物块分别放在倾角为 $alpha$ 和 $beta$ 的光滑斜面上，用跨过定滑轮的绳相连。"
statement zh "已知物块 $A$ 重 $W1$，求平衡时物块 $B$ 的重量 $W2$。"
topic pulleys
difficulty 1

let alpha = 30 deg in 15 deg .. 70 deg
let beta = 50 deg in 15 deg .. 70 deg
let W1 = 100 N

point O = (0, 0)
point A = polar(0.1 m, 90 deg + alpha) - polar(0.9 m, alpha)
point B = polar(0.1 m, 90 deg - beta) + polar(0.7 m, -beta)

wheel O radius 0.1 m
pin O
slider A angle alpha
slider B angle -beta
cord A cw O to B

force W1 at A down
force W2 at B down

find W2
