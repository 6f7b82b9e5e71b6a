# A skate cannot slide sideways. Three coordinates place it, yet it has two virtual displacements.
#? dof = 2
title en "Skate"
title zh "冰刀"

let l = 0.3 m
let theta = 25 deg

point A = (0, 0)
point B = polar(l, theta)

rod A B
constraint rate(A.x) (B.y - A.y) = rate(A.y) (B.x - A.x)
