let l = 1.2 m
let Q = 6 N
coord phi = 35 deg in 15 deg .. 60 deg

point A = (0, l sin(phi))
point B = (l cos(phi), 0)

rod A B
slider A vertical
slider B horizontal

force P at A up
force Q at B right

find P
find T = tension A B
