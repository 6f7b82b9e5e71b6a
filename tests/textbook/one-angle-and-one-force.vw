# A position and a force are asked for together.
#? phi = atan(W*tan(psi)/(P + W))
#? F = W*tan(psi)
let W = 10 N
let P = 5 N
let l = 1 m
coord phi = 20 deg in -80 deg .. 80 deg
coord psi = 30 deg
point O = (0, 0)
point A = (l sin(phi), -l cos(phi))
point B = A + (l sin(psi), -l cos(psi))
rod O A
rod A B
pin O
force P at A down
force W at B down
force F at B right
find phi, F
