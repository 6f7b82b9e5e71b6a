# The connecting rod's angle comes from an inverse sine.
#? M = F*r*sin(phi)*(1 + r*cos(phi)/sqrt(l^2 - r^2*sin(phi)^2))
let F = 300 N
let r = 0.1 m
let l = 0.4 m
coord phi = 40 deg
let psi = asin(r sin(phi)/l)
point O = (0, 0)
point A = polar(r, phi)
point B = A + polar(l, -psi)
rod O A
rod A B
pin O
slider B horizontal
force F at B left
couple M on O A cw
find M
