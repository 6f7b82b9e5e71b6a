# The slider is placed by the length of the connecting rod.
#? M = F*r*sin(phi)*(1 + r*cos(phi)/sqrt(l^2 - r^2*sin(phi)^2))
let F = 300 N
let r = 0.1 m
let l = 0.4 m
coord phi = 40 deg
point O = (0, 0)
point A = polar(r, phi)
point B near (0.5 m, 0)
rod O A
rod A B length l
pin O
slider B horizontal
force F at B left
couple M on O A cw
find M
