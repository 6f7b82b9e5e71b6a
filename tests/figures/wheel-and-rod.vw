# A crank drives a rolling wheel.
let r = 0.2 m
let l = 0.7 m
let R = 0.15 m
let M = 12 N*m
coord phi = 55 deg
point O = (0, 0)
point A = polar(r, phi)
point B near (0.8 m, 0)
rod O A
rod A B length l
wheel B radius R
pin O
roll B horizontal
couple M on O A cw
couple M2 on wheel B ccw
find M2
