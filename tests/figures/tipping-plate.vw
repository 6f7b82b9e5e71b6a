# A triangular plate on two links.
let a = 0.6 m
let l = 0.5 m
let W = 300 N
coord phi = 25 deg in -50 deg .. 50 deg
point O1 = (0, 0)
point O2 = (a, 0)
point A = (l sin(phi), -l cos(phi))
point B = A + (a, 0)
point C = A + (a/2, -a/2)
rod O1 A
rod O2 B
plate A B C
pin O1
pin O2
force W at C down
force F at B right
find F
