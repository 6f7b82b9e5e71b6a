# The position of equilibrium, and the rod's force there.
#? phi = atan(F/W)
#? N = sqrt(F^2 + W^2)
let F = 6 N
let W = 10 N
let l = 1 m
coord phi = 20 deg
point O = (0, 0)
point A = (l sin(phi), -l cos(phi))
rod O A
pin O
force W at A down
force F at A right
find phi
find N = tension O A
