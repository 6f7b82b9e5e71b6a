# A collar on a post is held by a cord over a small pulley.
#? y = W*a/sqrt(Q^2 - W^2)
let W = 30 N
let Q = 50 N
let a = 0.4 m
coord y = 0.5 m in 0.05 m .. 2 m
point C = (a, 0)
point A = (0, -y)
point B = (a, len(A - C) - 3 m)
pin C
slider A vertical
slider B vertical
constraint len(A - C) + len(B - C) = 3 m
force W at A down
force Q at B down
find y
