# The figure is drawn at t = 0, so the clock's reading is the given t1.
let l0 = 1.2 m
let v = 0.1 m/s
let t1 = 0 s in 0 s .. 6 s
coord phi = 30 deg in -70 deg .. 70 deg

point M = ((l0 - v t1) sin(phi), -(l0 - v t1) cos(phi))

constraint M.x^2 + M.y^2 = (l0 - v (t1 + t))^2
