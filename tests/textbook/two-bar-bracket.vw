# A weight hung from two bars at any angles.
#? N1 = W*sin(beta)/sin(alpha + beta)
#? N2 = W*sin(alpha)/sin(alpha + beta)
let W = 2 kN
let h = 1 m
let alpha = 40 deg
let beta = 25 deg
point C = (0, 0)
point A = (-h tan(alpha), h)
point B = (h tan(beta), h)
rod A C
rod B C
pin A
pin B
force W at C down
find N1 = tension A C
find N2 = tension B C
