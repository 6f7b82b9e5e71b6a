let r = 0.45 m
let l = 1.1 m
coord psi = 18 deg in -24 deg .. 24 deg
let x = sqrt(r^2 - l^2 sin(psi)^2)

point O = (0, 0)
point A = (x, l sin(psi))
point B = (x + l cos(psi), 0)

rod O A
rod A B
pin O
slider B horizontal
