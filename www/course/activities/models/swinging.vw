let l0 = 1.2 m
let v = 0.24 m/s
let g = 9.8 m/s^2
let phi = 19 deg

point M = (l0 sin(phi), -l0 cos(phi))

constraint M.x^2 + M.y^2 = (l0 - v t)^2

mass 1 kg at M
force g*(1 kg) at M down
