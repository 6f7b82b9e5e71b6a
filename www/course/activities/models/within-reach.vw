# A bob on a cord that may be slack: the range of rho is the inequality.
let l = 1 m
coord phi = 35 deg
coord rho = 1 m in 0.15 m .. 1 m

point O = (0, 0)
point M = (rho sin(phi), -rho cos(phi))

pin O
