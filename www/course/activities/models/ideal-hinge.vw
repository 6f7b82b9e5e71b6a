let l = 1 m
let W = 24 N
coord phi = 45 deg in 28 deg .. 70 deg

point A = (0, 0)
point C = polar(l, phi)
point B = (2 l cos(phi), 0)

rod A C
rod C B
pin A
slider B horizontal

weight W on A C
force F at B left

find F
find X1 = hinge C on A C right
find Y1 = hinge C on A C up
find X2 = hinge C on C B right
find Y2 = hinge C on C B up
