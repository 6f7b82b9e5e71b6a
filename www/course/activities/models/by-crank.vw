let r = 0.45 m
let l = 1.1 m
coord phi = 50 deg

point O = (0, 0)
point A = polar(r, phi)
point B = (r cos(phi) + sqrt(l^2 - r^2 sin(phi)^2), 0)

rod O A
rod A B
pin O
slider B horizontal
