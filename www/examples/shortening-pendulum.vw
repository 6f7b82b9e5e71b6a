# A pendulum whose cord is drawn in through a ring: the constraint depends on time,
# and the virtual displacement is taken with time frozen.
#? dof = 1
#? F = W*tan(phi)
title en "Pendulum with a shortening cord"
title zh "摆长变化的单摆"

let l0 = 1.2 m
let v = 0.1 m/s
let W = 10 N
coord phi = 30 deg in -80 deg .. 80 deg

point M = (l0 sin(phi), -l0 cos(phi))

constraint M.x^2 + M.y^2 = (l0 - v t)^2

force W at M down
force F at M right

find F
