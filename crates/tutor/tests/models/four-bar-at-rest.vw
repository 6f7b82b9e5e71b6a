# A position sought without formulas.
let W = 50 N
let k = 400 N/m
coord phi = 60 deg in 20 deg .. 120 deg
point O = (0,0)
point D = (0.4 m,0)
point A = polar(0.1 m, phi)
point B near (0.4 m, 0.3 m)
rod O A
rod A B length 0.4 m
rod D B length 0.3 m
pin O
pin D
force W at B left
couple 2 N*m on O A cw
find phi
