# The slider's track passes beside the crank's pivot.
#? M = F*r*(sin(phi) + cos(phi)*(e + r*sin(phi))/sqrt(l^2 - (e + r*sin(phi))^2))
let F = 300 N
let r = 0.1 m
let l = 0.4 m
let e = 0.05 m
coord phi = 40 deg
point O = (0, 0)
point A = polar(r, phi)
point B = (A.x + sqrt(l^2 - (A.y + e)^2), -e)
rod O A
rod A B
pin O
slider B horizontal
force F at B left
couple M on O A cw
find M
