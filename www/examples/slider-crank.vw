# The slider-crank: four coordinates, three constraints.
#? dof = 1
#? k = -r*sin(phi)*(1 + r*cos(phi)/sqrt(l^2 - r^2*sin(phi)^2))
#? M = F*r*sin(phi)*(1 + r*cos(phi)/sqrt(l^2 - r^2*sin(phi)^2))
title en "Slider-crank"
title zh "曲柄连杆机构"

let r = 0.1 m
let l = 0.3 m
let F = 500 N
coord phi = 50 deg

point O = (0, 0)
point A = polar(r, phi)
point B = (r cos(phi) + sqrt(l^2 - r^2 sin(phi)^2), 0)

rod O A
rod A B
pin O
slider B horizontal

couple M on O A cw
force F at B left

find k = delta B right per phi
find M
