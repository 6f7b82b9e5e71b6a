# A couple holds up a heavy crank, beyond the top of its swing.
#? phi = pi - asin(M/(W*l))
let M = 6 N*m
let W = 20 N
let l = 0.5 m
coord phi = 130 deg
point O = (0, 0)
point A = (l sin(phi), -l cos(phi))
rod O A
pin O
force W at A down
couple M on O A ccw
find phi
