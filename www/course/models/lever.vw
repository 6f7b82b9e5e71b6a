title en "Lever"
title zh "杠杆"

let a = 0.4 m
let b = 1.2 m
let W = 300 N
coord phi = 0 deg in -15 deg .. 15 deg

point A = polar(-a, phi)
point O = (0, 0)
point B = polar(b, phi)

beam A O B
pin O

force W at A down
force P at B down

find P
