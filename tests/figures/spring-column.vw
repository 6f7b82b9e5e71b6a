# Two bars in line under an end load, with a coil at the hinge.
let l = 1 m
let c = 50 N*m
coord theta = 20 deg in -50 deg .. 50 deg
point A = (0, 0)
point B = polar(l, theta)
point C = (2 l cos(theta), 0)
rod A B
rod B C
pin A
roller C
coil c on A B against B C rest 0
force P at C left
find P
