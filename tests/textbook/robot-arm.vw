# The joint torques of a two-link arm, by the angle between the links.
#? Q1 = -W*(l1*cos(q1) + l2*cos(q1 + q2))
#? Q2 = -W*l2*cos(q1 + q2)
let W = 50 N
let l1 = 0.6 m
let l2 = 0.4 m
coord q1 = 30 deg
coord q2 = 40 deg
point O = (0, 0)
point A = polar(l1, q1)
point B = A + polar(l2, q1 + q2)
rod O A
rod A B
pin O
force W at B down
find Q1 = generalized q1
find Q2 = generalized q2
