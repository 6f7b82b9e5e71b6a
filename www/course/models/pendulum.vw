title en "Plane pendulum"
title zh "单摆"

let l = 1 m
let W = 10 N
coord phi = 30 deg

point O = (0, 0)
point M = (l sin(phi), -l cos(phi))

rod O M
pin O
force W at M down
