# A block on a rough slope, held by a weight over a pulley.
let alpha = 30 deg
let W = 100 N
let f = 0.2
let r = 0.08 m
point A = (0, 0)
point O = polar(0.8 m, alpha) + polar(r, alpha - 90 deg)
point B = O + (r, -0.5 m)
wheel O radius r
pin O
slider A angle alpha friction f
cord A cw O to B
force W at A down
force P at B down
find P
