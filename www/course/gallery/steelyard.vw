title en "Steelyard"
title zh "杆秤"
statement en "A load $W$ hangs at $A$, a distance $a$ from the pivot $O$ of a light beam."
statement en "At what distance $b$ from the pivot must the poise $P$ hang to balance it?"
statement zh "秤杆自重不计，重为 $W$ 的物体挂在 $A$ 点，到提纽 $O$ 的距离为 $a$。"
statement zh "秤砣重 $P$，求平衡时秤砣到提纽的距离 $b$。"
topic mechanisms
difficulty 1

let a = 10 cm
let b = 30 cm
let W = 40 N
let P = 10 N

point A = (-a, 0)
point O = (0, 0)
point B = (b, 0)

beam A O B
pin O

force W at A down
force P at B down

find b
