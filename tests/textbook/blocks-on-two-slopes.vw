# The slope on which one block balances another.
#? beta = asin(P*sin(alpha)/Q)
let P = 30 N
let Q = 50 N
let alpha = 50 deg
let beta = 30 deg
let r = 0.1 m
point O = (0, 0)
point A = polar(r, 90 deg + alpha) - polar(1 m, alpha)
point B = polar(r, 90 deg - beta) + polar(1 m, -beta)
wheel O radius r
pin O
slider A angle alpha
slider B angle -beta
cord A cw O to B
force P at A down
force Q at B down
find beta
