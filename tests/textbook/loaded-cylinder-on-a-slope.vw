# An eccentric weight keeps a cylinder from rolling down.
#? phi = asin((P + 3*W)*R*sin(alpha)/(3*W*e))
let W = 10 N
let P = 50 N
let R = 0.5 m
let e = 0.3 m
let alpha = 5 deg
coord phi = 20 deg in -80 deg .. 80 deg
point O = polar(R phi, -alpha)
point G = O + polar(e, -90 deg - phi)
wheel O radius R with G
roll O angle -alpha
force P at O down
force 3 W at G down
find phi
