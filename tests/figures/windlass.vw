# A wheel and axle.
let R = 0.3 m
let r = 0.12 m
let W = 500 N
point O = (0, 0)
point A = (-r, -0.7 m)
point B = (R, -0.55 m)
wheel O radius R
pin O
cord A cw O radius r
cord B ccw O
force W at A down
force F at B down
find F
