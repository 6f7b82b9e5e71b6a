title en "Double pendulum pulled aside"
title zh "受水平力的双摆"

let a = 1 m
let b = 0.8 m
let W = 10 N
let F = 10 N
coord phi = 50 deg in -30 deg .. 90 deg
coord psi = 15 deg in -30 deg .. 90 deg

point O = (0, 0)
point A = (a sin(phi), -a cos(phi))
point B = A + (b sin(psi), -b cos(psi))

rod O A
rod A B
pin O

force W at A down
force W at B down
force F at B right

find Q_phi = generalized phi
find Q_psi = generalized psi
