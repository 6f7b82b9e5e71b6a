# Example 2: two heavy rods held aside by a horizontal force.
#? dof = 2
#? phi = atan(2*F/(P1 + 2*P2))
#? psi = atan(2*F/P2)
title en "Two heavy rods"
title zh "两根均质杆"

let a = 0.5 m
let b = 0.4 m
let P1 = 30 N
let P2 = 20 N
let F = 15 N
coord phi = 20 deg
coord psi = 50 deg

point O = (0, 0)
point A = (2 a sin(phi), -2 a cos(phi))
point B = A + (2 b sin(psi), -2 b cos(psi))
point C = (O + A)/2
point D = (A + B)/2

rod O C A
rod A D B
pin O

force P1 at C down
force P2 at D down
force F at B right

find phi, psi
