# The virtual displacements of C, A and B, with OC = BC = a and OA = l.
#? dof = 1
#? xC = -a*sin(phi)
#? yC = a*cos(phi)
#? xA = -l*sin(phi)
#? yA = l*cos(phi)
#? xB = -2*a*sin(phi)
title en "Displacements of a crank"
title zh "曲柄机构的虚位移"

let a = 0.4 m
let l = 0.7 m
coord phi = 40 deg in 5 deg .. 85 deg

point O = (0, 0)
point C = polar(a, phi)
point A = polar(l, phi)
point B = (2 a cos(phi), 0)

rod O C A
rod C B
pin O
slider B horizontal

find xC = delta C right per phi
find yC = delta C up per phi
find xA = delta A right per phi
find yA = delta A up per phi
find xB = delta B right per phi
