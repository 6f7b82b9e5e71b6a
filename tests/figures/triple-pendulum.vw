# Three heavy rods, with the angles taken from one rod to the next.
let l = 0.5 m
let W = 10 N
let F = 12 N
coord q1 = 25 deg
coord q2 = 25 deg
coord q3 = 25 deg
point O = (0, 0)
point A = polar(l, q1 - 90 deg)
point B = A + polar(l, q1 + q2 - 90 deg)
point C = B + polar(l, q1 + q2 + q3 - 90 deg)
rod O A
rod A B
rod B C
pin O
weight W on O A
weight W on A B
weight W on B C
force F at C right
find Q1 = generalized q1
