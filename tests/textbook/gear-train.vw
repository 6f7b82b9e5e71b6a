# Two meshing gears wind a load onto a drum.
#? M = W*r*r1/r2
let W = 500 N
let r1 = 0.05 m
let r2 = 0.2 m
let r = 0.08 m
point O1 = (0, 0)
point O2 = (r1 + r2, 0)
point A = O2 + (r, -0.6 m)
wheel O1 radius r1
wheel O2 radius r2
pin O1
pin O2
mesh O1 O2
cord A ccw O2 radius r
force W at A down
couple M on wheel O1 cw
find M
