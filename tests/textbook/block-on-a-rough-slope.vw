# Friction holds a block, with force to spare.
#? N = W*cos(alpha)
#? F = W*sin(alpha)
let W = 50 N
let mu = 0.8
let alpha = 20 deg
point A = (0, 0)
slider A angle alpha friction mu
force W at A down
find N = reaction A angle 90 deg + alpha
find F = reaction A angle alpha
