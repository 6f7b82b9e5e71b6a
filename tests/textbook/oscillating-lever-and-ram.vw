# A sleeve on a turning lever lifts a guided bar.
#? Q = P*l/(R*cos(phi)^2)
let P = 200 N
let l = 0.3 m
let R = 0.6 m
coord phi = 25 deg in 0 deg .. 50 deg
point O = (0, 0)
point C = polar(R, phi)
point A = (l, l tan(phi))
point B = A - (0, 0.5 m)
rod O C
rod A B
pin O
guide A B
sleeve A on O C
force P at B down
force Q at C angle phi + 90 deg
find Q
