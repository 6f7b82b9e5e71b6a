# The double pendulum: two generalized coordinates.
#? dof = 2
#? Q_phi = -(W1 + W2)*a*sin(phi)
#? Q_psi = -W2*b*sin(psi)
title en "Double pendulum"
title zh "双摆"

let a = 1 m
let b = 0.8 m
let W1 = 20 N
let W2 = 10 N
coord phi = 25 deg
coord psi = 55 deg

point O = (0, 0)
point M1 = (a sin(phi), -a cos(phi))
point M2 = M1 + (b sin(psi), -b cos(psi))

rod O M1
rod M1 M2
pin O
force W1 at M1 down
force W2 at M2 down

find Q_phi = generalized phi
find Q_psi = generalized psi
