# A bent lever hangs with a weight on each arm.
#? phi = atan(2*P*sin(beta)/(W + 2*P*cos(beta)))
let W = 10 N
let P = 4 N
let l = 1 m
let beta = 70 deg
coord phi = 20 deg
point O = (0, 0)
point A = polar(l, -90 deg + phi)
point B = polar(2 l, -90 deg + phi - beta)
plate O A B
pin O
force W at A down
force P at B down
find phi
