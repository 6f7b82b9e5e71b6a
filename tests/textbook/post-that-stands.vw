# The spring is stiff enough: the only root of a transcendental equation is zero.
#? theta = 0
#? R = P
let P = 10 N
let c = 100 N*m
let l = 1 m
coord theta = 10 deg in -60 deg .. 60 deg
point O = (0, 0)
point A = (-l sin(theta), l cos(theta))
rod O A
pin O
coil c on O A rest 90 deg
force P at A down
find theta
find R = reaction O up
