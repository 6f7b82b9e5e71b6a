# A counterweight holds a drawbridge by a cord over a small pulley.
#? theta = 2*asin(Q/W)
let W = 100 N
let Q = 60 N
let l = 2 m
coord theta = 60 deg in 10 deg .. 170 deg
point O = (0, 0)
point C = (0, l)
point A = (l sin(theta), l cos(theta))
rod O A
pin O
pin C
weight W on O A
force Q at A along C - A
find theta
