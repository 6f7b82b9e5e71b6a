# A weight unwinds a cord from a drum on a torsion spring.
#? x = W*r^2/c
let W = 20 N
let c = 2 N*m
let r = 0.1 m
coord x = 0 m in 0 m .. 0.5 m
point O = (0, 0)
point A = (r, -0.4 m - x)
wheel O radius r
pin O
slider A vertical
cord A ccw O
coil c on wheel O rest 0
force W at A down
find x
